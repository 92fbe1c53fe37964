type Child = Node | string | false | undefined;
type Properties<Tag extends keyof HTMLElementTagNameMap> = Partial<
  Omit<HTMLElementTagNameMap[Tag], "style" | "innerHTML" | "outerHTML">
> & { style?: string };

/** Makes an element. Strings become text nodes, so nothing in a chart can become markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: string | Properties<Tag> = {},
  ...children: (Child | Child[])[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  Object.assign(element, typeof properties === "string" ? { className: properties } : properties);
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

export const button = (label: string, onclick: () => unknown, className = "") =>
  h("button", { type: "button", className, onclick }, label);

export function select<Value extends string>(
  options: (readonly [value: Value, label: string])[],
  chosen: string,
  onChange: (value: Value) => void,
): HTMLSelectElement {
  const element = h(
    "select",
    { onchange: () => onChange(element.value as Value) },
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
  return element;
}

/** Opens the browser's file picker. */
export function pickFiles(
  properties: Properties<"input">,
  onPick: (files: File[]) => unknown,
): void {
  const onchange = () => input.files?.length && onPick([...input.files]);
  const input = h("input", { type: "file", ...properties, onchange });
  input.click();
}

export function download(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Touches the page only when the text differs, so it can be called on every frame. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
