import type { Farewell, Member, RelayMessage } from "../protocol/types.ts";

/** A client's connection, as a room sees it. */
export interface Line {
  send(message: RelayMessage): void;
  /** With a reason the client is told not to come back. */
  hangUp(reason?: Farewell): void;
}

/** A member, with what the others are not told. */
export interface Seat extends Omit<Member, "isHere"> {
  /** Whoever shows it gets the seat back. */
  readonly key: string;
  /** When its client first dialled, which tells a second page from the same one dialling again. */
  since?: number;
  line?: Line;
  droppedAt: number;
  touch: boolean;
  /** How many inputs of each play of the round they have been sent. */
  sent: Map<number, number>;
  /** The piece that they are waiting for. */
  wants?: { offset: number; askedAt: number };
}

export function createSeat(id: number, key: string): Seat {
  const start = { status: "looking", progress: 0, touch: false, droppedAt: 0 } as const;
  return { id, key, name: "", sent: new Map(), ...start };
}

export function memberOf({ id, name, line, status, progress }: Seat): Member {
  return { id, name, isHere: line !== undefined, status, progress };
}
