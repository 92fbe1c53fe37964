import type { Mixer } from "@rhythmkit/player";
import { draftDatabase } from "../drafts/database.ts";
import type { DraftStore } from "../drafts/draft.ts";
import { type Input, runJob } from "../jobs/client.ts";
import type { Jobs } from "../jobs/jobs.ts";
import type { EditorOptions } from "../options.ts";
import { button } from "./controls.ts";
import { type Child, h, update } from "./dom.ts";
import { BASE_STYLES } from "./styles/base.ts";
import { SCREEN_STYLES } from "./styles/screens.ts";

const NOTICE_MS = { shortest: 2500, perLetter: 70 };

/** The editor's place on the page, and what its screens share. */
export class Host {
  readonly root = h("div", { className: "editor", tabIndex: -1 });
  readonly storage: string;
  readonly drafts: DraftStore;
  /** Set by the screen that is shown. */
  onDrop: (files: Map<string, Blob>) => unknown = () => {};
  readonly #screen = h("div", "screen");
  readonly #notice = h("p", { className: "notice", role: "status" });
  readonly #decoded = new WeakMap<Uint8Array, Promise<AudioBuffer>>();
  #noticeTimer = 0;

  constructor(
    element: HTMLElement,
    readonly options: EditorOptions,
    readonly mixer: Mixer,
    readonly signal: AbortSignal,
  ) {
    this.storage = options.storage ?? "rhythmkit-editor";
    this.drafts = draftDatabase(this.storage);
    const styles = new CSSStyleSheet();
    styles.replaceSync(BASE_STYLES + SCREEN_STYLES);
    const frame = h("div");
    const shadow = frame.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [styles];
    shadow.append(this.root);
    this.root.append(this.#screen, this.#notice);
    element.append(frame);
    signal.addEventListener("abort", () => frame.remove());

    this.root.ondragover = (event) => event.preventDefault();
    this.root.ondrop = (event) => {
      event.preventDefault();
      const { readDrop = async ({ files }) => byPath([...files]) } = options;
      const transfer = event.dataTransfer as DataTransfer;
      void this.attempt(async () => this.onDrop(await readDrop(transfer)));
    };
  }

  show(screen: HTMLElement): void {
    this.#screen.replaceChildren(screen);
    this.root.focus({ preventScroll: true });
  }

  /** Tells the user something without stopping them. */
  say(message: string): void {
    this.#notice.textContent = message;
    clearTimeout(this.#noticeTimer);
    const lasts = Math.max(NOTICE_MS.shortest, message.length * NOTICE_MS.perLetter);
    this.#noticeTimer = window.setTimeout(() => this.#notice.replaceChildren(), lasts);
  }

  /** Starts an action at once, and says what went wrong if it fails. */
  async attempt(action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      if (!this.signal.aborted) this.say((error as Error).message);
    }
  }

  /** Decodes each file once, so that a new cover or another chart does not wait for the music. */
  decode(bytes: Uint8Array): Promise<AudioBuffer> {
    const decoded = this.#decoded.get(bytes) ?? this.mixer.decode(bytes);
    this.#decoded.set(bytes, decoded);
    return decoded;
  }

  run<Job extends keyof Jobs>(job: Job, input: Input<Job>, signal = this.signal) {
    return runJob(job, input, { worker: this.options.worker, signal });
  }

  /** Opens a modal dialog. Its signal aborts when it closes. */
  dialog(title: string) {
    const closed = new AbortController();
    const close = () => dialog.close();
    const dismiss = button("×", close, { ariaLabel: "Close", className: "quiet" });
    const body = h("div", "body");
    const dialog: HTMLDialogElement = h(
      "dialog",
      { ariaLabel: title },
      h("header", {}, h("h2", {}, title), dismiss),
      body,
    );
    dialog.onclose = () => {
      dialog.remove();
      closed.abort();
      this.root.focus({ preventScroll: true });
    };
    this.root.append(dialog);
    dialog.showModal();
    const signal = AbortSignal.any([closed.signal, this.signal]);
    return { close, signal, show: (...content: Child[]) => update(body, content) };
  }
}

export const byPath = (files: File[]) =>
  new Map<string, Blob>(files.map((file) => [file.webkitRelativePath || file.name, file]));
