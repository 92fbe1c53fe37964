import { unexpected } from "../error.ts";
import { checkSong, checkSongLists } from "../format/checks.ts";
import { moveTime } from "../format/moves.ts";
import { tidy } from "../format/numbers.ts";
import type { Chart, Song, SongEvent, Timing } from "../model.ts";
import { atTimes } from "./beats.ts";
import { withExactInverse } from "./exact-inverse.ts";
import { recordMove } from "./record.ts";
import { mapShared, mapSides } from "./selection.ts";

type Linear = { rate: number; shift: number };

/**
 * Makes everything later against the audio: notes, timing, samples, events and hints. The preview
 * and the length are places in the audio, so they stay.
 */
export function shiftSong(song: Song, seconds: number): Song {
  checkSong(song);
  if (!Number.isFinite(seconds)) {
    throw unexpected("a finite number", seconds, "seconds", "invalid-option");
  }
  return seconds === 0 ? { ...song } : moveSong(song, { rate: 1, shift: seconds });
}

/**
 * Fits a song to its audio played `rate` times as fast. Beats stay, and tempos and every time
 * follow. The audio itself is left as it is.
 */
export function scaleSong(song: Song, rate: number): Song {
  checkSong(song);
  if (!(Number.isFinite(rate) && rate > 0)) {
    throw unexpected("a number above 0", rate, "rate", "invalid-option");
  }
  return rate === 1 ? { ...song } : moveSong(song, { rate, shift: 0 });
}

function moveSong(song: Song, move: Linear): Song {
  checkSongLists(song);
  const { rate } = move;
  // Charts that share a timing go on sharing one.
  const timings = new Map<Timing, Timing>();
  for (const { timing } of song.charts) {
    if (timing && !timings.has(timing)) timings.set(timing, moveTiming(timing, move));
  }
  const moved: Song = {
    ...song,
    charts: song.charts.map((chart) => moveChart(chart, move, timings)),
    events: moveAll(song.events, move),
    hints: moveAll(song.hints, move),
  };
  if (rate !== 1) {
    moved.bpm = tidy(song.bpm * rate);
    moved.events = mapShared(moved.events, (event) => scaleEvent(event, rate));
    if (song.previewStart) moved.previewStart = tidy(song.previewStart / rate);
    if (song.length) moved.length = tidy(song.length / rate);
  }
  return withExactInverse(song, recordMove(moved, move));
}

function moveChart(chart: Chart, move: Linear, timings: Map<Timing, Timing>): Chart {
  const time = moveTime(move);
  const moved = mapSides(chart, (notes) =>
    notes.map((note) => {
      const copy = atTimes(note, time);
      // The difference of two rounded times would not be the same length to the last bit.
      if (move.rate === 1) copy.duration = note.duration;
      return copy;
    }),
  );
  if (chart.samples) moved.samples = moveAll(chart.samples, move);
  if (chart.timing) moved.timing = timings.get(chart.timing);
  return withExactInverse(chart, recordMove(moved, move));
}

function moveAll<Item extends { time: number }>(items: Item[], move: Linear): Item[] {
  const time = moveTime(move);
  return mapShared(items, (item) => ({ ...item, time: time(item.time) }));
}

function moveTiming(timing: Timing, move: Linear): Timing {
  const { rate } = move;
  const start = moveTime(move)(timing.start);
  if (rate === 1) return { ...timing, start };
  const shorten = (pause: Timing["stops"][number]) => ({
    ...pause,
    seconds: tidy(pause.seconds / rate),
  });
  return {
    ...timing,
    start,
    tempos: timing.tempos.map((tempo) => ({ ...tempo, bpm: tidy(tempo.bpm * rate) })),
    stops: mapShared(timing.stops, shorten),
    delays: mapShared(timing.delays, shorten),
    speeds: mapShared(timing.speeds, (speed) =>
      speed.unit === "seconds" ? { ...speed, ramp: tidy(speed.ramp / rate) } : speed,
    ),
  };
}

function scaleEvent(event: SongEvent, rate: number): SongEvent {
  if ("fade" in event) return { ...event, fade: tidy(event.fade / rate) };
  return "hold" in event ? { ...event, hold: tidy(event.hold / rate) } : event;
}
