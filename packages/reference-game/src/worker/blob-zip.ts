import { ZipWriter } from "@rhythmkit/zip";

/** A zip that grows as blobs, which a browser moves to disk, so that it need not fit in memory. */
export class BlobZip {
  readonly #parts: Blob[] = [];
  readonly #pieces: BlobPart[] = [];
  readonly #paths = new Set<string>();
  readonly #writer = new ZipWriter((piece) => this.#pieces.push(piece));

  /** Adds files. A path that is there already is passed over: the songs of a mod share some. */
  async add(files: Iterable<readonly [string, Uint8Array]>, folder = ""): Promise<void> {
    for (const [path, bytes] of files) {
      if (!this.#paths.has(folder + path)) this.#writer.add(folder + path, bytes);
      this.#paths.add(folder + path);
    }
    const part = new Blob(this.#pieces.splice(0));
    this.#parts.push(part);
    // A browser tells that it had no room for a blob only when the blob is read.
    await part
      .slice(-1)
      .arrayBuffer()
      .catch(() => {
        throw new Error("The browser has no room for so large a zip. Convert it in parts.");
      });
  }

  finish(): Blob {
    this.#writer.finish();
    return new Blob([...this.#parts, ...this.#pieces], { type: "application/zip" });
  }
}
