import type { Song } from "@rhythmkit/chart";
import { withField } from "../../model/shapes.ts";
import { type State, withSong } from "../../model/state.ts";
import { button, numberField, row, section, textField } from "../controls.ts";
import { type Child, h } from "../dom.ts";
import type { Workspace } from "../workspace.ts";
import { type FileKind, fileField } from "./files.ts";

/** Sets one of the song's optional fields, or removes it. */
export function withSongField<Key extends keyof Song>(
  state: State,
  key: Key,
  value: Song[Key] | "",
) {
  return { ...state, song: withField(state.song, key, value) };
}

/** Gives the function that draws the panel. */
export function songPanel(work: Workspace): () => Child {
  let cover: { bytes?: Uint8Array; url: string } = { url: "" };
  work.host.signal.addEventListener("abort", () => URL.revokeObjectURL(cover.url));

  function coverUrl({ assets, cover: name }: Song): string {
    const bytes = assets.get(name ?? "") as Uint8Array<ArrayBuffer> | undefined;
    if (bytes === cover.bytes) return cover.url;
    URL.revokeObjectURL(cover.url);
    cover = { bytes, url: bytes ? URL.createObjectURL(new Blob([bytes])) : "" };
    return cover.url;
  }

  return () => {
    const { song } = work.state;
    const set = <Key extends keyof Song>(label: string, key: Key, value: Song[Key] | "") =>
      work.edit(label, (state) => withSongField(state, key, value));
    const text = (label: string, key: "title" | "artist") =>
      textField(label, song[key], (value) =>
        work.edit(label, (state) => withSong(state, { [key]: value })),
      );
    const number = (label: string, key: "previewStart" | "length" | "hue", max?: number) =>
      numberField(label, song[key], (value) => set(label, key, value), {
        min: 0,
        max,
        onClear: () => set(label, key, ""),
      });
    const file = (label: string, kind: FileKind, key: "audio" | "cover" | "background") =>
      fileField(work, label, kind, song[key], (state, name) => withSongField(state, key, name));
    const src = coverUrl(song);
    return [
      section(
        "Names",
        row(
          text("Title", "title"),
          text("Artist", "artist"),
          textField("Subtitle", song.subtitle ?? "", (value) => set("Subtitle", "subtitle", value)),
        ),
      ),
      section(
        "Preview",
        row(
          number("Preview start, seconds", "previewStart"),
          button("At the playhead", () => set("Preview", "previewStart", Math.max(0, work.now))),
        ),
      ),
      section(
        "Files and looks",
        row(
          Boolean(src) && h("img", { className: "cover", src, alt: "The cover" }),
          file("Cover", "picture", "cover"),
        ),
        row(file("Background", "picture", "background"), file("Music", "audio", "audio")),
        row(number("Colour, 0 to 1", "hue", 1), number("Length, seconds", "length")),
      ),
    ];
  };
}
