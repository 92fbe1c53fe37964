import type { Chart, Song, Sound } from "@rhythmkit/chart";
import {
  audioFiles,
  Diagnostics,
  type Losses,
  missingFiles,
  reportMissing,
} from "@rhythmkit/chart/format";

/** A song that names only files that it holds, since a game may refuse one that names others. */
export function withoutMissingFiles(song: Song, losses: Losses): Song {
  const missing = new Set(missingFiles(song));
  if (missing.size === 0) return song;
  const reported = new Diagnostics();
  for (const name of missing) reportMissing(reported, name);
  const severity = audioFiles(song).some((name) => missing.has(name)) ? "play" : "detail";
  losses.merge(reported.list().map((loss) => ({ ...loss, severity })));

  const isHeld = (name = "") => !missing.has(name);
  const held = (name: string | undefined) => (isHeld(name) ? name : undefined);
  const heldSounds = <Each extends Sound>(sounds?: Each[]) =>
    sounds?.filter(({ file }) => isHeld(file));
  const withHeldSounds = <Note extends { sounds?: Sound[] }>(note: Note): Note =>
    note.sounds ? { ...note, sounds: heldSounds(note.sounds) } : note;
  const tidyChart = (source: Chart): Chart => {
    const chart = { ...source, audio: held(source.audio), samples: heldSounds(source.samples) };
    if (chart.field === "lanes") return { ...chart, notes: chart.notes.map(withHeldSounds) };
    const notes = chart.notes.map((note) =>
      isHeld(note.texture) ? note : { ...note, texture: undefined },
    );
    return { ...chart, notes: notes.map(withHeldSounds) };
  };
  return {
    ...song,
    audio: held(song.audio),
    cover: held(song.cover),
    background: held(song.background),
    video: held(song.video),
    vocals: song.vocals?.filter(isHeld),
    attachments: song.attachments?.filter(isHeld),
    events: song.events.filter((event) => !("file" in event) || isHeld(event.file)),
    charts: song.charts.map(tidyChart),
  };
}
