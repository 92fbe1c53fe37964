import { clamp } from "@rhythmkit/chart/format";
import type { Track } from "@rhythmkit/player";
import { type Geometry, GUTTER, HEADER, RULER } from "./geometry.ts";

const BINS_PER_SECOND = 1000;

/** For each bin, its highest sample and its mean square. */
interface Levels {
  peaks: Float32Array;
  powers: Float32Array;
}

const measured = new WeakMap<AudioBuffer, Levels>();

function measure(buffer: AudioBuffer): Levels {
  const left = buffer.getChannelData(0);
  const right = buffer.getChannelData(Math.min(1, buffer.numberOfChannels - 1));
  const perBin = buffer.sampleRate / BINS_PER_SECOND;
  const peaks = new Float32Array(Math.floor(left.length / perBin));
  const powers = new Float32Array(peaks.length);
  for (let bin = 0; bin < peaks.length; bin++) {
    let peak = 0;
    let sum = 0;
    const end = Math.floor((bin + 1) * perBin);
    for (let index = Math.floor(bin * perBin); index < end; index++) {
      const sample = ((left[index] as number) + (right[index] as number)) / 2;
      peak = Math.max(peak, Math.abs(sample));
      sum += sample * sample;
    }
    peaks[bin] = peak;
    powers[bin] = sum / perBin;
  }
  return { peaks, powers };
}

/** Draws the peaks faintly and the loudness over them, since loud music's peaks are one block. */
export function drawWaveform(pen: CanvasRenderingContext2D, at: Geometry, track: Track): void {
  const levels = measured.get(track.buffer) ?? measure(track.buffer);
  measured.set(track.buffer, levels);
  const { peaks, powers } = levels;
  const middle = (RULER + HEADER) / 2;
  const reach = (HEADER - RULER) / 2 - 1;
  // Columns keep their bins as they scroll, or the picture would shimmer.
  const origin = Math.round(at.xOf(track.delay));
  const binAt = (x: number) => Math.floor(((x - origin) / at.pixelsPerSecond) * BINS_PER_SECOND);
  const [outer, inner] = [new Path2D(), new Path2D()];
  for (let x = Math.max(GUTTER, origin); x < at.size.width && binAt(x) < peaks.length; x++) {
    const first = binAt(x);
    const end = clamp(binAt(x + 1), first + 1, peaks.length);
    let peak = 0;
    let power = 0;
    for (let bin = first; bin < end; bin++) {
      peak = Math.max(peak, peaks[bin] as number);
      power += (powers[bin] as number) / (end - first);
    }
    const [high, loud] = [Math.min(peak, 1) * reach, Math.min(Math.sqrt(power), 1) * reach];
    outer.rect(x, middle - high, 1, 2 * high + 0.5);
    inner.rect(x, middle - loud, 1, 2 * loud);
  }
  pen.fillStyle = "#5ee7ff40";
  pen.fill(outer);
  pen.fillStyle = "#5ee7ffb0";
  pen.fill(inner);
}
