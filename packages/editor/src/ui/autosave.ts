import { type Opened, Saver, type Work } from "../drafts/saver.ts";
import { finishTyping } from "./dom.ts";
import type { Host } from "./host.ts";

/** A save waits for a lull in the editing, but not for ever. */
const WAIT_MS = { lull: 500, longest: 5000 };

/** Work whose last save failed as its editor closed. It is offered again while the page lasts. */
export const unsavedWork = new Set<Opened>();

/** Decides when the work is saved, and knows how that went. */
export class Autosave {
  readonly saver: Saver;
  status: "untouched" | "saving" | "saved" | "failed";
  /** Why the last save failed. */
  failure = "";
  readonly #host: Host;
  readonly #work: () => Work;
  readonly #onChange: () => void;
  #timer = 0;
  #unsavedSince: number | undefined;

  constructor(host: Host, opened: Opened, work: () => Work, onChange: () => void) {
    this.saver = new Saver(host.drafts, opened);
    this.status = opened.draft ? "saved" : "untouched";
    this.#host = host;
    this.#work = work;
    this.#onChange = onChange;
    if (opened.draft) host.options.onDraft?.(opened.draft.id);

    const { signal } = host;
    const flush = () => this.#unsavedSince !== undefined && void this.save();
    if (unsavedWork.delete(opened)) this.schedule();
    signal.addEventListener("abort", async () => {
      if (this.isAtRisk) await this.save();
      const { song, chartIndex, time } = work();
      if (this.status === "failed")
        unsavedWork.add({ song, chartIndex, time, origin: opened.origin });
    });
    document.addEventListener("visibilitychange", flush, { signal });
    const warn = (event: Event) => {
      finishTyping(host.root);
      flush();
      if (this.isAtRisk) event.preventDefault();
    };
    addEventListener("beforeunload", warn, { signal });
  }

  /** Whether leaving now would lose work. */
  get isAtRisk(): boolean {
    return this.status === "saving" || this.status === "failed";
  }

  /** Call after each edit. */
  schedule(): void {
    this.#unsavedSince ??= performance.now();
    if (this.status !== "failed") this.status = "saving";
    const left = this.#unsavedSince + WAIT_MS.longest - performance.now();
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.save(), Math.min(WAIT_MS.lull, left));
  }

  async save(asVersion = false): Promise<void> {
    const host = this.#host;
    const work = this.#work();
    clearTimeout(this.#timer);
    this.#unsavedSince = undefined;
    try {
      if ((await this.saver.save(work, asVersion)) === "forked") {
        host.say(
          "Another tab has changed this draft, so your work here is now a draft of its own.",
        );
      }
      this.status = this.#work().song === work.song ? "saved" : "saving";
      if (this.saver.draft && !host.signal.aborted) host.options.onDraft?.(this.saver.draft.id);
    } catch (error) {
      const { name, message } = error as Error;
      this.status = "failed";
      this.failure = name === "QuotaExceededError" ? "The browser's storage is full." : message;
    }
    this.#onChange();
  }
}
