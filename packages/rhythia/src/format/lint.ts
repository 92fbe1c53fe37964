import { type Codec, codecOf, type Diagnostic, type Song } from "@rhythmkit/chart";
import { assetOf, Diagnostics, describeValue } from "@rhythmkit/chart/format";
import { AUDIO_CODECS, UNPLAYABLE_AUDIO } from "../media.ts";

export function lintPhxm(song: Song): Diagnostic[] {
  const problems = lintAudio(song);
  const cover = codecAt(song, song.cover);
  // Writing mends the cover of a song from elsewhere.
  if (song.source?.format === "phxm" && cover && cover !== "png") {
    problems.add("unplayable-cover", "Rhythia shows a cover only if it really is a PNG");
  }
  return problems.list();
}

export function lintRhm(song: Song): Diagnostic[] {
  const problems = lintAudio(song);
  const isSilent = (name = "") => name === "" || assetOf(song, name)?.length === 0;
  if (song.charts.some((chart) => isSilent(chart.audio || song.audio))) {
    problems.add("silent-map", "Rhythia refuses an .rhm without audio");
  }
  if (song.source?.format === "rhm" && !song.cover) {
    problems.add("cover-needed", "Rhythia refuses an .rhm without a cover");
  }
  return problems.list();
}

function lintAudio(song: Song): Diagnostics {
  const problems = new Diagnostics();
  for (const name of new Set(song.charts.map((chart) => chart.audio || song.audio))) {
    const codec = codecAt(song, name);
    if (!codec || AUDIO_CODECS.includes(codec)) continue;
    problems.add("unplayable-audio", UNPLAYABLE_AUDIO, describeValue(name));
  }
  return problems;
}

function codecAt({ assets }: Song, name = ""): Codec | undefined {
  const bytes = assets.get(name);
  return bytes && codecOf(bytes);
}
