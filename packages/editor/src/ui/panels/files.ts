import { withFile } from "../../model/song.ts";
import type { State } from "../../model/state.ts";
import { button } from "../controls.ts";
import { bytesOf, h, pickFiles } from "../dom.ts";
import type { Workspace } from "../workspace.ts";

const ACCEPTS = { audio: "audio/*,.ogg,.opus", picture: "image/png,image/jpeg" };

export type FileKind = keyof typeof ACCEPTS;
/** Without a name, the file is taken out of use. */
type Use = (state: State, name: string | undefined) => State;

/** Adds a file to the song, if the browser can open it as that kind. */
export async function addFile(
  work: Workspace,
  label: string,
  kind: FileKind,
  file: File,
  use: Use,
) {
  const bytes = await bytesOf(file);
  try {
    await (kind === "audio" ? work.host.decode(bytes) : createImageBitmap(file));
  } catch {
    const wanted = kind === "audio" ? "an MP3, Ogg or WAV" : "a PNG or JPEG";
    throw new Error(`This browser cannot open “${file.name}”. Try ${wanted} file.`);
  }
  work.edit(label, (state) => withFile(state, { name: file.name, bytes }, use));
}

export function fileField(
  work: Workspace,
  label: string,
  kind: FileKind,
  name: string | undefined,
  use: Use,
) {
  const pick = () =>
    pickFiles({ accept: ACCEPTS[kind] }, ([file]) => {
      if (file) void work.host.attempt(() => addFile(work, label, kind, file, use));
    });
  const clear = () => work.edit(label, (state) => use(state, undefined));
  const isMissing = name && !work.state.song.assets.has(name);
  const text = isMissing ? `${name} (missing)` : name || "Choose a file…";
  return h(
    "div",
    "field wide",
    h("span", {}, label),
    h(
      "div",
      "file",
      button(text, pick, { ariaLabel: `${label}: ${text}` }),
      Boolean(name) && button("×", clear, { className: "quiet", ariaLabel: `Remove ${label}` }),
    ),
  );
}
