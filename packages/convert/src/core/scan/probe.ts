import { ChartError, DEFAULT_LIMITS } from "@rhythmkit/chart";
import { baseName, decodeText, fileExtension, type Probe } from "@rhythmkit/chart/format";
import { openZip } from "@rhythmkit/zip";

const SIGNATURE_BYTES = 16;

/** Keeps what it has loaded until it is told to forget, since every reader asks for the same. */
export class FileProbe implements Probe {
  readonly path: string;
  readonly name: string;
  readonly extension: string;
  /** Known once `entries` has been asked. */
  isDamagedZip = false;
  readonly #load: () => Uint8Array;
  #bytes: Uint8Array | undefined;
  #text: string | undefined;
  #entries: string[] | undefined;

  constructor(path: string, load: () => Uint8Array) {
    this.path = path;
    this.name = baseName(path);
    this.extension = fileExtension(path);
    this.#load = load;
  }

  signature(): string {
    return String.fromCharCode(...this.bytes().subarray(0, SIGNATURE_BYTES));
  }

  isZip(): boolean {
    return ["PK\x03\x04", "PK\x05\x06"].includes(this.signature().slice(0, 4));
  }

  bytes(): Uint8Array {
    this.#bytes ??= this.#load();
    return this.#bytes;
  }

  text(): string {
    this.#text ??= this.isZip()
      ? ""
      : decodeText(this.bytes().subarray(0, DEFAULT_LIMITS.textBytes)).trimStart();
    return this.#text;
  }

  entries(): string[] | undefined {
    if (!this.isZip()) return undefined;
    try {
      this.#entries ??= openZip(this.bytes()).paths;
    } catch (error) {
      // Whoever opens it for its songs will say what is wrong with it.
      if (!(error instanceof ChartError)) throw error;
      this.isDamagedZip = true;
      this.#entries = [];
    }
    return this.#entries;
  }

  forget(): void {
    this.#bytes = undefined;
    this.#text = undefined;
  }
}
