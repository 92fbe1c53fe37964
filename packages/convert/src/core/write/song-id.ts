import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { type Song, spellingsOf } from "@rhythmkit/chart";
import { encodeText } from "@rhythmkit/chart/format";

const LONGEST_SLUG = 40;
const HASH_BYTES = 4;

/**
 * The id for a game that keeps one song for each. An id that came from a file's name, such as
 * "song", gives way to one made from the song itself, which is the same in every run.
 */
export function lastingId(song: Song): string {
  if (song.id !== song.source?.defaultId) return song.id;
  const hash = sha256
    .create()
    .update(encodeText(JSON.stringify([song.title, song.subtitle, song.artist])));
  for (const { notes } of song.charts) {
    const places = notes.map(
      (note) => `${Math.round(note.time * 1000)}:${"lane" in note ? note.lane : [note.x, note.y]}`,
    );
    hash.update(encodeText(`${places.join(" ")}\n`));
  }
  const title = spellingsOf(song, "title")?.romanised ?? song.title;
  const words = title
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ["song"];
  const slug = words.join("-").slice(0, LONGEST_SLUG).replace(/-$/, "");
  return `${slug}-${bytesToHex(hash.digest().subarray(0, HASH_BYTES))}`;
}
