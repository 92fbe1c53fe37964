/** Reads one file. Each loader imports only what its own side needs. */
type Read = (bytes: Uint8Array, path: string) => unknown;

const textOf = (bytes: Uint8Array) => new TextDecoder().decode(bytes);

async function simfileParser(): Promise<Read> {
  // The package's entry point reads from disk, so its parsers are taken by path.
  const { parseSm } = await import("../../node_modules/simfile-parser/dist/parsers/parseSm.js");
  const { parseSsc } = await import("../../node_modules/simfile-parser/dist/parsers/parseSsc.js");
  const { setErrorTolerance } = await import("../../node_modules/simfile-parser/dist/util.js");
  setErrorTolerance("ignore");
  return (bytes, path) => (/\.sm$/i.test(path) ? parseSm : parseSsc)(textOf(bytes));
}

async function rosu(): Promise<Read> {
  const { Beatmap } = await import("rosu-pp-js");
  return (bytes) => new Beatmap(bytes);
}

function bytesOnly(read: (bytes: Uint8Array) => unknown): Read {
  return (bytes) => read(bytes);
}

export const READERS = {
  readSsc: async () => bytesOnly((await import("@rhythmkit/ssc")).readSsc),
  readSspm: async () => bytesOnly((await import("@rhythmkit/sspm")).readSspm),
  readMapJson: async () => bytesOnly((await import("@rhythmkit/map-format")).readMapJson),
  readOsu: async () => bytesOnly((await import("@rhythmkit/osu")).readOsu),
  "simfile-parser": simfileParser,
  "rosu-pp-js": rosu,
  "JSON.parse": async () => bytesOnly((bytes) => JSON.parse(textOf(bytes))),
} satisfies Record<string, () => Promise<Read>>;

export type ReaderName = keyof typeof READERS;
