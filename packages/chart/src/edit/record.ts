import { editsOf } from "../format/edit-mapping.ts";
import type { Edits, Flip, Move } from "../model.ts";
import { isAlike } from "./alike.ts";

type Owner = { edits?: Edits };

/** A copy with one more move on its record. Moves of one kind merge, and opposite ones cancel. */
export function recordMove<Edited extends Owner>(owner: Edited, move: Move): Edited {
  const { moves, flips } = editsOf(owner);
  const last = moves.at(-1);
  const merged = last && merge(last, move);
  const all = merged ? [...moves.slice(0, -1), merged] : [...moves, move];
  return withRecord(owner, all.filter(changesAnything), flips);
}

/** A copy with these reflections on its record. One that is there already comes off. */
export function recordFlips<Edited extends Owner>(owner: Edited, added: Flip[]): Edited {
  const { moves, flips } = editsOf(owner);
  const odd = [...flips, ...added].filter((flip) => flips.includes(flip) !== added.includes(flip));
  return withRecord(owner, moves, odd.sort());
}

function merge(first: Move, second: Move): Move | undefined {
  if ("rate" in first && "rate" in second) {
    return { rate: first.rate * second.rate, shift: first.shift / second.rate + second.shift };
  }
  if ("keep" in first && "keep" in second && first.keep === second.keep) {
    return { ...second, from: first.from };
  }
  return undefined;
}

function changesAnything(move: Move): boolean {
  return "rate" in move ? !isAlike(move, { rate: 1, shift: 0 }) : !isAlike(move.from, move.to);
}

function withRecord<Edited extends Owner>(owner: Edited, moves: Move[], flips: Flip[]): Edited {
  const { edits: _, ...rest } = owner;
  if (moves.length + flips.length === 0) return rest as Edited;
  const edits = { ...(moves.length > 0 && { moves }), ...(flips.length > 0 && { flips }) };
  return { ...owner, edits };
}
