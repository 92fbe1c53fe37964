import { type ReportLine, type SongReport, summarise } from "@rhythmkit/convert";
import { h } from "./dom.ts";
import { counted, dotted, whole, withoutOptions } from "./format.ts";

const MOST_TITLES = 3;

/** The report that the command prints: what will not work first, and the details folded away. */
export function reportView(songs: SongReport[]): HTMLElement {
  const sections = summarise(songs).map(({ kind, heading, lines }) => {
    const items = lines.map((line) => lineView(line, songs.length > 1));
    const list = h("ul", "diagnostics", items);
    if (kind !== "detail") return h("section", `of-${kind}`, h("h3", {}, heading), list);
    const summary = `${counted(lines.length, "kind")} of detail changed, with no effect on play`;
    return h("details", {}, h("summary", {}, summary), list);
  });
  return h("div", "report", sections.length > 0 ? sections : h("p", {}, "Nothing is lost."));
}

function lineView({ message, where, count, titles, varies }: ReportLine, isOfMany: boolean) {
  const songs = titles.length > MOST_TITLES ? counted(titles.length, "song") : titles.join(", ");
  const aside = dotted(isOfMany ? songs : where, count > titles.length && `${whole(count)} times`);
  const text = `${withoutOptions(message)}${varies ? ", and the like" : ""} `;
  return h("li", {}, text, h("small", { title: titles.join("\n") }, aside));
}
