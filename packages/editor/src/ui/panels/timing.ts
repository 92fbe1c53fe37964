import type { Timing } from "@rhythmkit/chart";
import { tidy } from "@rhythmkit/chart/format";
import {
  addTap,
  type RetimeOptions,
  scaleBeats,
  setTiming,
  tappedTempo,
  withFirstTempo,
} from "../../model/timing.ts";
import { button, checkbox, menuField, numberField, row, section } from "../controls.ts";
import { type Child, h } from "../dom.ts";
import { hear, tempoNews } from "../listening.ts";
import type { Workspace } from "../workspace.ts";
import { changesSection } from "./timing-changes.ts";

const KEEPS = [
  ["keep-beats", "Move with their beats"],
  ["keep-times", "Stay at their times"],
] as const;

/** Gives the function that draws the panel, which remembers its taps and choices. */
export function timingPanel(work: Workspace): () => Child {
  const { playback } = work;
  // Notes that were made without beats were laid on the music by ear, and should stay there.
  const options: RetimeOptions = { keep: work.state.chart.timing ? "keep-beats" : "keep-times" };
  let taps: number[] = [];
  let isListening = false;

  const edit = (label: string, change: (timing: Timing) => Timing, keep = options.keep) => {
    work.tempoNews = "";
    work.edit(label, (state) => setTiming(state, change(state.timing), { ...options, keep }));
  };
  const setTempo = (bpm: number) => edit("Tempo", (timing) => withFirstTempo(timing, bpm));
  const setStart = (start: number) =>
    edit("Offset", (timing) => ({ ...timing, start: tidy(start) }));
  const scale = (factor: number) =>
    edit("Tempo", (timing) => scaleBeats(timing, factor), "keep-times");
  const choose = (changes: Partial<RetimeOptions>) => {
    Object.assign(options, changes);
    work.refresh();
  };

  function tap(stamp: number): void {
    taps = addTap(taps, (stamp / 1000) * (playback.isPlaying ? playback.rate : 1));
    work.refresh();
  }

  async function find(bpm?: number): Promise<void> {
    isListening = true;
    work.refresh();
    await work.host.attempt(async () => {
      const found = await hear(work, bpm);
      const start = Math.round(found.firstBeat * 1000) / 1000;
      edit("Tempo", (timing) => ({ ...withFirstTempo(timing, found.bpm), start }));
      work.tempoNews = tempoNews(found);
    });
    isListening = false;
    work.refresh();
  }

  return () => {
    const { timing, song } = work.state;
    const bpm = timing.tempos[0]?.bpm ?? song.bpm;
    const tapped = Math.round(tappedTempo(taps) ?? 0);
    const disabled = isListening || playback.media.tracks.length === 0;
    const useTaps = () => {
      taps = [];
      return disabled ? setTempo(tapped) : find(tapped);
    };
    const nudge = (label: string, seconds: number) =>
      button(label, () => setStart(timing.start + seconds));
    // A tap counts when the finger lands, and a key's click has no press before it.
    const tapper = h(
      "button",
      {
        type: "button",
        title: "Tap on each beat, eight times or more",
        onpointerdown: ({ timeStamp }) => tap(timeStamp),
        onclick: ({ detail, timeStamp }) => void (detail === 0 && tap(timeStamp)),
      },
      "Tap",
    );
    return [
      section(
        "Tempo",
        h("p", { className: "news", ariaLive: "polite" }, work.tempoNews),
        row(
          numberField("Beats a minute", bpm, setTempo, { min: 1 }),
          button("Halve", () => scale(0.5)),
          button("Double", () => scale(2)),
        ),
        row(
          tapper,
          button(tapped ? `Use ${tapped} BPM` : "Use taps", useTaps, { disabled: !tapped }),
          button(isListening ? "Listening…" : "Find from the music", () => find(), { disabled }),
        ),
      ),
      section(
        "Offset",
        row(
          numberField("First beat, seconds", timing.start, setStart, { min: -3600, max: 3600 }),
          button("At the playhead", () => setStart(playback.time)),
          nudge("+½ beat", 30 / bpm),
        ),
        row(
          nudge("−10 ms", -0.01),
          nudge("−1 ms", -0.001),
          nudge("+1 ms", 0.001),
          nudge("+10 ms", 0.01),
        ),
      ),
      row(
        menuField("When the timing changes, notes", KEEPS, options.keep, (keep) =>
          choose({ keep }),
        ),
        song.charts.length > 1 &&
          checkbox("This chart alone", options.alone ?? false, (alone) => choose({ alone })),
      ),
      changesSection(work, edit),
    ];
  };
}
