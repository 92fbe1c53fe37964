import { decodeText, numberedFileName, UniqueNames } from "@rhythmkit/chart/format";

/** Stands for bytes that are not text in the encoding that was tried. */
export const UNDECODABLE = "\ufffd";

const SLASH = 0x2f;
const BACKSLASH = 0x5c;

/**
 * Decodes names that hold bytes which are not text. Any two such files or folders may come out
 * alike, so the later one gets a number.
 */
export class DamagedNames {
  readonly #byBytes = new Map<string, string>();
  readonly #unique = new UniqueNames(numberedFileName);

  decode(name: Uint8Array, encoding: string | undefined): string {
    // Where slashes part the folders, a backslash is the second byte of a character, as in 表.
    const separator = name.includes(SLASH) ? SLASH : BACKSLASH;
    let path = "";
    for (let start = 0; start <= name.length; ) {
      const found = name.indexOf(separator, start);
      const end = found < 0 ? name.length : found;
      path = this.#append(start === 0 ? "" : `${path}/`, name.subarray(start, end), encoding);
      start = end + 1;
    }
    return path;
  }

  #append(folder: string, bytes: Uint8Array, encoding: string | undefined): string {
    const text = decodeText(bytes, { encoding });
    if (!text.includes(UNDECODABLE)) return folder + text;
    const key = folder + bytes.join();
    const path =
      this.#byBytes.get(key) ??
      this.#unique.claim(folder + text.replaceAll(`${UNDECODABLE}\\`, UNDECODABLE.repeat(2)));
    this.#byBytes.set(key, path);
    return path;
  }
}
