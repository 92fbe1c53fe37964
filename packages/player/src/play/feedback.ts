import { lastIndexAtMost } from "@rhythmkit/chart";
import type { Mixer } from "../audio/mixer.ts";
import type { Transport } from "../audio/transport.ts";
import type { LoadedChart } from "../load.ts";
import type { Verdict } from "./verdicts.ts";

const timeOf = (note: { time: number }) => note.time;

/** What the player hears of their own playing: keysounds, hit sounds, and a voice that drops out. */
export class Feedback {
  readonly #mixer: Mixer;
  readonly #transport: Transport;
  readonly #loaded: LoadedChart;
  /** When the voice comes back without a hit. */
  #silentUntil: number | undefined;

  constructor(mixer: Mixer, transport: Transport, loaded: LoadedChart) {
    this.#mixer = mixer;
    this.#transport = transport;
    this.#loaded = loaded;
  }

  /** Call once a frame, with the verdicts that are news. */
  update(verdicts: Verdict[], time: number): void {
    for (const verdict of verdicts) {
      if (verdict.isMine) this.#mixer.mine();
      else if (verdict.state === "missed") this.#silenceVoice(time);
      else {
        this.#sound(verdict);
        this.#restoreVoice();
      }
    }
    if (time >= (this.#silentUntil ?? Infinity)) this.#restoreVoice();
  }

  #sound({ note, grade, isFirst }: Verdict): void {
    const { chart, sounds } = this.#loaded;
    const keysounds = chart.notes[note]?.sounds?.filter(({ file }) => sounds.has(file)) ?? [];
    if (grade && keysounds.length === 0) this.#mixer.hit();
    if (!isFirst) return;
    const { rate } = this.#transport.clock;
    for (const { file, volume } of keysounds) {
      this.#mixer.play(sounds.get(file) as AudioBuffer, { rate, volume });
    }
  }

  #silenceVoice(time: number): void {
    const { song, chart } = this.#loaded;
    const { vocals = [], playerVocals = [] } = song;
    // Where both voices share a track, the opponent must be heard whatever the player does.
    const isShared = vocals.every((name) => playerVocals.includes(name));
    const theirs = (isShared && chart.field === "lanes" && chart.opponent) || [];
    this.#silentUntil = theirs[lastIndexAtMost(theirs, time, timeOf) + 1]?.time ?? Infinity;
    this.#transport.mute(playerVocals, true);
  }

  #restoreVoice(): void {
    if (this.#silentUntil === undefined) return;
    this.#silentUntil = undefined;
    this.#transport.mute(this.#loaded.song.playerVocals ?? [], false);
  }
}
