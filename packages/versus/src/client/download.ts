import { fromBase64 } from "@exodus/bytes/base64.js";
import { RELAY_LIMITS, WAITS } from "../protocol/limits.ts";
import type { ClientMessage, Piece, SongRefusal } from "../protocol/types.ts";

/** A song as one file, which the receiver reads as it would any stranger's. */
export interface SongFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** The song, or why it did not come. `cancelled` is for another pick, or the end of the match. */
export type Fetched = { file: SongFile } | { failure: SongRefusal | "stalled" | "cancelled" };

/** Forty pieces a second keep well within a relay's rate. */
const ASK_EVERY_MS = 25;
const ASK_AGAIN_MS = 3000;

/** Takes a song a piece at a time, so that it comes no faster than this client can listen. */
export class Download {
  readonly playHash: string;
  readonly result: Promise<Fetched>;
  isDone = false;
  #settle: (fetched: Fetched) => void = () => {};
  #file: (SongFile & { host: number }) | undefined;
  #offset = 0;
  #askedAt = -Infinity;
  #isWaiting = false;
  #stallsAt: number | undefined;

  constructor(playHash: string) {
    this.playHash = playHash;
    this.result = new Promise((resolve) => {
      this.#settle = resolve;
    });
  }

  finish(fetched: Fetched): void {
    this.isDone = true;
    this.#file = undefined;
    this.#settle(fetched);
  }

  /** For as long as the relay holds songs back, which is no fault of the host's. */
  rest(): void {
    this.#stallsAt = undefined;
  }

  /** The next message that is due, if any. */
  next(now: number): ClientMessage | undefined {
    this.#stallsAt ??= now + WAITS.piece;
    if (now > this.#stallsAt) this.finish({ failure: "stalled" });
    const wait = this.#isWaiting ? ASK_AGAIN_MS : ASK_EVERY_MS;
    if (this.isDone || now - this.#askedAt < wait) return undefined;
    this.#askedAt = now;
    this.#isWaiting = true;
    return { type: "want", playHash: this.playHash, offset: this.#offset };
  }

  take(piece: Piece, host: number): void {
    const { playHash, fileName: name, size, offset } = piece;
    if (this.isDone || playHash !== this.playHash || offset !== this.#offset) return;
    this.#isWaiting = false;
    this.rest();
    const data = decode(piece.data);
    const isTooLarge = size > RELAY_LIMITS.songBytes;
    if (isTooLarge || !data || offset + data.length > size) {
      this.finish({ failure: isTooLarge ? "too-large" : "unavailable" });
      return;
    }

    if (offset === 0) this.#file = { name, bytes: new Uint8Array(size), host };
    const file = this.#file;
    // A new host has another file, which must be taken from its start.
    if (file?.host !== host || file.bytes.length !== size) {
      this.#offset = 0;
      return;
    }
    file.bytes.set(data, offset);
    this.#offset += data.length;
    if (this.#offset === size) this.finish({ file: { name: file.name, bytes: file.bytes } });
  }
}

function decode(base64: string): Uint8Array | undefined {
  try {
    return fromBase64(base64);
  } catch {
    return undefined;
  }
}
