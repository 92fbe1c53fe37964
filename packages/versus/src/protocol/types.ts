/** A chart, and the terms on which everyone plays it. Only `playHash` says which chart it is. */
export interface ChartPick {
  playHash: string;
  title: string;
  artist: string;
  chartName: string;
  rules: { ruleset: string; revision: number; modifiers: string[]; rate: number };
  /** Real seconds from the start of a round to its last verdict. Results are awaited that long. */
  seconds: number;
}

/** How far a player is from being able to play the pick. */
export type Readiness =
  "looking" | "fetching" | "missing" | "other-version" | "other-rules" | "loaded" | "ready";

/** Someone with a seat in a room. */
export interface Member {
  id: number;
  /** A stranger's text: never markup. */
  name: string;
  /** False while their link is down and their seat is kept. */
  isHere: boolean;
  status: Readiness;
  /** How much of the host's song they have taken, from 0 to 1. */
  progress: number;
}

/** The result that a player says they got. */
export interface Claim {
  score: number;
  accuracy: number;
  maxCombo: number;
}

/** One player's part in a round. */
export interface Play {
  /** The id that they had as a member. */
  id: number;
  name: string;
  /** Whether they play with the judge's `touch` option. */
  touch: boolean;
  /** There once they have finished, or left without a `claim`. `count` is of their inputs. */
  end?: { count: number; claim?: Claim };
}

/** One playing of a pick. */
export interface Round {
  id: number;
  pick: ChartPick;
  /** In milliseconds on the relay's clock. */
  startsAt: number;
  plays: Play[];
}

/** All that a room's members know of it, inputs apart. */
export interface RoomView {
  host: number;
  members: Member[];
  /** Changes with each pick and each start. A status counts only for the turn that it names. */
  turn: number;
  pick?: ChartPick;
  /** The one being played, or else the last. */
  round?: Round;
}

/** Why a relay sends a client away. */
export type Farewell =
  | "other-version"
  | "no-room"
  | "room-full"
  | "relay-full"
  | "replaced"
  | "bad-message"
  | "too-fast"
  | "stopping";

/** Why a song does not come. */
export type SongRefusal = "unavailable" | "too-large";

/** A run of one play's inputs, starting at index `from`. None will follow from before `until`. */
export interface InputRun {
  round: number;
  from: number;
  /** Four whole numbers for each input. */
  inputs: number[];
  /** In song milliseconds. */
  until: number;
}

/** Part of the file that holds the picked song. */
export interface Piece {
  playHash: string;
  fileName: string;
  size: number;
  offset: number;
  /** Base64. */
  data: string;
}

/** What a client sends. docs/versus.md describes each. */
export type ClientMessage =
  | {
      type: "join";
      version: number;
      key: string;
      name: string;
      create: boolean;
      since: number;
      sent: number;
      have?: { round: number; counts: [player: number, count: number][] };
    }
  | { type: "ping"; sent: number }
  | { type: "name"; name: string }
  | { type: "status"; turn: number; status: Readiness; touch: boolean }
  | { type: "pick"; pick: ChartPick }
  | { type: "start"; turn: number }
  | ({ type: "inputs" } & InputRun)
  | { type: "end"; round: number; claim?: Claim }
  | { type: "want"; playHash: string; offset: number }
  | ({ type: "piece"; to: number } & Piece)
  | { type: "no-song"; to: number; reason: SongRefusal }
  | { type: "leave" };

/** What a relay sends. docs/versus.md describes each. */
export type RelayMessage =
  | { type: "welcome"; you: number; held: number; sent: number; now: number; room: RoomView }
  | { type: "room"; room: RoomView }
  | { type: "pong"; sent: number; now: number }
  | { type: "beat" }
  | ({ type: "inputs"; player: number } & InputRun)
  | { type: "want"; by: number; playHash: string; offset: number }
  | ({ type: "piece" } & Piece)
  | { type: "no-song"; reason: SongRefusal }
  | { type: "bye"; reason: Farewell };

/** A client's message of one type. */
export type Sent<Type extends ClientMessage["type"]> = Extract<ClientMessage, { type: Type }>;

/** A relay's message of one type. */
export type Heard<Type extends RelayMessage["type"]> = Extract<RelayMessage, { type: Type }>;

/** Whether every play of a round has ended. */
export function isOver(round: Round): boolean {
  return round.plays.every(({ end }) => end);
}
