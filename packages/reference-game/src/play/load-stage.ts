import type { Chart, Song } from "@rhythmkit/chart";
import { describeValue } from "@rhythmkit/chart/format";
import type { Mixer } from "../audio/mixer.ts";
import { beatsOf } from "../clock/beats.ts";
import { toBlob } from "../library/entry.ts";
import type { Stage } from "./setup.ts";

/** Decodes a chart's sound and pictures. What the browser cannot decode is reported and left out. */
export async function loadStage(
  song: Song,
  chart: Chart,
  mixer: Mixer,
  report: (problem: string) => void,
): Promise<Stage> {
  const audio = chart.audio && song.assets.has(chart.audio) ? chart.audio : song.audio;
  const { buffers, undecodable } = await mixer.decode(song, audio);

  const names = new Set<string | undefined>();
  for (const event of song.events) if ("file" in event) names.add(event.file);
  if (chart.field === "grid") for (const { texture } of chart.notes) names.add(texture);
  const pictures = new Map<string, ImageBitmap>();
  for (const [name, bytes] of song.assets) {
    if (!names.has(name)) continue;
    await createImageBitmap(toBlob(bytes)).then(
      (picture) => pictures.set(name, picture),
      () => undecodable.push(name),
    );
  }

  if (undecodable.length > 0) {
    const others = undecodable.length > 1 ? ` and ${undecodable.length - 1} more` : "";
    report(`This browser cannot decode ${describeValue(undecodable[0])}${others}.`);
  }
  return { song, chart, beats: beatsOf(song, chart), tracks: buffers, pictures };
}
