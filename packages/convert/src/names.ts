import { baseName, fileExtension } from "@rhythmkit/chart/format";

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
