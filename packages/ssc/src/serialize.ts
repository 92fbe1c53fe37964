import { encodeText } from "@rhythmkit/chart/format";
import type { SscDocument, SscTag } from "./document.ts";
import { escapePart, unescapePart } from "./tokens.ts";

/** Writes a document as UTF-8. Whatever was not changed keeps its spelling, comments and place. */
export function serializeSsc(document: SscDocument): Uint8Array<ArrayBuffer> {
  const { bom, newline, trailer } = document;
  const tags = inFileOrder(document);
  const gapBefore = (tag: SscTag) => tag.source?.before ?? newline;
  const pieces = tags.map((tag, i) => {
    const next = tags[i + 1];
    const gapAfter = next ? gapBefore(next) : `${trailer}\n`;
    const mayStayOpen = gapAfter.trim() === "" && /[\r\n]/.test(gapAfter);
    return (i === 0 && !tag.source ? "" : gapBefore(tag)) + spell(tag, mayStayOpen, newline);
  });
  return encodeText((bom ? "\ufeff" : "") + pieces.join("") + trailer);
}

export function inFileOrder({ tags, charts }: Pick<SscDocument, "tags" | "charts">): SscTag[] {
  const runs: SscTag[][] = Array.from({ length: charts.length + 1 }, () => []);
  for (const tag of tags) (runs[tag.afterCharts ?? 0] ?? runs.at(-1))?.push(tag);
  return runs.flatMap((run, i) => run.concat(charts[i]?.tags ?? []));
}

function spell({ name, values, source }: SscTag, mayStayOpen: boolean, newline: string): string {
  const { parts = [], closed = true } = source ?? {};
  let staysOpen = false;
  const spelled = [name, ...values].map((value, i) => {
    const part = parts[i];
    const isCutOff = !closed && i === parts.length - 1;
    const said = part === undefined ? undefined : unescapePart(part, isCutOff);
    const isSame = (i === 0 ? said?.toUpperCase() : said) === value;
    // A part that was cut off may end in a comment, which would hide whatever is put after it.
    if (isSame && isCutOff) staysOpen = mayStayOpen && i === values.length;
    if (isSame && (staysOpen || !isCutOff)) return part;
    return escapePart(newline === "\n" ? value : value.replace(/\r?\n/g, newline));
  });
  return `#${spelled.join(":")}${staysOpen ? "" : ";"}`;
}
