import { toBase64 } from "@exodus/bytes/base64.js";
import { PROTOCOL_LIMITS, RELAY_LIMITS } from "../protocol/limits.ts";
import { fitText } from "../protocol/parse.ts";
import type { ClientMessage, Heard } from "../protocol/types.ts";
import type { SongFile } from "./download.ts";

/** Makes the file that holds the chart with this `playHash`, or gives nothing if it cannot. */
export type ShareSong = (playHash: string) => Promise<SongFile | undefined>;

/** The host's side of a song's transfer. The file is made once, when it is first wanted. */
export class Upload {
  readonly #share: ShareSong | undefined;
  #offer: { playHash: string; file: Promise<SongFile | undefined> } | undefined;
  /** Guests whose answer is being made. They ask again meanwhile, and need only one. */
  readonly #waiting = new Set<number>();

  constructor(share: ShareSong | undefined) {
    this.#share = share;
  }

  async answer({ by: to, playHash, offset }: Heard<"want">): Promise<ClientMessage | undefined> {
    if (this.#waiting.has(to)) return undefined;
    if (this.#offer?.playHash !== playHash) this.#offer = { playHash, file: this.#make(playHash) };
    this.#waiting.add(to);
    const file = await this.#offer.file;
    this.#waiting.delete(to);

    if (!file?.bytes.length) {
      this.#offer = undefined;
      return { type: "no-song", to, reason: "unavailable" };
    }
    const size = file.bytes.length;
    if (size > RELAY_LIMITS.songBytes) return { type: "no-song", to, reason: "too-large" };
    if (offset >= size) return { type: "no-song", to, reason: "unavailable" };
    const data = toBase64(file.bytes.subarray(offset, offset + PROTOCOL_LIMITS.pieceBytes));
    const fileName = fitText(file.name, PROTOCOL_LIMITS.textLength);
    return { type: "piece", to, playHash, fileName, size, offset, data };
  }

  /** Whatever goes wrong, the guest must get an answer. */
  async #make(playHash: string): Promise<SongFile | undefined> {
    return this.#share?.(playHash).catch(() => undefined);
  }
}
