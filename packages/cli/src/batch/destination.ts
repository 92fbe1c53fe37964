import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Diagnostic, Song } from "@rhythmkit/chart";
import { mediaKind } from "@rhythmkit/chart/format";
import { type Batch, FORMATS, type FormatId, type Place, writeSong } from "@rhythmkit/convert";
import { readFile, SaveError } from "../disk.ts";
import { Output, type OutputFlags, type Saved, type Slot } from "./output.ts";
import { discard, entryAt, moveStaged, newStaging, stageFiles, writingTo } from "./staging.ts";

/** Where the songs of a run go: one by one into a folder, or all together into a mod. */
export interface Destination {
  claim(song: Song, place: Place): Slot;
  commit(slot: Slot, listing: unknown): Saved;
  /** Saves what had to wait for the last song, and gives any warnings. */
  finish(): Diagnostic[];
  /** Removes whatever was staged and not saved. */
  close(): void;
}

type Flags = OutputFlags & { to: FormatId };

/** @throws SaveError when a mod is already there. */
export function openDestination(inputs: string[], flags: Flags, batch: Batch): Destination {
  return batch.isMerged ? openMod(inputs, flags, batch) : openFolder(inputs, flags, batch);
}

function openFolder(inputs: string[], flags: Flags, batch: Batch): Destination {
  const out = batch.folder ? join(flags.out, batch.folder) : flags.out;
  const needsFolder = FORMATS.some(({ id, needsFolder }) => id === flags.to && needsFolder);
  const output = new Output(inputs, { ...flags, out }, needsFolder);
  const listings: unknown[] = [];
  return {
    claim: (_song, { options, stems }) => output.claim(options.name, stems),
    commit(slot, listing) {
      const saved = output.commit(slot);
      listings.push(listing);
      return saved;
    },
    finish() {
      const files = batch.finish(listings);
      if (files.size === 0) return [];
      const slot = output.claim(batch.folder, []);
      stageFiles(slot.staging, files);
      return output.commit(slot).warnings;
    },
    close: () => output.close(),
  };
}

/** A mod lists its songs, so it is gathered in a hidden folder and moved into place once. */
function openMod(inputs: string[], flags: Flags, batch: Batch): Destination {
  const { out, to, force, skipExisting } = flags;
  const folder = join(out, batch.folder);
  const output = new Output(inputs, { to, out, force: force || skipExisting }, true);
  if (!force && !skipExisting && entryAt(folder)) {
    throw new SaveError("already-exists", `${folder} already exists; add --force to replace it`);
  }
  const mod = output.claim(batch.folder, [batch.folder]);
  const gathered = join(mod.staging, batch.folder);
  const listings: unknown[] = [];

  /** Laying a song out is quick beside encoding it, which changes only the names of its media. */
  const isInMod = (song: Song, { options }: Place) => {
    const { files, listing } = writeSong(song, to, options);
    const charts = [...files.keys()].filter((path) => !mediaKind(path));
    const isThere = charts.length > 0 && charts.every((path) => existsSync(join(folder, path)));
    if (isThere) listings.push(listing);
    return isThere;
  };

  return {
    claim: (song, place) => ({
      name: place.options.name,
      staging: newStaging(mod.staging),
      existing: skipExisting && existsSync(folder) && isInMod(song, place) ? [folder] : undefined,
    }),
    commit({ staging }, listing) {
      if (!existsSync(staging)) return { output: [], warnings: [], skipped: false };
      writingTo(out, () => mkdirSync(gathered, { recursive: true }));
      moveStaged(staging, gathered, true);
      listings.push(listing);
      return { output: [folder], warnings: [], skipped: false };
    },
    finish() {
      if (!existsSync(gathered)) return [];
      const earlier = (path: string) =>
        entryAt(join(folder, path))?.isFile() ? readFile(join(folder, path)) : undefined;
      stageFiles(gathered, batch.finish(listings, earlier));
      for (const name of readdirSync(mod.staging)) {
        if (name !== batch.folder) discard(join(mod.staging, name));
      }
      const { warnings } = output.commit(mod);
      // The songs that were skipped are meant to stay.
      return skipExisting ? [] : warnings;
    },
    close: () => output.close(),
  };
}
