import type { RelayLimits } from "../protocol/limits.ts";
import type { Sent, SongRefusal } from "../protocol/types.ts";
import type { Seat } from "./seat.ts";

/** Progress is told in this many steps, since each is a message to everyone. */
const PROGRESS_STEPS = 20;
/** A guest has one question open at a time, or it could bury the host in its own answers. */
const ASK_AGAIN_MS = 2000;

/** Passes a song from host to guest. It holds none of it, and passes only what was asked for. */
export class Courier {
  readonly #largest: number;
  #bytesLeft: number;
  #unanswered = 0;

  constructor({ songBytes, songBytesPerRoom }: RelayLimits) {
    this.#largest = songBytes;
    this.#bytesLeft = songBytesPerRoom;
  }

  ask(guest: Seat, host: Seat, { playHash, offset }: Sent<"want">, now: number): void {
    if (guest.wants && now - guest.wants.askedAt < ASK_AGAIN_MS) return;
    guest.wants = { offset, askedAt: now };
    if (guest === host) this.refuse(guest, "unavailable");
    else if (this.#largest === 0 || this.#bytesLeft <= 0) this.refuse(guest, "too-large");
    else if (host.line) {
      this.#unanswered++;
      host.line.send({ type: "want", by: guest.id, playHash, offset });
    }
  }

  /** Says whether the host owed a piece. It did even if its guest has gone since. */
  deliver(guest: Seat | undefined, { to: _to, ...piece }: Sent<"piece">): boolean {
    if (this.#unanswered === 0) return false;
    const bytes = (piece.data.length / 4) * 3;
    this.#unanswered--;
    if (piece.size <= this.#largest) this.#bytesLeft -= bytes;
    if (guest?.wants?.offset !== piece.offset) return true;

    if (piece.size > this.#largest) this.refuse(guest, "too-large");
    else {
      const end = piece.offset + bytes;
      // A host may claim a size of 0, which must not be divided by.
      const share = end < piece.size ? end / piece.size : 1;
      guest.wants = undefined;
      guest.progress = Math.floor(share * PROGRESS_STEPS) / PROGRESS_STEPS;
      guest.line?.send(piece);
    }
    return true;
  }

  refuse(guest: Seat, reason: SongRefusal): void {
    if (guest.wants === undefined) return;
    guest.wants = undefined;
    guest.line?.send({ type: "no-song", reason });
  }
}
