import { baseName, encodeText, fileStem, folderOf, safeFileName } from "@rhythmkit/chart/format";

const NORMAL = "normal";
const USUAL_DIFFICULTY = /(?:^|-)(easy|normal|hard|erect|nightmare|insane|expert)$/;
const MAX_NAME_BYTES = 255;

/** Psych Engine's rule for a name in a path. */
export function slugOf(text: string): string {
  return text
    .toLowerCase()
    .replace(/[\s~&;:<>#]/g, "-")
    .replace(/[.,'"%?!]/g, "");
}

/** The folder name under which Psych Engine looks for a song, made safe for any file system. */
export function fnfSlug(title: string): string {
  return safeFileName(slugOf(title));
}

/** The name of a section chart: "dad-battle-hard.json", and "dad-battle.json" for normal. */
export function fnfChartFileName(title: string, difficulty = NORMAL): string {
  const isNormal = ["", NORMAL].includes(slugOf(difficulty));
  const name = `${fnfSlug(title)}${isNormal ? "" : `-${fnfSlug(difficulty)}`}.json`;
  return encodeText(name).length > MAX_NAME_BYTES ? safeFileName(name) : name;
}

export const folderName = (path: string) => baseName(folderOf(path).slice(0, -1));

/** Slugs hold hyphens too, so the difficulty is what follows the song's folder name or title. */
export function difficultyInName(path: string, title: string): string {
  const stem = slugOf(fileStem(path));
  const slugs = [slugOf(folderName(path)), slugOf(title), fnfSlug(title)].filter(Boolean);
  const slug = slugs.find((each) => `${stem}-`.startsWith(`${each}-`));
  const rest = slug && stem.slice(slug.length + 1);
  if (rest) return rest === "chart" ? NORMAL : rest;
  if (stem === slugOf(title)) return NORMAL;
  return USUAL_DIFFICULTY.exec(stem)?.[1] ?? NORMAL;
}

/** The parts of `<id>-chart[-<variation>].json`. Any other name is all id. */
export function splitVSliceName(path: string): { id: string; variation: string } {
  const stem = fileStem(path).toLowerCase();
  const at = `${stem}-`.lastIndexOf("-chart-");
  if (at < 0) return { id: stem, variation: "" };
  return { id: stem.slice(0, at), variation: stem.slice(at + "-chart-".length) };
}

/** A chart's place in Codename Engine's layout, `<song>/charts/[<variant>/]<difficulty>.json`. */
export interface CodenamePath {
  /** The song's folder, with its last slash. */
  folder: string;
  variant: string;
  difficulty: string;
}

export function splitCodenamePath(path: string): CodenamePath | undefined {
  const match = /(?<=^|[/\\])charts[/\\](?:([^/\\]+)[/\\])?([^/\\]+)\.json$/i.exec(path);
  if (!match) return undefined;
  const [, variant = "", difficulty = ""] = match;
  return { folder: path.slice(0, match.index), variant, difficulty };
}

/** A part of a file name with its hyphen, or nothing for an empty part. */
export const suffixOf = (part: string | null | undefined) => (part ? `-${part}` : "");
