import { ChartError, DEFAULT_LIMITS } from "@rhythmkit/chart";
import { baseName, decodeText, fileExtension, type Probe } from "@rhythmkit/chart/format";
import { isZip, openZip, type RangedFile, type ZipOptions } from "@rhythmkit/zip";

const SIGNATURE_BYTES = 16;

/** The ways to a file's contents. */
interface Access {
  load(): Uint8Array;
  /** For a file that is better read in parts. */
  ranged?(): RangedFile | undefined;
  /** The limits under which a zip is listed. */
  limits?: ZipOptions["limits"];
}

/** Keeps what it has loaded until it is told to forget, since every reader asks for the same. */
export class FileProbe implements Probe {
  readonly path: string;
  readonly name: string;
  readonly extension: string;
  /** Known once `entries` has been asked. */
  isDamagedZip = false;
  readonly #access: Access;
  #head: Uint8Array | undefined;
  #signature: string | undefined;
  #bytes: Uint8Array | undefined;
  #text: string | undefined;
  #entries: string[] | undefined;

  constructor(path: string, access: Access) {
    this.path = path;
    this.name = baseName(path);
    this.extension = fileExtension(path);
    this.#access = access;
  }

  signature(): string {
    this.#signature ??= String.fromCharCode(...this.#start());
    return this.#signature;
  }

  /** A copy, which does not keep the whole file in memory. */
  #start(): Uint8Array {
    if (!this.#head) {
      const bytes = this.#access.ranged?.()?.slice(0, SIGNATURE_BYTES) ?? this.bytes();
      this.#head = Uint8Array.from(bytes.subarray(0, SIGNATURE_BYTES));
    }
    return this.#head;
  }

  isZip(): boolean {
    return isZip(this.#start());
  }

  bytes(): Uint8Array {
    this.#bytes ??= this.#access.load();
    return this.#bytes;
  }

  /** What `openZip` takes, with no more of the file in memory than has to be. */
  zipInput(): RangedFile | Uint8Array {
    return this.#access.ranged?.() ?? this.bytes();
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
      this.#entries ??= openZip(this.zipInput(), { limits: this.#access.limits }).paths;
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
