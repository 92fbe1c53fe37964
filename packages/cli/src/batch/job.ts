import type { Loss } from "@rhythmkit/chart";
import {
  type Failure,
  type FormatId,
  type Found,
  finishSong,
  type Place,
  reportOn,
  type SongReport,
  writeSong,
} from "@rhythmkit/convert";
import { failureAt } from "../disk.ts";
import { stageFiles } from "./staging.ts";

/** The costly part of converting one song. It is plain data, so any thread can do it. */
export interface Job extends Pick<Found, "song" | "path" | "warnings"> {
  to: FormatId;
  place: Place;
  /** What the command itself has already changed. */
  losses: Loss[];
  encode: boolean;
  strict: boolean;
  staging: string;
}

/** A song whose files wait in its staging folder. */
export interface Staged {
  report: SongReport;
  listing: unknown;
}

export async function runJob(job: Job): Promise<Staged | Failure> {
  const { song, path, to, place, encode, staging } = job;
  try {
    const written = await (encode ? finishSong : writeSong)(song, to, place.options);
    const losses = [...job.losses, ...written.losses, ...place.losses];
    if (job.strict && losses.length > 0) return refusal(path, losses);
    const files = [...written.files].map(([file, bytes]) => [place.prefix + file, bytes] as const);
    stageFiles(staging, new Map(files));
    return { report: reportOn(job, { losses, mended: written.mended }), listing: written.listing };
  } catch (error) {
    return failureAt(path, error);
  }
}

function refusal(path: string, losses: Loss[]): Failure & { losses: Loss[] } {
  const reasons = losses.map(({ message }) => message).join(". ");
  const message = `Not written, since --strict allows no losses. ${reasons}`;
  return { path, error: { code: "lossy", message }, losses };
}
