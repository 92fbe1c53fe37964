import { createHash } from "node:crypto";
import { basename } from "node:path";
import { createSong, createTiming } from "@rhythmkit/chart";
import { fileStem, type SongWriter } from "@rhythmkit/chart/format";
import { generateCharts } from "@rhythmkit/charting";
import { decodeAudio, durationOf, findTempo, listen } from "@rhythmkit/media";
import { readFile } from "./disk.ts";
import { CommandError, EXIT } from "./exit.ts";

/** The flags that shape a generated song. */
export interface ComposeFlags {
  lanes?: number;
  bpm?: number;
  offset?: number;
  seed?: string;
}

/**
 * Makes a song of an audio file, for one game. Its times are those of the decoded sound, since
 * writing allows for how the game starts an MP3.
 */
export async function composeSong(path: string, writer: SongWriter, flags: ComposeFlags) {
  const bytes = readFile(path);
  const pcm = await decodeAudio(bytes);
  const length = durationOf(pcm);
  if (Math.abs(flags.offset ?? 0) > length) {
    const message = `--offset: ${flags.offset} s is outside the audio; for milliseconds, add "ms"`;
    throw new CommandError(message, EXIT.usage);
  }
  const heard = listen(pcm);
  const found = findTempo(heard, { bpm: flags.bpm });
  const isGiven = flags.bpm !== undefined && flags.offset !== undefined;
  const tempo = {
    bpm: found.bpm,
    firstBeat: flags.offset ?? found.firstBeat,
    confidence: isGiven ? 1 : found.confidence,
  };

  const timing = createTiming(tempo.bpm, { start: tempo.firstBeat });
  const { lanes, seed } = flags;
  const field = lanes ? "lanes" : writer.format.fields[0];
  const charts = generateCharts(
    { onsets: heard.onsets, timing, length },
    { field, lanes, style: writer.gridStyle, seed },
  );
  // A game with a scale of its own gets its levels on writing.
  const keepsLevels = writer.holds.includes("level") && !writer.levelFor;
  if (!keepsLevels) for (const chart of charts) delete chart.level;
  const audio = basename(path);
  const assets = new Map([[audio, bytes]]);
  return {
    song: createSong({ ...namesOf(audio, bytes), bpm: tempo.bpm, audio, assets, charts }),
    tempo,
  };
}

/** The id holds a hash of the audio, so that two files named `song.mp3` do not replace each other. */
function namesOf(file: string, bytes: Uint8Array) {
  const stem = fileStem(file);
  const [, artist = "", title = stem] = /^(.+?) - (.+)$/.exec(stem) ?? [];
  const words = title.toLowerCase().match(/[a-z0-9]+/g) ?? ["song"];
  const hash = createHash("sha256").update(bytes).digest("hex").slice(0, 8);
  return { id: [...words.slice(0, 6), hash].join("-"), title, artist };
}
