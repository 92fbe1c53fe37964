import { showHelp } from "./dialogs/help.ts";
import { applies, SHORTCUTS } from "./shortcuts.ts";
import type { Workspace } from "./workspace.ts";

const NAMES: Record<string, string> = {
  " ": "Space",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
};
const TYPED_IN = "input[type=text], input[type=number]";

/** A press as the table of shortcuts writes it, by what the key types and by where it is. */
function namesOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent) {
  const place = code.replace(/^(Key|Digit|Numpad(?=\d))/, "");
  // On a keyboard of another script, a letter goes by the Latin one in its place.
  const letter = /^\p{L}$/u.test(key) && !/^[a-z]$/i.test(key) ? place : key.toUpperCase();
  const typed = NAMES[key] ?? (key.length === 1 ? letter : key);
  const control = ctrlKey || metaKey ? "Ctrl+" : "";
  const shift = shiftKey ? "Shift+" : "";
  const isSymbol = /^[!-/:-@[-`]$/.test(key);
  return { typed: control + (isSymbol ? "" : shift) + typed, placed: control + shift + place };
}

/** Whether the control that has the focus needs this key for itself. */
function isTaken(target: HTMLElement, { key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (target.matches(TYPED_IN)) return !((ctrlKey || metaKey) && key === "s");
  if (target.matches("select, input[type=range]")) return !ctrlKey && !metaKey;
  return key === " " && target.matches("button, input");
}

export function listenToKeys(work: Workspace): void {
  const { root, signal } = work.host;
  const release = () => root.focus({ preventScroll: true });

  const onKey = (event: KeyboardEvent) => {
    const [target] = event.composedPath() as [HTMLElement];
    const isOurs = root.contains(target) || target === document.body;
    if (!isOurs || work.isTesting || event.altKey || root.querySelector("dialog")) return;
    if (target.matches(TYPED_IN) && (event.key === "Enter" || event.key === "Escape")) release();
    if (isTaken(target, event)) return;
    // A field that is being typed in gives up its value first.
    if (target.matches(TYPED_IN)) release();
    const { typed, placed } = namesOf(event);
    for (const shortcut of Object.values(SHORTCUTS).flat()) {
      const which = shortcut.keys.split(" ").indexOf(shortcut.byPlace ? placed : typed);
      if (which < 0 || !applies(shortcut, work)) continue;
      event.preventDefault();
      if (!event.repeat || shortcut.repeats)
        void work.host.attempt(() => shortcut.run(work, which));
      return;
    }
    if (typed === "?") showHelp(work);
  };
  document.addEventListener("keydown", onKey, { signal });

  // A control that was clicked hands the keys back, so that Space plays and does not press it again.
  let isPointing = false;
  const notice = ({ type }: Event) => {
    isPointing = type === "pointerdown";
  };
  for (const type of ["pointerdown", "keydown"])
    root.addEventListener(type, notice, { capture: true, signal });
  const releaseAfter = (type: string, selector: string) => {
    const listener = ({ target }: Event) => {
      if (isPointing && (target as HTMLElement).closest(selector)) release();
    };
    root.addEventListener(type, listener, { capture: true, signal });
  };
  releaseAfter("click", "button");
  releaseAfter("change", "select, input[type=checkbox], input[type=range]");
}
