import { type Chart, ChartError, type Song } from "@rhythmkit/chart";
import { FORMATS, type FormatId, indexCharts, readSongs, writeSong } from "@rhythmkit/convert";
import type { SongFile } from "@rhythmkit/versus";
import { writeZip } from "@rhythmkit/zip";

/**
 * Writes a song for a guest to import. The library keeps songs and not their files, so this looks
 * for a format that gives the picked chart back exactly, and tries the song's own first.
 */
export function* shareSong({ song, playHash }: { song: Song; playHash: string }) {
  const isOwn = (id: FormatId) => Number(id === (song.source?.writer ?? song.source?.format));
  const formats = FORMATS.map(({ id }) => id).sort((a, b) => isOwn(b) - isOwn(a));
  // A video is most of a song's size, and no part of the match.
  const light = { ...song, video: undefined };
  const picked = indexCharts([song]).find(playHash);
  if (!picked) return;
  let lesser: SongFile | undefined;
  for (const charts of [song.charts, [picked.chart]]) {
    for (const format of formats) {
      const copy = copyThatKeeps(playHash, { ...light, charts }, format);
      lesser ??= copy?.file;
      if (!copy || !isAsFull(copy.found, picked)) continue;
      yield copy.file;
      return;
    }
  }
  if (lesser) yield lesser;
}

type Picked = { song: Song; chart: Chart };

/** Whether a copy has the voices and the opponent too. */
function isAsFull(copy: Picked, original: Picked): boolean {
  const sizes = ({ song, chart }: Picked) => [
    (song.vocals ?? []).filter((name) => song.assets.has(name)).length,
    (chart.field === "lanes" && chart.opponent?.length) || 0,
  ];
  return sizes(copy).join() === sizes(original).join();
}

const hasSound = ({ audio, charts, assets }: Song) =>
  [audio, ...charts.map((chart) => chart.audio)].some((name = "") => assets.has(name));

function copyThatKeeps(playHash: string, song: Song, format: FormatId) {
  try {
    const { files } = writeSong(song, format);
    const [first] = files;
    const [name, bytes] = first && files.size === 1 ? first : ["song.zip", writeZip(files)];
    const { songs } = readSongs(new Map([[name, bytes]]));
    const found = indexCharts(songs.map((each) => each.song)).find(playHash);
    if (!found || hasSound(found.song) !== hasSound(song)) return undefined;
    return { found, file: { name, bytes: new Uint8Array(bytes) } };
  } catch (error) {
    if (error instanceof ChartError) return undefined;
    throw error;
  }
}
