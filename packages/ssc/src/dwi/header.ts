import { type SscTag, tag, textOf } from "../document.ts";
import { splitEntries, toNumber } from "../lists.ts";

/** The first of these that a title has starts its subtitle. */
const SUBTITLE_MARKS = ["\t", " -", " ~", " (", " ["];

/** A `.dwi`'s song tags as an `.ssc` would have them. */
export function translateHeader(tags: SscTag[]): SscTag[] {
  const text = (name: string) => textOf(tags, name);
  // A colon does not end a name or a time.
  const whole = (name: string) =>
    (tags.findLast((each) => each.name === name)?.values ?? []).join(":").trim();
  const list = (...names: string[]) =>
    tags.flatMap(({ name, values }) => (names.includes(name) ? splitEntries(values[0] ?? "") : []));

  const changes = list("CHANGEBPM", "BPMCHANGE").map((entry) => atBeat(entry, 1));
  const tempos = text("BPM") ? [`0=${text("BPM")}`, ...changes] : changes;
  const stops = list("FREEZE").map((entry) => atBeat(entry, 1000));
  return [
    ...(tags.some(({ name }) => name === "TITLE") ? splitTitle(whole("TITLE")) : []),
    tag("ARTIST", whole("ARTIST")),
    tag("GENRE", text("GENRE")),
    tag("CDTITLE", text("CDTITLE").replaceAll("\\", "/")),
    tag("MUSIC", whole("FILE").replaceAll("\\", "/").replace(/^\.\//, "")),
    tag("OFFSET", String(0 - Math.trunc(toNumber(text("GAP"))) / 1000)),
    tag("BPMS", tempos.join()),
    tag("STOPS", stops.join()),
    tag("SAMPLESTART", toSeconds(whole("SAMPLESTART"))),
    tag("SAMPLELENGTH", toSeconds(whole("SAMPLELENGTH"))),
    tag("DISPLAYBPM", ...text("DISPLAYBPM").split("..", 2)),
  ];
}

function splitTitle(title: string): SscTag[] {
  const at = SUBTITLE_MARKS.map((mark) => title.indexOf(mark)).find((index) => index >= 0);
  if (at === undefined) return [tag("TITLE", title)];
  return [tag("TITLE", title.slice(0, at)), tag("SUBTITLE", title.slice(at + 1))];
}

/** Positions count sixteenth notes. An entry with the wrong fields is left to be warned of. */
function atBeat(fields: string[], divisor: number): string {
  if (fields.length !== 2) return fields.join("=");
  return `${toNumber(fields[0]) / 4}=${toNumber(fields[1]) / divisor}`;
}

/** `m:ss`, seconds with a point, or else milliseconds. */
function toSeconds(time: string): string {
  if (time === "") return "";
  if (!/[:.]/.test(time)) return String(toNumber(time) / 1000);
  return String(time.split(":").reduce((sum, part) => sum * 60 + toNumber(part), 0));
}
