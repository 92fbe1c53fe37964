import type { Song } from "@rhythmkit/chart";
import { mirrorSong } from "@rhythmkit/chart/edit";
import type { App } from "../app.ts";
import { describeSong } from "../library/describe.ts";
import type { Entry, Names } from "../library/entry.ts";
import { musicOf, tracksOf, withMusic, withoutVocals } from "../library/song-files.ts";
import { ask } from "../worker/client.ts";
import { button, h, select } from "./dom.ts";
import { ENCODINGS, ORIGINS, optionalSetting } from "./reading-options.ts";
import { showDialog } from "./shell.ts";
import { pickAudio, readAudio } from "./song-audio.ts";

/** Corrects an imported song's names, audio and orientation. Nothing changes until it is saved. */
export async function showCorrection(app: App, entry: Entry): Promise<void> {
  let song = await app.library.load(entry);
  let { hasChosenAudio, origin } = entry;
  const { title, subtitle, artist, format = "" } = entry;
  // A song of the first release has no record of how it was read, so that is made before it changes.
  const reading = entry.reading ?? {
    names: { title, subtitle, artist },
    formats: [format],
    encodings: "",
  };

  const field = (value = "") => h("input", { type: "text", value });
  const names = { title: field(title), subtitle: field(subtitle), artist: field(artist) };
  const sound = h("div", "sound");
  const problem = h("p", { className: "failed", role: "status" });
  const complain = ({ message }: Error) => problem.replaceChildren(message);

  function changeSound(changed: Song): void {
    song = changed;
    problem.replaceChildren();
    sound.replaceChildren(...soundRows(song, changeSound, replaceMusic));
    sound.querySelector("button")?.focus();
  }

  const replaceMusic = (file: File) =>
    readAudio(file).then((audio) => {
      hasChosenAudio = true;
      changeSound(withMusic(song, audio));
    }, complain);

  async function readAs(encoding = "utf-8"): Promise<void> {
    const file = reading.legacyFile;
    const read = file && (await ask("readNames", { file, encoding }, dialog.signal));
    if (!read) return;
    song = { ...song, spellings: read.spellings };
    for (const [name, input] of Object.entries(names))
      input.value = read[name as keyof Names] ?? "";
  }

  async function save(): Promise<void> {
    const named = {
      ...song,
      title: names.title.value.trim(),
      subtitle: names.subtitle.value.trim() || undefined,
      artist: names.artist.value.trim(),
    };
    const isTurned = origin !== entry.origin;
    const corrected = isTurned
      ? { ...mirrorSong(named, "both"), source: { format, ...song.source, origin } }
      : named;
    const isLegible = !`${named.title}${named.subtitle}${named.artist}`.includes("\ufffd");
    const isMended = isLegible && (named.title !== title || named.artist !== artist);
    const warnings = entry.warnings.filter(({ code }) => !isMended || code !== "undecodable-text");
    const charts = isTurned ? describeSong(corrected).charts : entry.charts;
    dialog.close();
    await app.library.save({ ...entry, charts, reading, warnings, hasChosenAudio }, corrected);
  }

  const turn = select(ORIGINS, origin ?? "", (chosen) => {
    origin = chosen;
  });
  const form = h(
    "form",
    {
      onsubmit(event: Event) {
        event.preventDefault();
        void save();
      },
    },
    h("label", "setting", "Title", Object.assign(names.title, { autofocus: true })),
    h("label", "setting", "Subtitle", names.subtitle),
    h("label", "setting", "Artist", names.artist),
    reading.legacyFile && optionalSetting("Read the names as", ["UTF-8", ...ENCODINGS], "", readAs),
    origin && h("label", "setting", "(0,0) is at the", turn),
    sound,
    problem,
    h(
      "div",
      "row",
      button("Cancel", () => dialog.close()),
      h("button", "primary", "Save"),
    ),
  );
  changeSound(song);
  const dialog = showDialog("Correct this song", form);
}

function soundRows(song: Song, change: (song: Song) => void, replace: (file: File) => unknown) {
  const music = musicOf(song);
  const vocals = tracksOf(song).slice(music.length);
  const action = (label: string, what: string, act: () => void) =>
    Object.assign(button(label, act), { ariaLabel: `${label} ${what}` });
  const row = (label: string, files: string[], ...buttons: (HTMLElement | false)[]) =>
    h(
      "div",
      "setting",
      h("span", "names", label, h("small", {}, files.join(", ") || "None")),
      buttons,
    );
  const audio = row(
    "Audio",
    music,
    action(music.length > 0 ? "Replace" : "Choose", "audio", () => pickAudio(replace)),
    music.length > 0 && action("Remove", "audio", () => change(withMusic(song))),
  );
  const removeVocals = action("Remove", "vocals", () => change(withoutVocals(song)));
  return vocals.length > 0 ? [audio, row("Vocals", vocals, removeVocals)] : [audio];
}
