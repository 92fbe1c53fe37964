import { cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { EDITED_NOTES, FRAME_MS, listEdits, medianMs } from "./edits.ts";
import { listGrowthCases } from "./growth.ts";
import { memoryInTurns, roundsFor, timeInTurns } from "./measure.ts";
import { measureFinishing, measureListening } from "./media.ts";
import { listRaces } from "./speed.ts";
import { measureRelay, ROOMS } from "./versus.ts";

const FACTOR = 10;
const MOST_GROWTH = 15;

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string", default: "" }, size: { type: "string", default: "5000" } },
});
// npm runs scripts from the root, and keeps the caller's folder in INIT_CWD.
const folder = positionals[0] && resolve(process.env.INIT_CWD ?? ".", positionals[0]);
const size = Number(values.size);
const isWanted = (...labels: string[]) => labels.join(" ").includes(values.only);

function printRow(label: string, cells: string[], met = true): void {
  const figures = cells.map((cell) => cell.padStart(11)).join("");
  console.log(`${label.padEnd(60)}${figures}${met ? "" : "  MISSED"}`);
  if (!met) process.exitCode = 1;
}

const ms = (value: number) => `${value.toFixed(2)} ms`;
const times = (value: number) => `${value.toFixed(value < 1 ? 2 : 1)}×`;

console.log(`Node ${process.versions.node} on ${cpus()[0]?.model}\n`);
printRow("Speed", ["ours", "baseline", "as fast", "in total", "target"]);
for (const { name, baselineName, ours, baseline, target } of listRaces(folder)) {
  if (!isWanted("speed", name)) continue;
  const { first, second, ratio, totalRatio } = timeInTurns(ours, baseline, 61);
  const cells = [ms(first), ms(second), times(ratio), times(totalRatio), times(target)];
  printRow(`  ${name}, against ${baselineName}`, cells, ratio >= target);
}

console.log();
printRow(`One edit of ${EDITED_NOTES.toLocaleString("en")} notes`, ["median", "a frame"]);
for (const [name, edit] of listEdits()) {
  if (!isWanted("edit", name)) continue;
  const time = medianMs(edit);
  printRow(`  ${name}`, [ms(time), ms(FRAME_MS)], time <= FRAME_MS);
}

console.log();
printRow("Media, in CPU time", ["ours", "baseline", "as long", "at most"]);
const mediaCosts = { finishing: measureFinishing, listening: measureListening };
for (const [label, measure] of Object.entries(mediaCosts)) {
  if (!isWanted("media", label)) continue;
  const { name, ours, baseline, target } = await measure();
  const cells = [
    ms(ours * 1000),
    ms(baseline * 1000),
    `${(ours / baseline).toFixed(2)}×`,
    times(target),
  ];
  printRow(`  ${name}`, cells, ours / baseline <= target);
}

if (isWanted("versus")) {
  console.log();
  printRow("One relay", ["median", "99 in 100", "idle", "at the end", "of a core"]);
  const { medianMs, slowestMs, delivered, idleBytes, busyBytes, cores } = await measureRelay();
  const memory = [idleBytes, busyBytes].map((bytes) => `${Math.round(bytes / 2 ** 20)} MiB`);
  const cells = [ms(medianMs), ms(slowestMs), ...memory, `${Math.round(cores * 100)}%`];
  const label = `  ${ROOMS} rooms of eight, ${Math.floor(delivered * 100)}% of inputs delivered`;
  printRow(label, cells, delivered === 1);
}

console.log();
printRow(`Growth from ${size} to ${size * FACTOR}`, ["larger", "time", "memory", "at most"]);
for (const { name, shape, prepare } of listGrowthCases()) {
  if (!isWanted("growth", name, shape)) continue;
  // Ten small inputs, their results kept, so that both sides read and keep as much. Each small job
  // still works in a tenth of the memory, which favours it in the processor's caches.
  const smallJobs = Array.from({ length: FACTOR }, () => prepare(size));
  const small = () => smallJobs.map((job) => job());
  const large = prepare(size * FACTOR);
  const { second: largeTime, ratio } = timeInTurns(small, large, roundsFor(large));
  const time = FACTOR * ratio;
  const memory = FACTOR * memoryInTurns(small, large, 5);
  const cells = [ms(largeTime), times(time), times(memory), times(MOST_GROWTH)];
  printRow(`  ${name}, ${shape}`, cells, Math.max(time, memory) <= MOST_GROWTH);
}
