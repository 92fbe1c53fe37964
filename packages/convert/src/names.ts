import { baseName, fileExtension } from "@rhythmkit/chart";

/** Names that fold alike are one file on Windows and macOS, where most songs are made. */
export function foldName(name: string): string {
  return name.normalize().toLowerCase();
}

/** A path up to and including its last slash. */
export function folderOf(path: string): string {
  return path.slice(0, path.length - baseName(path).length);
}

const KINDS = {
  audio: ["ogg", "mp3", "wav", "oga", "flac", "opus", "m4a"],
  picture: ["png", "jpg", "jpeg", "gif", "webp", "bmp"],
  video: ["ogv", "mp4", "webm", "avi", "mpg", "mpeg", "mkv", "mov", "wmv", "flv", "m4v"],
};

/** What a file holds, by its extension, if it is sound, a picture or video. */
export function mediaKind(path: string): keyof typeof KINDS | undefined {
  const extension = fileExtension(path);
  return (["audio", "picture", "video"] as const).find((kind) => KINDS[kind].includes(extension));
}

/** Hands out names that differ from each other even where letter case does not count. */
export class UniqueNames {
  /** For each name that is taken, the last number that was added to it. */
  readonly #taken = new Map<string, number>();
  readonly #numbered: (name: string, number: number) => string;

  /** `numbered` spells a name with a number, from 2 up. */
  constructor(numbered: (name: string, number: number) => string) {
    this.#numbered = numbered;
  }

  /** Takes the wish itself if it is free, or else the wish with the next free number. */
  claim(wish: string): string {
    let name = wish;
    let number = this.#taken.get(foldName(wish)) ?? 1;
    while (this.#taken.has(foldName(name))) name = this.#numbered(wish, ++number);
    this.#taken.set(foldName(name), 1).set(foldName(wish), number);
    return name;
  }
}
