import { printable } from "../error.ts";

/** The last part of a path, with either kind of slash. `.` and `..` give an empty name. */
export function baseName(path: string): string {
  const name = path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
  return name === "." || name === ".." ? "" : name;
}

/** A file's extension in lower case without the dot, or "" when it has none. */
export function fileExtension(path: string): string {
  return /\.(\w{1,8})$/.exec(path)?.[1]?.toLowerCase() ?? "";
}

/** A file's name without its folder and extension. */
export function fileStem(path: string): string {
  return baseName(path).replace(/\.\w{1,8}$/, "");
}

/** A key for comparing names: those that fold alike are one file on Windows and macOS. */
export function foldName(name: string): string {
  return name.normalize().toLowerCase();
}

// At three bytes a character, this leaves room for a suffix within the usual 255 bytes.
const MAX_STEM_LENGTH = 72;

/** Makes any text into one file name that Windows, macOS and Linux all accept. */
export function safeFileName(text: string, fallback = "untitled"): string {
  const clean = printable(text).replace(/[<>:"/\\|?*]/g, "_");
  const stem = fileStem(clean);
  const shortened =
    stem.slice(0, MAX_STEM_LENGTH).replace(/\p{Cs}/gu, "") + clean.slice(stem.length);
  const name = shortened.replace(/^[.\s]+|[.\s]+$/g, "");
  return /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name) ? `_${name}` : name || fallback;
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

/** A path with a number before its extension, as in `a (2).ogg`. */
export function numberedFileName(path: string, number: number): string {
  const extension = baseName(path).slice(fileStem(path).length);
  return `${path.slice(0, path.length - extension.length)} (${number})${extension}`;
}

/** A safe name with a number at its end, shortened first so that `safeFileName` keeps the number. */
export function numberedName(name: string, number: number): string {
  const suffix = ` (${number})`;
  return safeFileName(name.slice(0, MAX_STEM_LENGTH - suffix.length)) + suffix;
}
