import { type MirrorAxis, PLAIN_FIELDS, type SongEdit } from "@rhythmkit/chart/edit";
import { type Command, InvalidArgumentError, Option } from "commander";
import { type EditRunFlags, runEdit } from "../edit/run.ts";
import { CommandError, EXIT } from "../exit.ts";
import { addJsonOption, addReadOptions } from "../options.ts";

interface EditFlags extends EditRunFlags, Pick<SongEdit, "shift" | "rate" | "set"> {
  mirror?: boolean;
  axis?: MirrorAxis;
}

const FIELDS = Object.keys(PLAIN_FIELDS) as (keyof typeof PLAIN_FIELDS)[];

export function addEditCommand(program: Command): void {
  const axis = new Option(
    "--axis <axis>",
    "mirror along this axis instead; 4, 6 or 8 lanes count as a dance pad",
  );
  const command = program
    .command("edit")
    .summary("shift, speed up, mirror or rename songs")
    .description(
      "Change songs in their own format, and leave the rest of each file as it is. A song whose files cannot hold the edit is refused, with the reason.",
    )
    .argument("<path...>", "chart files, song folders, packs or song zips")
    .option(
      "--shift <ms>",
      "make the notes later against the audio; negative is earlier",
      parseShift,
    )
    .option("--rate <x>", "play this many times as fast, with the audio resampled", parseRate)
    .option("--mirror", "reverse the lanes, or turn the grid left to right")
    .addOption(axis.choices(["left-right", "up-down", "both"]))
    .option("--set <field=value>", `set ${FIELDS.join(", ")}; may be repeated`, parseField)
    .addOption(new Option("--in-place", "replace the songs' own files").conflicts("out"))
    .option("-o, --out <dir>", "copy each path into this folder, and edit the copy")
    .option("--force", "replace files that are already in --out")
    .option("--dry-run", "show what would change, and save nothing")
    .action(edit);
  addJsonOption(addReadOptions(command));
}

async function edit(paths: string[], flags: EditFlags): Promise<void> {
  const { shift, rate, set } = flags;
  const mirror = flags.axis ?? (flags.mirror ? "reverse" : undefined);
  if ([shift, rate, mirror, set].every((part) => part === undefined)) {
    throw new CommandError("Expected an edit: --shift, --rate, --mirror or --set", EXIT.usage);
  }
  if (!flags.inPlace && flags.out === undefined && !flags.dryRun) {
    throw new CommandError("Expected --in-place, --out <dir> or --dry-run", EXIT.usage);
  }
  await runEdit(paths, { shift, rate, mirror, set }, flags);
}

/** `Number` alone would take "" for 0 and "0x10" for 16. */
const numberIn = (text: string) =>
  /^[+-]?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : Number.NaN;

function parseShift(text: string): number {
  const ms = numberIn(text.trim().replace(/\s*ms$/i, ""));
  if (Number.isFinite(ms)) return ms / 1000;
  throw new InvalidArgumentError("Expected milliseconds, such as 9 or -9.");
}

function parseRate(text: string): number {
  const rate = numberIn(text.trim().replace(/x$/i, ""));
  if (rate >= 0.1 && rate <= 10) return rate;
  throw new InvalidArgumentError("Expected a number from 0.1 to 10, such as 1.2.");
}

function parseField(text: string, earlier: SongEdit["set"]): SongEdit["set"] {
  const [, name = "", value = ""] = /^([^=]*)=(.*)$/s.exec(text) ?? [];
  const plain = name.replace(/[-_\s]/g, "").toLowerCase();
  const field = FIELDS.find((each) => each.toLowerCase() === plain);
  if (!field)
    throw new InvalidArgumentError(`Expected field=value, with one of ${FIELDS.join(", ")}.`);
  if (PLAIN_FIELDS[field] === "string") return { ...earlier, [field]: value };
  const number = numberIn(value.trim());
  if (!Number.isFinite(number))
    throw new InvalidArgumentError(`Expected a number as the ${field}.`);
  return { ...earlier, [field]: number };
}
