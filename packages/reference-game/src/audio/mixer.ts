import type { Song } from "@rhythmkit/chart";

/** A song's decoded tracks, and the names of those that the browser could not decode. */
export interface Tracks {
  buffers: AudioBuffer[];
  undecodable: string[];
}

/** The game's one audio context, with a volume for music and one for hit sounds. */
export class Mixer {
  readonly context = new AudioContext({ latencyHint: "interactive" });
  readonly #music = new GainNode(this.context);
  readonly #hits = new GainNode(this.context);
  #lastHit = -Infinity;

  constructor() {
    this.#music.connect(this.context.destination);
    this.#hits.connect(this.context.destination);
    // Browsers keep a page silent until its visitor has done something.
    for (const type of ["pointerdown", "pointerup", "keydown"]) {
      addEventListener(type, () => void this.context.resume(), { capture: true });
    }
  }

  setVolumes(music: number, hits: number): void {
    // Squared, so that a slider's travel sounds even.
    this.#music.gain.value = music * music;
    this.#hits.gain.value = hits * hits;
  }

  /** Decodes the song's audio, or the chart's own, and its vocals. */
  async decode(song: Song, audio = song.audio): Promise<Tracks> {
    const tracks: Tracks = { buffers: [], undecodable: [] };
    for (const name of [audio ?? "", ...(song.vocals ?? [])]) {
      const bytes = song.assets.get(name);
      if (!bytes) continue;
      // Decoding consumes its buffer, so it gets a copy.
      await this.context.decodeAudioData(bytes.slice().buffer).then(
        (buffer) => tracks.buffers.push(buffer),
        () => tracks.undecodable.push(name),
      );
    }
    return tracks;
  }

  /** Plays tracks together from `from` seconds in, and returns a function that fades them out. */
  play(buffers: AudioBuffer[], { at = 0, from = 0, rate = 1 }): (fade?: number) => void {
    const level = new GainNode(this.context);
    level.connect(this.#music);
    const sources = buffers.map((buffer) => {
      const source = new AudioBufferSourceNode(this.context, { buffer, playbackRate: rate });
      source.connect(level);
      source.start(at, from);
      return source;
    });
    return (fade = 0.03) => {
      const now = this.context.currentTime;
      level.gain.setTargetAtTime(0, now, fade / 4);
      for (const source of sources) source.stop(now + fade);
    };
  }

  /** A beat of the count-in or the metronome. Returns a function that calls it off. */
  tick(at: number, accent = false): () => void {
    const tone = this.#blip(this.#music, at, accent ? 1320 : 880, 0.5);
    return () => tone.disconnect();
  }

  hit(): void {
    const now = this.context.currentTime;
    // A chord makes one sound.
    if (now - this.#lastHit < 0.015) return;
    this.#lastHit = now;
    this.#blip(this.#hits, now, 2200, 0.5, 500);
  }

  mine(): void {
    this.#blip(this.#hits, this.context.currentTime, 180, 1, 50);
  }

  #blip(output: AudioNode, at: number, hertz: number, gain: number, fallsTo = hertz): AudioNode {
    const start = Math.max(at, this.context.currentTime);
    const tone = new OscillatorNode(this.context, { type: "triangle" });
    const level = new GainNode(this.context, { gain });
    tone.frequency.setValueAtTime(hertz, start);
    tone.frequency.setTargetAtTime(fallsTo, start, 0.006);
    level.gain.setTargetAtTime(0, start, 0.014);
    tone.connect(level).connect(output);
    tone.start(start);
    tone.stop(start + 0.12);
    return tone;
  }
}
