import { type Child, h } from "./dom.ts";

type Options<Value> = readonly (readonly [value: Value, label: string])[];

const inputOf = ({ target }: Event) => target as HTMLInputElement;

export const button = (
  label: Child,
  onclick: () => unknown,
  more: Partial<Omit<HTMLButtonElement, "style">> = {},
) => h("button", { type: "button", onclick, ...more }, label);

export const row = (...children: Child[]) => h("div", "row", children);

export const section = (title: string, ...children: Child[]) =>
  h("section", {}, h("h3", {}, title), children);

export const note = (text: string) => h("p", "note", text);

/** `aria-label` names the control, since a label's text would take in a menu's options. */
const labelled = (label: string, control: HTMLElement, className = "") =>
  h("label", `field ${className}`, h("span", {}, label), control);

export function textField(label: string, value: string, onChange: (value: string) => void) {
  const onchange = (event: Event) => onChange(inputOf(event).value);
  return labelled(label, h("input", { type: "text", ariaLabel: label, value, onchange }), "wide");
}

export interface NumberRange {
  min?: number;
  max?: number;
  /** What an emptied field does. Without it, the field goes back to its value. */
  onClear?(): void;
}

export function numberField(
  label: string,
  value: number | undefined,
  onChange: (value: number) => void,
  { min = -1e6, max = 1e6, onClear }: NumberRange = {},
) {
  const shown = value === undefined ? "" : String(Number(value.toFixed(4)));
  const onchange = (event: Event) => {
    const input = inputOf(event);
    if (input.value === "" && onClear) onClear();
    else if (input.value !== "" && input.reportValidity()) onChange(input.valueAsNumber);
    else setTimeout(() => Object.assign(input, { value: shown }));
  };
  const range = { min: String(min), max: String(max), step: "any" };
  const input = h("input", { type: "number", ariaLabel: label, ...range, value: shown, onchange });
  return labelled(label, input);
}

export function menu<Value>(
  label: string,
  options: Options<Value>,
  chosen: Value,
  onChange: (value: Value) => void,
) {
  const value = String(options.findIndex(([each]) => each === chosen));
  const onchange = (event: Event) => {
    const option = options[Number(inputOf(event).value)];
    if (option) onChange(option[0]);
  };
  const choices = options.map(([, text], index) => h("option", { value: String(index) }, text));
  return h("select", { ariaLabel: label, title: label, value, onchange }, choices);
}

export const menuField = <Value>(...details: Parameters<typeof menu<Value>>) =>
  labelled(details[0], menu(...details), "choice");

export function checkbox(label: string, checked: boolean, onChange: (checked: boolean) => void) {
  const onchange = (event: Event) => onChange(inputOf(event).checked);
  return h("label", "check", h("input", { type: "checkbox", checked, onchange }), label);
}

export const toggle = (label: string, isOn: boolean, onclick: () => unknown, title = "") =>
  button(label, onclick, { ariaPressed: String(isOn), title });
