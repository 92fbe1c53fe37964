import { fileExtension, mediaKind } from "@rhythmkit/chart/format";
import type { Failure } from "@rhythmkit/convert";
import { h } from "./dom.ts";
import { REPLAY_EXTENSION } from "./replays.ts";

const DAMAGED = "The file is damaged, or was not downloaded whole. Try another copy.";
const MISTAKEN = "The chart has a mistake in it, and cannot be used until that is mended.";

const REASONS: Record<string, string> = {
  "wrong-format": "This holds no chart that the game can read.",
  "unsupported-version": "This is a version of its format that the game cannot read.",
  truncated: DAMAGED,
  "invalid-zip": "The zip cannot be opened here. Unpack it, and use its folder.",
  "invalid-json": MISTAKEN,
  "invalid-value": MISTAKEN,
  "limit-exceeded": "This is larger than the game will take.",
  "missing-file": "A file that the song needs could not be opened.",
};

const UNUSED = {
  audio:
    "No chart that came with this audio is named like it. To give it to a song, choose the song and press Correct.",
  picture: "No chart that came with this picture names it.",
  video: "No chart that came with this video names it.",
};

/** What went wrong in a player's words, and the reader's own for someone who will mend the file. */
function explain({ path, error: { code, message } }: Failure): [string, string?] {
  if (code === "other-archive") return [message];
  if (code !== "wrong-format") return [REASONS[code] ?? "The song could not be used.", message];
  const kind = mediaKind(path);
  if (kind) return [UNUSED[kind]];
  const isReplay = `.${fileExtension(path)}` === REPLAY_EXTENSION;
  return [isReplay ? "This is a replay. Open it by itself." : (REASONS[code] as string)];
}

export function failureList(failures: Failure[]): HTMLElement {
  const items = failures.map((failure) => {
    const [reason, detail] = explain(failure);
    return h("div", {}, h("h4", {}, failure.path), h("p", {}, reason), h("small", {}, detail));
  });
  return h("div", "report failed", items);
}
