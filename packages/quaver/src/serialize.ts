import { encodeText } from "@rhythmkit/chart/format";
import { isMapping, type QuaDocument, type QuaValue } from "./document.ts";

/** Their values are text even where they look like a number. */
const TEXT_KEY =
  /^(Title|Artist|Source|Tags|Creator|DifficultyName|Description|Genre|Name|Note|Path|\w+File)$/;
const PLAIN = /^(?!null$)(-?[\w.][\w.+-]*)$/i;

/** Writes a document as the game does. Keys without a value are left out, since it refuses some. */
export function serializeQua(document: QuaDocument): Uint8Array<ArrayBuffer> {
  const lines: string[] = [];
  addMapping(lines, document, "", "");
  return encodeText(`${lines.join("\n")}\n`);
}

/** `lead` takes the place of the first line's indent, as a list's dash does. */
function addMapping(
  lines: string[],
  mapping: QuaDocument,
  indent: string,
  lead: string,
  tag = "",
): void {
  const entries = Object.entries(mapping).filter(
    ([, value]) => value !== null && value !== undefined,
  );
  if (entries.length === 0) lines.push(`${lead}{}`);
  entries.forEach(([key, value], index) => {
    const head = `${index === 0 ? lead : indent}${scalar(key)}:${tag}`;
    if (Array.isArray(value)) {
      lines.push(value.length > 0 ? head : `${head} []`);
      addItems(lines, value, indent);
    } else if (isMapping(value)) {
      lines.push(head);
      addMapping(
        lines,
        value,
        `${indent}  `,
        `${indent}  `,
        key === "TimingGroups" ? " !ScrollGroup" : "",
      );
    } else {
      lines.push(
        `${index === 0 ? lead : indent}${scalar(key)}: ${TEXT_KEY.test(key) ? quote(String(value)) : scalar(value)}`,
      );
    }
  });
}

function addItems(lines: string[], items: QuaValue[], indent: string): void {
  for (const item of items) {
    if (isMapping(item)) addMapping(lines, item, `${indent}  `, `${indent}- `);
    else if (!Array.isArray(item)) lines.push(`${indent}- ${scalar(item)}`);
    else {
      lines.push(`${indent}-${item.length > 0 ? "" : " []"}`);
      addItems(lines, item, `${indent}  `);
    }
  }
}

function scalar(value: QuaValue): string {
  if (value === null || value === undefined) return "~";
  const text =
    typeof value === "number" ? String(value).replace("Infinity", ".inf") : String(value);
  return PLAIN.test(text) ? text : quote(text);
}

/** JSON's quoting is YAML's too, but leaves some characters raw that YAML forbids. */
export function quote(text: string): string {
  const escaped = (character: string) =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, escaped);
}
