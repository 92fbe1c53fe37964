// Writes the tables of docs/formats.md from the built packages. With --check, fails if they are stale.
import { readFileSync, writeFileSync } from "node:fs";
import { featureNames } from "../packages/chart/dist/format.js";
import { createLaneNote, createSong } from "../packages/chart/dist/index.js";
import { READ_FORMATS, readSongs, WRITERS, writeSong } from "../packages/convert/dist/index.js";

const page = new URL("../docs/formats.md", import.meta.url);
const code = (text) => `\`${text}\``;
const table = (head, rows) =>
  [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

/** "3 to 10, 12, 16" */
function ranges(counts) {
  const starts = counts.filter((count) => !counts.includes(count - 1));
  const ends = counts.filter((count) => !counts.includes(count + 1));
  return starts
    .map((start, i) => (ends[i] === start ? start : `${start} to ${ends[i]}`))
    .join(", ");
}

function listFormats() {
  const written = WRITERS.map(({ format }) => format);
  const formats = new Map([...READ_FORMATS, ...written].map((format) => [format.id, format]));
  const rows = [...formats.values()].map(({ id, label, fields, lanes = [], ruleset }) => [
    code(id),
    label,
    fields
      .map((field) => (field === "grid" || lanes.length === 0 ? field : `${ranges(lanes)} lanes`))
      .join("; "),
    ruleset ? code(ruleset) : "",
    written.some((format) => format.id === id) ? "✓" : "",
  ]);
  return table(["Id", "Format", "Field", "Rules", "Written"], rows);
}

function listMedia() {
  const rows = WRITERS.map(({ format, media: { audio, cover, video }, destination = "" }) => [
    code(format.id),
    ...[audio, cover, video].map((codecs) => codecs.join(", ")),
    destination,
  ]);
  return table(["Id", "Audio", "Cover", "Video", "Where it goes"], rows);
}

function keepsKind({ format }, kind) {
  const note = { ...createLaneNote(2, 1, kind), duration: ["hold", "roll"].includes(kind) ? 1 : 0 };
  const chart = {
    field: "lanes",
    lanes: 4,
    name: "Hard",
    authors: [],
    notes: [createLaneNote(1, 0), note],
  };
  const { files } = writeSong(createSong({ title: "Song", charts: [chart] }), format.id);
  return readSongs(files).songs[0].song.charts[0].notes[1]?.kind === kind;
}

function listHeld() {
  const row = (name, isHeld) => [
    name[0].toUpperCase() + name.slice(1),
    ...WRITERS.map((writer) => (isHeld(writer) ? "✓" : "")),
  ];
  const names = { ...featureNames(), "grid-holds": "holds on the grid" };
  const features = Object.entries(names).map(([feature, name]) =>
    row(name.replace(/^(an?|the) | \(.*\)$/g, ""), ({ holds }) => holds.includes(feature)),
  );
  const kinds = ["hold", "mine", "fake", "roll", "lift"].map((kind) =>
    row(`${kind}s in lanes`, (writer) => keepsKind(writer, kind)),
  );
  return table(["", ...WRITERS.map(({ format }) => code(format.id))], [...features, ...kinds]);
}

const tables = { formats: listFormats(), media: listMedia(), held: listHeld() };
const before = readFileSync(page, "utf8");
const after = before.replace(
  /(<!-- table: (\w+) -->\n).*?(<!-- end -->)/gs,
  (_, open, name, close) => `${open}${tables[name]}\n${close}`,
);
if (!process.argv.includes("--check")) writeFileSync(page, after);
else if (after !== before) {
  console.error("docs/formats.md is stale: run node scripts/format-tables.mjs");
  process.exitCode = 1;
}
