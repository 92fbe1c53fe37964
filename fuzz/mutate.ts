/** Gives a whole number from 0 up to `bound`. */
export type Random = (bound: number) => number;

/** The same numbers for the same case number, so that any case can be run again alone. */
export function randomFor(caseNumber: number): Random {
  let counter = Math.imul(caseNumber, 0x2c1b3c6d);
  return (bound) => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) % Math.max(bound, 1);
  };
}

export const pick = <Item>(random: Random, items: readonly Item[]) =>
  items[random(items.length)] as Item;

const words = (list: string) => list.split(" ");

const NUMBERS = words(
  "0 -0 1 -1 2 3 12 0.5 65 1e-9 1e-320 86399 -86399 86399000 9999999 4294967296 1e15 1e308 -1e308 1e999",
);
const VALUES = words(
  'null true [] {} [[]] [null] "" "1" "NaN" "__proto__" "constructor" "../up" "\\u0000\\u001b\\ud800" {"__proto__":{"polluted":1}}',
);
const BINARY = [
  "\0",
  "\x01",
  "\x0c",
  "\x7f",
  "\xff",
  "\0\0\0\0",
  "\xff\xff\xff\xff",
  "\0\0\xc0\x7f",
];
const PUNCTUATION = [...'#:;,=&|[]{}"\\/\n\r -.', "//"];

/** Files are changed as Latin-1 text, where one character is one byte. */
type Mutation = (file: string, random: Random) => string;

const splice = (file: string, at: number, length: number, text: string) =>
  file.slice(0, at) + text + file.slice(at + length);

const overwriteWith =
  (text: (random: Random) => string): Mutation =>
  (file, random) => {
    const chosen = text(random);
    return splice(file, random(file.length), chosen.length, chosen);
  };

const replaceMatch =
  (pattern: RegExp, texts: string[]): Mutation =>
  (file, random) => {
    const match = pick(random, [...file.matchAll(pattern)]) as RegExpExecArray | undefined;
    return match ? splice(file, match.index, match[0].length, pick(random, texts)) : file;
  };

const repeatPiece: Mutation = (file, random) => {
  const from = random(file.length);
  const piece = file.slice(from, from + 1 + random(48));
  return splice(file, pick(random, [from, random(file.length)]), 0, piece.repeat(8 ** random(4)));
};

const replaceNumber = replaceMatch(/-?\d+(\.\d+)?/g, NUMBERS);
const replaceValue = replaceMatch(/"[^"]*"|[\d.]+|\[[^[\]]*\]|\{[^{}]*\}/g, VALUES);

// Changes that keep the syntax valid reach furthest into a reader, so they are listed more often.
const MUTATIONS: Mutation[] = [
  overwriteWith((random) => String.fromCharCode(random(256))),
  overwriteWith((random) => pick(random, BINARY)),
  (file, random) => file.slice(0, random(file.length)),
  (file, random) => splice(file, random(file.length), 1 + random(16), ""),
  (file, random) => splice(file, random(file.length), 0, pick(random, PUNCTUATION)),
  replaceMatch(/"\w+": ?[^,[\]{}]+,/g, [""]),
  repeatPiece,
  ...[replaceNumber, replaceNumber, replaceNumber, replaceValue, replaceValue],
];

/** A copy of a file with one to three faults. */
export function mutate(bytes: Uint8Array, random: Random): Uint8Array {
  let file = Buffer.from(bytes).toString("latin1");
  for (let left = random(3); left >= 0; left--) file = pick(random, MUTATIONS)(file, random);
  return new Uint8Array(Buffer.from(file, "latin1"));
}
