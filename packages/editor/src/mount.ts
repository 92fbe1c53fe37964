import type { Song } from "@rhythmkit/chart";
import { Mixer } from "@rhythmkit/player";
import type { EditorOptions } from "./options.ts";
import { Host } from "./ui/host.ts";
import { showWorkspace } from "./ui/screen.ts";
import { showStart } from "./ui/start.ts";
import type { Workspace } from "./ui/workspace.ts";

/** An editor on a page. */
export interface Editor {
  /** The song with the edits so far, once one is open. */
  readonly song: Song | undefined;
  /** Saves what is unsaved, stops the sound, and takes the editor off the page. */
  destroy(): void;
}

/**
 * Puts a chart editor in an element, which it fills, so give the element a height. Its styles are
 * in a shadow root of its own.
 */
export function mountEditor(element: HTMLElement, options: EditorOptions = {}): Editor {
  const alive = new AbortController();
  const { mixer = new Mixer() } = options;
  const host = new Host(element, options, mixer, alive.signal);
  let workspace: Workspace | undefined;
  showStart(host, (chosen) => {
    workspace = showWorkspace(host, chosen, chosen.tempoNews);
  });
  return {
    get song() {
      return workspace?.state.song;
    },
    destroy() {
      if (alive.signal.aborted) return;
      alive.abort();
      if (!options.mixer) mixer.close();
    },
  };
}
