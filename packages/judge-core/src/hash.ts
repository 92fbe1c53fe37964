import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { Chart, GridNote, LaneNote, Song } from "@rhythmkit/chart";
import { strToU8 } from "fflate";
import {
  checkPlayable,
  isLong,
  overallDifficultyOf,
  refuseSong,
  roundGridNotes,
  roundLaneNotes,
} from "./notes.ts";

/**
 * Open Rhythm's identity for a chart: the SHA-256, in hex, of the song's id, the chart's name, the
 * BPM and the notes. Off-grid notes and lane charts extend that game's recipe.
 */
export function chartHash(song: Song, chart: Chart): string {
  checkPlayable(chart);
  if (typeof song?.bpm !== "number") refuseSong(song, "bpm", "a number");
  const notes =
    chart.field === "grid"
      ? chart.notes.map(gridIdentity).join("")
      : `${chart.lanes} lanes|${chart.notes.map(laneIdentity).join("")}`;
  return digest(`${song.id}|${chart.name}|${fixed(song.bpm, 3)}|${notes}`);
}

function gridIdentity({ time, x, y, size, duration, click }: GridNote): string {
  const onCell = [0, 1, 2].includes(x) && [0, 1, 2].includes(y);
  const place = onCell ? x + 3 * y : `${fixed(x, 3)}:${fixed(y, 3)}`;
  return `${fixed(time, 3)},${place},${fixed(size, 2)},${fixed(duration, 3)},${click ? 1 : 0};`;
}

function laneIdentity({ time, lane, kind, duration, flick, path = [] }: LaneNote): string {
  const points = path.map((point) => `,${fixed(point.time, 3)}:${fixed(point.lane, 3)}`).join("");
  return `${fixed(time, 3)},${lane},${kind},${fixed(duration, 3)},${flick ?? ""}${points};`;
}

/** Prints as C's printf does: an exact tie goes to the even digit, where `toFixed` rounds away. */
function fixed(value: number, decimals: number): string {
  // A double is exactly half way only when it is an odd multiple of 2^-(decimals + 1).
  if (Math.abs(value * 2 ** (decimals + 1)) % 2 !== 1) return value.toFixed(decimals);
  const towardsZero = value.toFixed(decimals + 1).slice(0, -1);
  return Number(towardsZero.at(-1)) % 2 === 0 ? towardsZero : value.toFixed(decimals);
}

/**
 * The SHA-256, in hex, of only what is judged: charts with the same one give the same scores for
 * the same inputs. Key replays and records by it.
 */
export function playHash(song: Song, chart: Chart): string {
  checkPlayable(chart);
  const lines =
    chart.field === "grid"
      ? roundGridNotes(song, chart).map(gridAsJudged)
      : roundLaneNotes(chart)
          .filter((note) => note.kind !== "fake")
          .map(laneAsJudged);
  return digest(`rhythmkit play 1\n${fieldAsJudged(chart)}\n${lines.join("\n")}`);
}

function fieldAsJudged(chart: Chart): string {
  if (chart.field === "grid") return "grid";
  const difficulty = overallDifficultyOf(chart);
  const lanes = `${chart.lanes} lanes`;
  return difficulty === undefined ? lanes : `${lanes},difficulty ${difficulty}`;
}

function gridAsJudged({ time, duration, x, y, size, click }: GridNote): string {
  return `${time},${duration},${x},${y},${size},${click ? 1 : 0}`;
}

function laneAsJudged(note: LaneNote): string {
  const head = `${note.time},${note.lane},${note.kind}`;
  if (!isLong(note)) return note.kind === "tap" && note.flick ? `${head},flick` : head;
  const points = (note.path ?? []).map(({ time, lane }) => `,${time}:${lane}`).join("");
  return `${head},${note.duration}${points}`;
}

function digest(text: string): string {
  return bytesToHex(sha256(strToU8(text)));
}
