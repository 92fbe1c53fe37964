/** When and how to play a sound. */
export interface Cue {
  /** The audio context's time at which to start. Defaults to now. */
  at?: number;
  /** Seconds into the sound. */
  from?: number;
  rate?: number;
  volume?: number;
}

/** A sound that is playing, or waiting to. */
export interface Playing {
  /** Silences it or brings it back, while it plays on. */
  mute(isMuted: boolean): void;
  /** Ends it, over `fade` seconds. */
  stop(fade?: number): void;
}

/** One audio context, with a volume for music and one for hit sounds. A page needs only one. */
export class Mixer {
  readonly context = new AudioContext({ latencyHint: "interactive" });
  readonly #music = new GainNode(this.context);
  readonly #hits = new GainNode(this.context);
  readonly #open = new AbortController();
  #lastHit = -Infinity;

  constructor() {
    this.#music.connect(this.context.destination);
    this.#hits.connect(this.context.destination);
    this.setVolumes(0.8, 0.6);
    // Browsers keep a page silent until its visitor has done something.
    const { signal } = this.#open;
    for (const type of ["pointerdown", "pointerup", "keydown"]) {
      addEventListener(type, () => void this.context.resume(), { capture: true, signal });
    }
  }

  /** Each is from 0 to 1. Keysounds and samples count as music. */
  setVolumes(music: number, hits: number): void {
    // Squared, so that a slider's travel sounds even.
    this.#music.gain.value = music * music;
    this.#hits.gain.value = hits * hits;
  }

  /** Rejects when the browser cannot decode the file. */
  decode(bytes: Uint8Array): Promise<AudioBuffer> {
    // Decoding consumes its buffer, so it gets a copy.
    return this.context.decodeAudioData(new Uint8Array(bytes).buffer);
  }

  play(buffer: AudioBuffer, { at = 0, from = 0, rate = 1, volume = 1 }: Cue = {}): Playing {
    const { context } = this;
    const level = new GainNode(context, { gain: volume });
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: rate });
    source.connect(level).connect(this.#music);
    source.start(at, from);
    return {
      mute: (isMuted) =>
        level.gain.setTargetAtTime(isMuted ? 0 : volume, context.currentTime, 0.005),
      stop(fade = 0.03) {
        level.gain.setTargetAtTime(0, context.currentTime, fade / 4);
        source.stop(context.currentTime + fade);
      },
    };
  }

  /** A beat of a count-in or a metronome, at the context's time `at`. */
  tick(at: number, accent = false): Pick<Playing, "stop"> {
    return this.#blip(this.#music, at, accent ? 1320 : 880, 0.5);
  }

  /** The sound of a note that has none of its own. A chord makes one. */
  hit(at = this.context.currentTime): Pick<Playing, "stop"> | undefined {
    if (Math.abs(at - this.#lastHit) < 0.015) return undefined;
    this.#lastHit = at;
    return this.#blip(this.#hits, at, 2200, 0.5, 500);
  }

  mine(): void {
    this.#blip(this.#hits, this.context.currentTime, 180, 1, 50);
  }

  /** Gives the audio device back. Nothing can be played afterwards. */
  close(): void {
    this.#open.abort();
    void this.context.close();
  }

  #blip(output: AudioNode, at: number, hertz: number, gain: number, fallsTo = hertz) {
    const start = Math.max(at, this.context.currentTime);
    const tone = new OscillatorNode(this.context, { type: "triangle" });
    const level = new GainNode(this.context, { gain });
    tone.frequency.setValueAtTime(hertz, start);
    tone.frequency.setTargetAtTime(fallsTo, start, 0.006);
    level.gain.setTargetAtTime(0, start, 0.014);
    tone.connect(level).connect(output);
    tone.start(start);
    tone.stop(start + 0.12);
    return { stop: () => tone.disconnect() };
  }
}
