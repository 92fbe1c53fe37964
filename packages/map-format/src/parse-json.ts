import { type Bytes, ChartError, type ReadOptions } from "@rhythmkit/chart";
import {
  type Diagnostics,
  decodeText,
  lineAt,
  parseJson,
  resolveLimits,
} from "@rhythmkit/chart/format";

/** Parses JSON as the game's engine does, which allows a comma after the last item. */
export function parseGameJson(
  input: Bytes | string,
  options: ReadOptions,
  warnings?: Diagnostics,
): unknown {
  const limits = resolveLimits(options.limits);
  const text = decodeText(input, options, warnings);
  try {
    return parseJson(text, limits);
  } catch (error) {
    const isSyntax = error instanceof ChartError && error.code === "invalid-json";
    const commas = isSyntax ? findTrailingCommas(text) : [];
    if (commas[0] === undefined) throw error;
    const message = "Commas after the last item of a list or object were skipped";
    warnings?.add("trailing-comma", message, lineAt(text, commas[0]), commas.length);
    const pieces = [-1, ...commas].map((comma, index) => text.slice(comma + 1, commas[index]));
    return parseJson(pieces.join(" "), limits);
  }
}

function findTrailingCommas(text: string): number[] {
  const commas: number[] = [];
  let isInString = false;
  for (const { 0: token, index } of text.matchAll(/\\.|"|,(?=\s*[\]}])/g)) {
    if (token === '"') isInString = !isInString;
    else if (token === "," && !isInString) commas.push(index);
  }
  return commas;
}
