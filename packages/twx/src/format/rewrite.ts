import { ChartError, type LaneChart } from "@rhythmkit/chart";
import { applyEdit } from "@rhythmkit/chart/edit";
import {
  decodeText,
  type EditMapping,
  editMapping,
  type JsonChange,
  type JsonObject,
  type Probe,
  parseJson,
  patchJson,
  type ReaderOptions,
  type SongEdit,
  tidy,
} from "@rhythmkit/chart/format";
import type { TwxMetadata, TwxNote } from "../document.ts";
import { lineMirror, mirrorFlick } from "../mirror.ts";
import { parseTwx } from "../parse.ts";
import { readTwx } from "../read.ts";
import { toFileDigits } from "../tidy.ts";

/** Changes the values of one chart file, of any version. */
export function rewriteTwx(file: Probe, edit: SongEdit, options: ReaderOptions): Uint8Array {
  const bytes = file.bytes();
  const { song } = readTwx(bytes, { ...options, fileName: file.path });
  const chart = applyEdit(song, edit).charts[0] as LaneChart;
  const mapping = editMapping(chart);
  const { metadata, notes } = parseTwx(bytes, options);
  // Parsing mends the letter case of keys, and a change has to name them as the file does.
  const stored = parseJson(decodeText(bytes, options), options.limits) as JsonObject;

  const notesKey = keyAsStored(stored, "notes");
  const storedNotes = stored[notesKey] as JsonObject[];
  const changes = notes.flatMap((note, index) => {
    const edited = editedNote(note, mapping, chart.lanes);
    const own = changesTo(storedNotes[index] as JsonObject, [notesKey, index], edited);
    return own.map((change) => ({ ...change, decimal: !/^flick$/i.test(String(change.path[2])) }));
  });
  if (!metadata) return patchJson(bytes, changes, options);

  const key = keyAsStored(stored, "metadata");
  const header = { artist: edit.set?.artist, ...(chart.timing && editedTiming(metadata, mapping)) };
  return patchJson(
    bytes,
    [...changes, ...changesTo(stored[key] as JsonObject, [key], header)],
    options,
  );
}

function keyAsStored(object: JsonObject, key: string): string {
  if (key in object) return key;
  return Object.keys(object).findLast((own) => own.toLowerCase() === key.toLowerCase()) ?? key;
}

/** The new values that differ from the stored ones. */
function changesTo(stored: JsonObject, path: JsonChange["path"], values: object): JsonChange[] {
  return Object.entries(values)
    .map(([key, value]) => [keyAsStored(stored, key), value] as const)
    .filter(([key, value]) => value !== undefined && value !== stored[key])
    .map(([key, value]) => ({ path: [...path, key], value }));
}

function editedNote(note: TwxNote, mapping: EditMapping, lanes: number): TwxNote {
  const mirror = lineMirror(mapping, lanes);
  const { Time, StartLine, EndLine, Flick } = note;
  return {
    Time: mapping.movesTimes ? toFileDigits(mapping.time(Time)) : Time,
    StartLine: StartLine === undefined ? undefined : mirror(StartLine),
    EndLine: mirror(EndLine),
    Flick: Flick === undefined ? undefined : mirrorFlick(Flick, mapping),
  };
}

/** The editor rebuilds every `Time` from these, so they have to move with the notes. */
function editedTiming({ bpm, offset }: TwxMetadata, mapping: EditMapping): TwxMetadata {
  if (!mapping.movesTimes) return {};
  const start = { offset: Math.round(mapping.time((offset ?? 0) / 1000) * 1000) };
  if (mapping.rate === 1) return start;
  const tempos = [bpm ?? []].flat().map((tempo) => tidy(tempo * mapping.rate));
  const fraction = tempos.find((tempo) => !Number.isInteger(tempo));
  if (fraction !== undefined) {
    const message = `The TWx editor needs whole-number tempos, and this rate gives ${fraction} BPM`;
    throw new ChartError("invalid-value", message, "metadata.bpm");
  }
  return { ...start, bpm: Array.isArray(bpm) ? tempos : tempos[0] };
}
