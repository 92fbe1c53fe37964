import type { RelayLimits } from "../protocol/limits.ts";
import type { Sent, SongRefusal } from "../protocol/types.ts";
import type { Seat } from "./seat.ts";

/** Progress is told in this many steps, since each is a message to everyone. */
const PROGRESS_STEPS = 20;

/** Passes a song from host to guest. It holds none of it, and passes only what was asked for. */
export class Courier {
  readonly #largest: number;
  #bytesLeft: number;

  constructor({ songBytes, songBytesPerRoom }: RelayLimits) {
    this.#largest = songBytes;
    this.#bytesLeft = songBytesPerRoom;
  }

  ask(guest: Seat, host: Seat, { playHash, offset }: Sent<"want">): void {
    guest.wants = offset;
    if (guest === host) this.refuse(guest, "unavailable");
    else if (this.#largest === 0 || this.#bytesLeft <= 0) this.refuse(guest, "too-large");
    else host.line?.send({ type: "want", by: guest.id, playHash, offset });
  }

  /** Says whether the piece had been asked for. */
  deliver(guest: Seat, { to: _to, ...piece }: Sent<"piece">): boolean {
    if (guest.wants !== piece.offset) return false;
    if (piece.size > this.#largest) {
      this.refuse(guest, "too-large");
      return true;
    }
    const bytes = (piece.data.length / 4) * 3;
    const share = Math.min((piece.offset + bytes) / piece.size, 1);
    this.#bytesLeft -= bytes;
    guest.wants = undefined;
    guest.progress = Math.floor(share * PROGRESS_STEPS) / PROGRESS_STEPS;
    guest.line?.send(piece);
    return true;
  }

  refuse(guest: Seat, reason: SongRefusal): void {
    if (guest.wants === undefined) return;
    guest.wants = undefined;
    guest.line?.send({ type: "no-song", reason });
  }
}
