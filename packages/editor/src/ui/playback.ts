import { type Chart, endTime, namedFiles } from "@rhythmkit/chart";
import type { Track as HeardTrack } from "@rhythmkit/media";
import {
  type LoadedChart,
  loadChart,
  type Playing,
  type Track,
  Transport,
} from "@rhythmkit/player";
import type { State } from "../model/state.ts";
import type { Host } from "./host.ts";

const SCRUB_SECONDS = 0.09;
/** A song without music can be charted this far past its last note. */
const ROOM_SECONDS = 30;
/** The end is looked for among these, which spares each edit a pass over a long chart. */
const LAST_NOTES = 1000;

/** With `"playhead"`, nothing else has changed. */
export type OnChange = (only?: "playhead") => void;

type Media = Omit<LoadedChart, "song" | "chart">;

/** The music as the listening job takes it, in the chart's time. */
export const toHear = (tracks: Pick<Track, "buffer" | "delay">[]): HeardTrack[] =>
  tracks.map(({ buffer, delay }) => {
    const { sampleRate, numberOfChannels: length } = buffer;
    const channels = Array.from({ length }, (_, index) => buffer.getChannelData(index));
    return { audio: { sampleRate, channels }, time: delay };
  });

/** The playhead, and the sound at it. */
export class Playback {
  time = 0;
  media: Media = { tracks: [], sounds: new Map(), pictures: new Map(), undecodable: [] };
  /** Settles when `media` is that of the latest state. */
  loading: Promise<void> = Promise.resolve();
  isLoading = false;
  #rate = 1;
  #state: State;
  #notesEnd = 0;
  #files = "";
  #transport: Transport | undefined;
  #scrubbed: Playing[] = [];
  readonly #host: Host;
  readonly #onChange: OnChange;

  constructor(host: Host, state: State, onChange: OnChange) {
    this.#host = host;
    this.#state = state;
    this.#onChange = onChange;
    this.follow(state);
    host.signal.addEventListener("abort", () => this.#transport?.stop());
  }

  get isPlaying(): boolean {
    return this.#transport !== undefined;
  }

  get rate(): number {
    return this.#rate;
  }

  set rate(rate: number) {
    this.#rate = rate;
    this.#restart();
  }

  get start(): number {
    return Math.min(0, this.#state.timing.start, this.#state.chart.notes[0]?.time ?? 0);
  }

  get end(): number {
    const ends = this.media.tracks.map(({ buffer, delay }) => buffer.duration + delay);
    if (ends.length > 0) return Math.max(this.#notesEnd, ...ends);
    return Math.max(this.#notesEnd + ROOM_SECONDS, this.isLoading ? this.time + ROOM_SECONDS : 0);
  }

  /** The chart as it is played here: always with the beats that the timeline shows. */
  get loaded(): LoadedChart {
    const { song, chart, timing } = this.#state;
    return { ...this.media, song, chart: { ...chart, timing } as Chart };
  }

  get playOptions() {
    const { chart } = this.#state;
    return this.#host.options.playOptions?.(chart.field === "lanes" ? chart.lanes : 0) ?? {};
  }

  /** Takes in an edit. Files are decoded again only when they have changed. */
  follow(state: State): void {
    const { song, chart } = state;
    const before = this.#state;
    this.#state = state;
    this.#notesEnd = endTime(chart.notes.slice(-LAST_NOTES));
    this.#transport?.revise(this.loaded);
    const files = JSON.stringify([song.audio, namedFiles({ ...song, charts: [chart] })]);
    if (files === this.#files && song.assets === before.song.assets) return;
    this.#files = files;
    const loading = loadChart(song, chart, this.#host).then((media) => {
      if (this.loading !== loading || this.#host.signal.aborted) return;
      this.media = media;
      this.isLoading = false;
      const [unread] = media.undecodable;
      if (unread) this.#host.say(`This browser cannot open “${unread}”, so it is left out here.`);
      this.#restart();
    });
    this.loading = loading;
    this.isLoading = true;
  }

  play(): void {
    this.#transport?.stop();
    if (this.time >= this.end) this.time = this.start;
    const options = { rate: this.#rate, offset: this.playOptions.offset };
    this.#transport = new Transport(this.#host.mixer, this.loaded, options);
    this.#transport.start(this.time);
    this.#onChange();
  }

  pause(): void {
    this.#transport?.stop();
    this.#transport = undefined;
    this.#onChange();
  }

  seek(time: number): void {
    this.time = Math.max(this.start, Math.min(time, this.end));
    if (this.isPlaying) this.play();
    else this.#onChange("playhead");
  }

  /** Seeks, and lets a moment of the music be heard. */
  scrub(time: number): void {
    const from = this.time;
    this.seek(time);
    if (this.isPlaying || this.time === from) return;
    for (const sound of this.#scrubbed) sound.stop();
    const heard = this.media.tracks.filter(({ delay }) => this.time >= delay);
    const sounds = heard.map(({ buffer, delay }) => {
      return this.#host.mixer.play(buffer, { from: this.time - delay });
    });
    this.#scrubbed = sounds;
    setTimeout(() => {
      for (const sound of sounds.splice(0)) sound.stop();
    }, SCRUB_SECONDS * 1000);
  }

  /** Call once a frame. */
  update(stamp: number, sounds: { metronome: boolean; noteTicks: boolean }): void {
    if (!this.#transport) return;
    this.#transport.metronome = sounds.metronome;
    this.#transport.noteSounds = sounds.noteTicks;
    this.time = this.#transport.update(stamp);
    if (this.time >= this.end) this.pause();
  }

  #restart(): void {
    if (this.isPlaying) this.play();
    else this.#onChange();
  }
}
