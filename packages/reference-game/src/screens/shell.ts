import { button, h } from "./dom.ts";

const NOTICE_MS = 12_000;

let current = new AbortController();

/** Replaces the screen. Its `signal` aborts when it is replaced in turn. */
export function showScreen(build: (signal: AbortSignal) => HTMLElement): void {
  current.abort();
  current = new AbortController();
  const screen = build(current.signal);
  document.getElementById("screen")?.replaceChildren(screen);
  screen.querySelector<HTMLElement>("[autofocus]")?.focus({ preventScroll: true });
}

/** Opens a modal dialog. The signal aborts when it closes, or when the screen is replaced. */
export function showDialog(title: string, ...content: HTMLElement[]) {
  const closed = new AbortController();
  const close = (): void => dialog.close();
  const dismiss = Object.assign(button("×", close, "quiet close"), { ariaLabel: "Close" });
  const heading = h("h2", {}, title);
  const dialog = h("dialog", { ariaLabel: title }, h("header", {}, heading, dismiss), content);
  dialog.onclose = () => {
    dialog.remove();
    closed.abort();
  };
  current.signal.addEventListener("abort", close, { signal: closed.signal });
  document.body.append(dialog);
  dialog.showModal();
  return { close, heading, signal: closed.signal };
}

/** Tells the player something without stopping them. */
export function notify(message: string): void {
  const notices = document.getElementById("notices") as HTMLElement;
  if ([...notices.children].some((notice) => notice.textContent === message)) return;
  const notice = h("p", { onclick: () => notice.remove() }, message);
  notices.append(notice);
  setTimeout(() => notice.remove(), NOTICE_MS);
}
