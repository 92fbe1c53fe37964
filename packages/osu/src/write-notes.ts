import type { GridNote, LaneChart, LaneNote } from "@rhythmkit/chart";
import { type EditMapping, type Losses, plainNotes, wholeMs } from "@rhythmkit/chart/format";
import { FIELD, TYPE } from "./document.ts";
import { type NoteExtra, noteExtra } from "./extra.ts";
import { columnX, moveCurve } from "./objects.ts";
import { NO_SAMPLE, type ObjectContext } from "./read-notes.ts";
import { asFileName } from "./values.ts";

export function maniaLines(
  { notes, lanes }: LaneChart,
  context: ObjectContext,
  losses: Losses,
): string[] {
  return plainNotes(notes, { name: "osu!", hasMines: false }, losses).map((note) => {
    const [time, end] = [wholeMs(note.time), wholeMs(note.time + note.duration)];
    const extra = noteExtra(note);
    const sample = sampleField(note, extra, context, losses);
    const head = `${columnX(note.lane, lanes)},192,${time}`;
    const { combo = 0, sound = 0 } = extra;
    return end > time
      ? `${head},${TYPE.hold | combo},${sound},${end}:${sample}`
      : `${head},${TYPE.circle | combo},${sound},${sample}`;
  });
}

export function standardLines(
  notes: GridNote[],
  context: ObjectContext,
  mapping: EditMapping,
  losses: Losses,
): string[] {
  return notes.map((note) => {
    const extra = noteExtra(note);
    const { combo = 0, sound = 0, slider, spinner } = extra;
    const [x, y] = [
      Math.round((note.x * FIELD.width) / 2),
      Math.round((note.y * FIELD.height) / 2),
    ];
    const [time, end] = [wholeMs(note.time), wholeMs(note.time + note.duration)];
    const sample = sampleField(note, extra, context, losses);
    const line = (type: number, ...rest: (string | number)[]) =>
      [x, y, time, type | combo, sound, ...rest].join(",");
    if (note.duration > 0 && slider) {
      const msPerPixel = context.timing.msPerPixel(time, context.sliderMultiplier);
      const pixels = (note.duration * 1000) / slider.slides / msPerPixel;
      const isSameLength = Math.abs(pixels - slider.pixels) < 1e-6;
      const length = isSameLength ? slider.pixels : Number(pixels.toPrecision(12));
      const curve = curveFrom(x, y, slider, mapping);
      return line(
        TYPE.slider,
        curve,
        slider.slides,
        length,
        ...sliderSounds(slider, sound, sample),
      );
    }
    if (end > time && spinner && note.x === 1 && note.y === 1)
      return line(TYPE.spinner, end, sample);
    if (note.duration > 0)
      losses.add(
        "grid-holds-dropped",
        "osu!standard has no holds that stay in place: they became circles",
      );
    return line(TYPE.circle, sample);
  });
}

type Slider = NonNullable<NoteExtra["slider"]>;

/** A slider's last fields. Its edges' sounds are spelt out only where a sample has to follow them. */
function sliderSounds({ edges, slides }: Slider, sound: number, sample: string): string[] {
  if (edges.length < 2 && sample === NO_SAMPLE) return edges;
  const onEachEdge = (value: string) => value + `|${value}`.repeat(slides);
  return [edges[0] ?? onEachEdge(String(sound)), edges[1] ?? onEachEdge("0:0"), sample];
}

/** A slider's curve, mirrored with its chart and carried to where its head is now. */
function curveFrom(x: number, y: number, slider: Slider, mapping: EditMapping): string {
  const [across, down] = [mapping.mirroredLeftRight ? -1 : 1, mapping.mirroredUpDown ? -1 : 1];
  return moveCurve(slider.curve, (pointX, pointY) => [
    Math.round(x + across * (pointX - slider.x)),
    Math.round(y + down * (pointY - slider.y)),
  ]);
}

function sampleField(
  { time, sounds = [] }: LaneNote | GridNote,
  { bank = "0:0:0:0" }: NoteExtra,
  { timing }: ObjectContext,
  losses: Losses,
): string {
  const [sound, ...others] = sounds;
  if (!sound) return `${bank}:`;
  losses.add("keysounds-dropped", "osu! plays one sound file for a note", undefined, others.length);
  // 0 means the timing line's volume.
  const least = timing.volumeAt(wholeMs(time)) === 0 ? 0 : 1;
  const volume = Math.max(Math.round((sound.volume ?? 1) * 100), least);
  return `${bank.replace(/[^:]*$/, String(volume))}:${asFileName(sound.file).replace(/[,:]/g, "_")}`;
}
