import { cpus, loadavg } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { reportEdits } from "./edits.ts";
import { reportGrowth } from "./growth/report.ts";
import { reportMedia } from "./media.ts";
import { reportSpeed } from "./speed/report.ts";
import { reportVersus } from "./versus.ts";

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: "string" },
    match: { type: "string", default: "" },
    size: { type: "string", default: "1000" },
  },
});
const { only, match } = values;
// npm runs scripts from the root, and keeps the caller's folder in INIT_CWD.
const folder = positionals[0] && resolve(process.env.INIT_CWD ?? ".", positionals[0]);

const PARTS = {
  speed: () => reportSpeed(match, folder),
  edits: () => reportEdits(match),
  media: () => reportMedia(match),
  versus: reportVersus,
  growth: () => reportGrowth(match, Number(values.size)),
};
if (only && !(only in PARTS)) {
  throw new Error(`Expected --only to be one of ${Object.keys(PARTS).join(", ")}, got ${only}`);
}

const machine = `${cpus().length} cores of ${cpus()[0]?.model}`;
console.log(`Node ${process.versions.node}, ${machine}, at a load of ${loadavg()[0]?.toFixed(1)}`);
for (const [name, report] of Object.entries(PARTS)) {
  if (!only || name === only) await report();
}
