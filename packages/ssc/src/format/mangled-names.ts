import { fileExtension } from "@rhythmkit/chart/format";

/** What a zip tool mangles, and what it leaves in its place. */
const ODD = /(?:#U[\da-f]{4}|[^\x20-\x7e]|[?_])+/gi;

const plainPieces = (name: string) => name.toLowerCase().split(ODD);
const isOdd = (name: string) => plainPieces(name).length > 1;

/** The one file whose name is `wanted` apart from odd characters, if there is just one. */
export function findMangled(wanted: string, names: string[]): string | undefined {
  const pieces = plainPieces(wanted);
  const candidates = names.filter(
    (name) => fileExtension(name) === fileExtension(wanted) && (isOdd(name) || isOdd(wanted)),
  );
  const tests = [
    (name: string) => plainPieces(name).join("") === pieces.join(""),
    // Half of a two-byte character may have become a plain letter.
    (name: string) =>
      isOdd((name + wanted).replaceAll("_", "")) &&
      isOdd(name) &&
      isOdd(wanted) &&
      (hasPieces(name, pieces) || hasPieces(wanted, plainPieces(name))),
    // Or an accent was dropped.
    (name: string) => withoutAccents(name) === withoutAccents(wanted),
  ];
  return tests.map((test) => candidates.filter(test)).find(({ length }) => length === 1)?.[0];
}

const withoutAccents = (name: string) => name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Whether a name has the pieces in order, with the first at its start and the last at its end. */
function hasPieces(name: string, pieces: string[]): boolean {
  const text = name.toLowerCase();
  let from = 0;
  for (const piece of pieces) {
    const at = text.indexOf(piece, from);
    if (at < 0) return false;
    from = at + piece.length;
  }
  return text.startsWith(pieces[0] ?? "") && text.endsWith(pieces.at(-1) ?? "");
}
