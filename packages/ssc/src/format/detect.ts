import type { Probe } from "@rhythmkit/chart/format";

type Id = "ssc" | "sm" | "dwi";

const ANY_TAG = /#\w{1,30}:/;
/** The five short fields before the rows, which a text that only mentions the tag does not have. */
const SM_CHART = /#NOTES2?:(?:[^:;]{0,1000}:){5}/i;
const DWI_CHART = /#(SINGLE|DOUBLE|COUPLE|SOLO):\s{0,9}\w{1,20}\s{0,9}:/i;

/** Charts tell the format for certain. Without any, the name does, or else a whole header. */
export function detectAs(id: Id, file: Probe): "certain" | "likely" | undefined {
  const text = file.text();
  if (text.startsWith("{")) return undefined;
  const isNamed = /^(ssc|sm|dwi)$/.test(file.extension);
  const byCharts = formatOfCharts(text, isNamed);
  if (byCharts) return byCharts === id ? "certain" : undefined;
  if (isNamed) return file.extension === id && ANY_TAG.test(text) ? "likely" : undefined;
  return formatOfHeader(text) === id ? "likely" : undefined;
}

function formatOfCharts(text: string, isNamed: boolean): Id | undefined {
  const hasNotes = /#NOTES2?:/i.test(text);
  if (/#NOTEDATA:/i.test(text) && (isNamed || hasNotes)) return "ssc";
  if (isNamed ? hasNotes : SM_CHART.test(text)) return "sm";
  return DWI_CHART.test(text) ? "dwi" : undefined;
}

/** KSF and karaoke files have a `#TITLE` too, but a `#BPM`. Scratch notes have only timing. */
function formatOfHeader(text: string): Id | undefined {
  const isHeader = /^(#|\/\/)/.test(text) && /#TITLE:[^;\n]{0,200};/i.test(text);
  if (!isHeader || /#BPM:/i.test(text)) return undefined;
  return /#VERSION:/i.test(text) ? "ssc" : "sm";
}
