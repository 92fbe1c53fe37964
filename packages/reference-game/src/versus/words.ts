import { listRulesets } from "@rhythmkit/judge-core";
import type { ChartPick, Ending, Member, Readiness } from "@rhythmkit/versus";
import { dotted } from "../screens/format.ts";

export const ENDINGS: Record<Ending, string> = {
  unreachable: "The relay cannot be reached. It may have stopped, or your network may be down.",
  stopping: "The relay has stopped.",
  "no-room": "This room has closed, or its link was cut short. Ask for a new one.",
  "room-full": "This room already has eight players.",
  "relay-full": "The relay is full. Try again in a while.",
  "other-version": "This game and the relay are of different versions.",
  replaced: "You have opened this match in another tab.",
  "bad-message": "This game and the relay did not understand each other.",
  "too-fast": "The relay found this page too talkative.",
  left: "You have left the match.",
};

export const SONG_FAILURES = {
  unavailable: "The host cannot send this song. Ask for its file, and add it to your songs.",
  "too-large": "The relay will not pass a song of this size. Ask for its file instead.",
  stalled: "The host has stopped sending the song.",
  cancelled: "The song did not arrive.",
};

const STATUSES: Record<Readiness, string> = {
  looking: "Loading",
  fetching: "Getting the song",
  missing: "Lacks the song",
  "other-version": "Has another version",
  "other-rules": "Lacks these rules",
  loaded: "Not ready",
  ready: "Ready",
};

export const nameOf = ({ id, name }: { id: number; name: string }) => name.trim() || `Player ${id}`;

/** Beside a cursor, where a long name would cover the notes. */
export function tagOf(name: string): string {
  const letters = [...name];
  return letters.length > 9 ? `${letters.slice(0, 8).join("")}…` : name;
}

export function statusOf({ status, progress }: Member): string {
  const share = status === "fetching" ? ` ${Math.round(progress * 100)}%` : "";
  return STATUSES[status] + share;
}

export function termsOf({ chartName, rules }: ChartPick): string {
  const ruleset = listRulesets().find(({ name }) => name === rules.ruleset);
  const modifiers = rules.modifiers.map(
    (name) => ruleset?.modifiers.find((each) => each.name === name)?.label ?? name,
  );
  const label = ruleset ? `${ruleset.label} (${ruleset.field})` : rules.ruleset;
  return dotted(chartName, label, ...modifiers, rules.rate !== 1 && `${rules.rate}×`);
}
