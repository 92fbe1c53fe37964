import { isTyped } from "./keyboard.ts";

interface Pausable {
  readonly isPaused: boolean;
  pause(): void;
  resume(): void;
}

/** Pauses when the window is left. Esc toggles, as does the result, and a click on `surface` resumes. */
export function listenForPause(play: Pausable, surface: HTMLElement, signal: AbortSignal) {
  const toggle = () => (play.isPaused ? play.resume() : play.pause());
  const onKey = (event: KeyboardEvent) => {
    if (event.code !== "Escape" || isTyped(event)) return;
    event.preventDefault();
    if (!event.repeat) toggle();
  };
  addEventListener("keydown", onKey, { signal });
  addEventListener("blur", () => play.pause(), { signal });
  document.addEventListener("visibilitychange", () => play.pause(), { signal });
  surface.addEventListener("click", () => play.resume(), { signal });
  // The window may have been left while the song was loading.
  requestAnimationFrame(() => document.hasFocus() || play.pause());
  return toggle;
}
