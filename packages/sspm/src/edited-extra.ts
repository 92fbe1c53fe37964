import type { EditMapping, Losses } from "@rhythmkit/chart/format";
import type { SspmField, SspmMarkerList, SspmValue } from "./document.ts";
import type { SspmExtra } from "./extra.ts";
import { BPM, OFFSET, signed } from "./tempo-fields.ts";

/** A stored time after an edit, at the whole milliseconds that the games need. */
export const moveMs = (ms: number, mapping: EditMapping) =>
  Math.round(mapping.time(ms / 1000) * 1000) || 0;

/** The new value of one of the editor's tempo fields, or undefined for any other field. */
export function movedTempoField(field: SspmField, mapping: EditMapping): number | undefined {
  if (!mapping.movesTimes || !("value" in field) || typeof field.value !== "number")
    return undefined;
  const { key, type, value } = field;
  if (key === BPM && mapping.rate !== 1) {
    return type.startsWith("f") ? value * mapping.rate : Math.round(value * mapping.rate);
  }
  if (key !== OFFSET) return undefined;
  const ms = moveMs(signed(value), mapping);
  return type === "u32" && ms < 0 ? ms + 2 ** 32 : ms;
}

/** Whether a field is the JSON in which rhm2sspm keeps another format's timing points. */
export function holdsForeignTimes(field: SspmField): boolean {
  const text = field.key === "rhm_extra_json" && "value" in field ? String(field.value) : "";
  return /offset_?ms/i.test(text);
}

/** A chart's markers and custom fields, at the times and places that its edits have given them. */
export function editedExtra(extra: SspmExtra, mapping: EditMapping, losses: Losses): SspmExtra {
  if (mapping.isIdentity) return extra;
  const { customData = [], markerLists = [] } = extra;
  if (mapping.movesTimes && customData.some(holdsForeignTimes)) {
    losses.addAs("detail", "extra-stale", "The timing points in rhm_extra_json were not moved");
  }
  return {
    ...extra,
    customData: customData.map((field) => {
      const value = movedTempoField(field, mapping);
      return value === undefined ? field : ({ ...field, value } as SspmField);
    }),
    markerLists: markerLists.map((list) => editedMarkers(list, mapping, losses)),
  };
}

function editedMarkers(list: SspmMarkerList, mapping: EditMapping, losses: Losses): SspmMarkerList {
  const mirror = (value: SspmValue): SspmValue =>
    value.type === "position" ? { ...value, ...mapping.position(value.x, value.y) } : value;
  const markers = list.markers
    .map(({ ms, values }) => ({ ms: moveMs(ms, mapping), values: values.map(mirror) }))
    .filter(({ ms }) => ms >= 0);
  const message = ".sspm has no place for markers before the audio starts";
  losses.add("markers-dropped", message, undefined, list.markers.length - markers.length);
  return { ...list, markers };
}
