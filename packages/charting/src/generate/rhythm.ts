import type { Timeline } from "@rhythmkit/chart";
import { splitRuns } from "../shapes.ts";
import { modulo } from "../snap-to-beat.ts";
import type { Difficulty } from "./difficulties.ts";
import { BEATS_PER_BAR, type Candidate } from "./sounds.ts";

/** A moment to play, before it has a lane or a cell. */
export interface Hit extends Candidate {
  duration: number;
  isChord: boolean;
}

/** The claim of a bar line, a half bar and a beat. Each step off the beat has `offBeat` of the last. */
const ON_BEAT = [1.3, 1.15, 1];
/** In a bar that is quieter than this, notes keep further apart in proportion. */
const QUIET = 0.5;
const BEATS_PER_PHRASE = 4 * BEATS_PER_BAR;
/** A hold fills a pause of so many beats; a longer one is a rest in the music. */
const HELD_PAUSE = { shortest: 1.5, longest: 4 };
const HOLD_SECONDS = { shortest: 0.25, longest: 2, release: 0.2 };
/** Both feet need this long before and after a jump. */
const ROOM_FOR_CHORD = 0.16;

/**
 * The sounds that one difficulty can play, most deserving first. They compete across the whole
 * song, so taking only the first of them leaves the quiet parts to rest.
 */
export function rankSounds(candidates: Candidate[], { gap, offBeat }: Difficulty): Candidate[] {
  const claims = candidates.map(({ strength, weakness, beat }, index) => {
    const weight = ON_BEAT[weakness] ?? offBeat ** (weakness - 2);
    // Equal sounds go by their place in the phrase, so that an even pulse thins evenly.
    const tieBreak = modulo(beat, 2 * BEATS_PER_PHRASE) * 0.618;
    return { index, claim: strength * weight * (1 + 0.01 * modulo(tieBreak, 1)) };
  });
  const crowdedOut = new Set<number>();
  const ranked: Candidate[] = [];
  for (const { index } of claims.sort((a, b) => b.claim - a.claim)) {
    if (crowdedOut.has(index)) continue;
    const chosen = candidates[index] as Candidate;
    const room = gap * Math.max(QUIET / chosen.loudness, 1);
    const isNear = (at: number) =>
      Math.abs((candidates[at]?.time ?? Infinity) - chosen.time) < room;
    for (let at = index - 1; isNear(at); at--) crowdedOut.add(at);
    for (let at = index + 1; isNear(at); at++) crowdedOut.add(at);
    ranked.push(chosen);
  }
  return ranked;
}

/** Puts chosen sounds in time order, with chords on the strongest and a hold in some pauses. */
export function toHits(chosen: Candidate[], { chords }: Difficulty, timeline: Timeline): Hit[] {
  const hits = chosen
    .map((sound) => ({ ...sound, duration: 0, isChord: false }))
    .sort((a, b) => a.time - b.time);
  const following = new Map(hits.map((hit, index) => [hit, hits[index + 1]]));

  const roomy = hits.filter((hit, index) => {
    const before = hit.time - (hits[index - 1]?.time ?? -Infinity);
    const after = (hits[index + 1]?.time ?? Infinity) - hit.time;
    return hit.weakness <= 1 && Math.min(before, after) >= ROOM_FOR_CHORD;
  });
  const accent = ({ strength, weakness }: Hit) => strength * (ON_BEAT[weakness] as number);
  const accents = roomy.sort((a, b) => accent(b) - accent(a));
  for (const hit of accents.slice(0, Math.floor(chords * hits.length))) hit.isChord = true;

  const lengthOf = (hit: Hit) => holdLength(hit, following.get(hit), timeline);
  for (const phrase of splitRuns(hits, ({ beat }) => Math.floor(beat / BEATS_PER_PHRASE))) {
    const held = phrase.findLast((hit) => lengthOf(hit) > 0);
    if (held) held.duration = lengthOf(held);
  }
  return hits;
}

/** Whole beats, ending in time to reach the next note; 0 where there is no pause to fill. */
function holdLength(hit: Hit, next: Hit | undefined, timeline: Timeline): number {
  if (!next) return 0;
  const pause = next.beat - hit.beat;
  if (pause < HELD_PAUSE.shortest || pause > HELD_PAUSE.longest) return 0;
  const room = Math.min(next.time - hit.time - HOLD_SECONDS.release, HOLD_SECONDS.longest);
  for (let beats = Math.floor(pause); beats > 0; beats--) {
    const length = timeline.timeAt(hit.timingBeat + beats) - hit.time;
    if (length <= room) return length >= HOLD_SECONDS.shortest ? length : 0;
  }
  return 0;
}
