import type { LaneChart, LaneNote } from "@rhythmkit/chart";
import type { Judge } from "@rhythmkit/judge-core";
import { drawBurst, drawGrade } from "./effects.ts";
import { drawShape } from "./lane-shapes.ts";
import { centreOf, LaneTrack, laneAt, type TrackLayout } from "./lane-track.ts";
import { COLOURS, clamp, fill, type Point, stroke, write } from "./paint.ts";
import { beatScroll, type Scroll, STEADY_SCROLL } from "./scroll.ts";
import type { Frame, ViewContext } from "./view.ts";

const LANE_COLOURS = [COLOURS.violet, COLOURS.cyan, COLOURS.mint, COLOURS.red];
/** By the part of a beat that a note is on, as StepMania players expect. */
const BEAT_COLOURS: [number, string][] = [
  [1, COLOURS.red],
  [2, COLOURS.cyan],
  [3, COLOURS.violet],
  [4, COLOURS.gold],
];
const MOST_BEAT_LINES = 24;

/** The lane under a pixel. The outer lanes reach to the edges of the screen. */
export const laneUnder = ({ x }: Point, box: DOMRect, lanes: number) =>
  clamp(Math.floor(((x - box.x) / box.width) * lanes), 0, lanes - 1);

/** Draws notes falling down lanes, with the opponent's lanes to their left. */
export class LaneField {
  readonly #context: ViewContext;
  readonly #judge: Judge<LaneNote>;
  readonly #lanes: number;
  readonly #labels: string[];
  readonly #speed: number;
  readonly #hasArrows: boolean;
  readonly #scroll: Scroll;
  readonly #player: LaneTrack;
  readonly #opponent: LaneTrack | undefined;

  /** `labels` name the keys, and `speed` is in screens a second. */
  constructor(context: ViewContext, chart: LaneChart, labels: string[], speed: number) {
    const { stage, session } = context;
    const judge = session.player.judge as Judge<LaneNote>;
    const timing = ["fnf", "twx"].includes(judge.ruleset.name) ? undefined : chart.timing;
    const hasArrows = judge.ruleset.name !== "twx" && (chart.lanes === 4 || chart.lanes === 8);
    this.#context = context;
    this.#judge = judge;
    this.#lanes = chart.lanes;
    this.#labels = labels;
    this.#speed = speed;
    this.#hasArrows = hasArrows;
    this.#scroll = timing ? beatScroll(timing, stage.beats, stage.song.bpm) : STEADY_SCROLL;

    const colourOf = (note: LaneNote) => {
      if (timing) return beatColour(note.beat ?? stage.beats.beatAt(note.time));
      if (hasArrows) return LANE_COLOURS[note.lane % 4] as string;
      return note.flick ? COLOURS.gold : note.duration > 0 ? COLOURS.mint : COLOURS.cyan;
    };
    const style = { hasArrows, colourOf };
    this.#player = new LaneTrack(judge.notes, {
      ...style,
      opacity: 1,
      stateOf: (_, index) => session.verdicts.states.get(index),
    });
    this.#opponent = chart.opponent?.length
      ? new LaneTrack(chart.opponent, {
          ...style,
          opacity: 0.6,
          stateOf: ({ time, duration }) =>
            session.time < time ? undefined : session.time < time + duration ? "holding" : "hit",
        })
      : undefined;
  }

  draw(frame: Frame): void {
    const { pen, box, time } = frame;
    const laneWidth = box.width / this.#lanes;
    const size = Math.min(laneWidth * 0.9, box.height * 0.15, 88);
    const line = box.bottom - Math.max(box.height * 0.14, size * 0.5 + 30);
    const now = this.#scroll.positionOf(time);
    const stretch = line * this.#speed * this.#scroll.spacingAt(time);
    const yOf = (at: number, beat?: number) =>
      line - (this.#scroll.positionOf(at, beat) - now) * stretch;
    const layout = { left: box.x, laneWidth, size, line, height: box.bottom, yOf };

    if (this.#opponent) {
      const width = Math.min(box.width * 0.7, box.x * 0.84);
      const scale = width / box.width;
      const left = box.x - width - Math.min(48, box.x * 0.08);
      const side = { ...layout, left, laneWidth: laneWidth * scale, size: size * scale };
      this.#drawBed(frame, side, 0.5);
      for (let lane = 0; lane < this.#lanes; lane++) this.#drawReceptor(frame, side, lane, false);
      this.#opponent.draw(pen, time, side);
    }
    this.#drawBed(frame, layout, 1);
    for (let lane = 0; lane < this.#lanes; lane++) this.#drawKey(frame, layout, lane);
    this.#player.draw(pen, time, layout);
    this.#drawVerdicts(frame, layout);
  }

  #drawBed({ pen, time, pulse }: Frame, layout: TrackLayout, opacity: number): void {
    const { left, height, yOf } = layout;
    const width = layout.laneWidth * this.#lanes;
    pen.beginPath();
    pen.rect(left, -40, width, height + 80);
    fill(pen, COLOURS.ink, 0.7 * opacity);
    stroke(pen, "white", 2, (0.18 + pulse * 0.3) * opacity);

    const { beats } = this.#context.stage;
    const first = Math.floor(beats.beatAt(time));
    for (let beat = first; beat < first + MOST_BEAT_LINES; beat++) {
      const y = yOf(beats.timeAt(beat), beat);
      if (y < 0) break;
      pen.beginPath();
      pen.rect(left, y, width, 1);
      fill(pen, "white", (beat % 4 === 0 ? 0.18 : 0.07) * opacity);
    }
  }

  #drawReceptor({ pen, pulse }: Frame, layout: TrackLayout, lane: number, isDown: boolean): void {
    drawShape(
      pen,
      { x: centreOf(lane, layout), y: layout.line },
      layout.size * (isDown ? 0.9 : 1),
      {
        arrow: this.#hasArrows ? lane : undefined,
        inside: isDown ? "#ffffff66" : undefined,
        edge: "white",
        opacity: isDown ? 1 : 0.35 + pulse * 0.25,
      },
    );
  }

  #drawKey(frame: Frame, layout: TrackLayout, lane: number): void {
    const { pen } = frame;
    const { controls, rival, transport } = this.#context.session;
    const { laneWidth, line, size } = layout;
    const x = centreOf(lane, layout);
    const isResting = transport.clock.waitAt(performance.now()) > 0;
    const isDown = isResting ? controls.isHeld(lane) : this.#judge.isDown(lane);
    if (isDown) {
      const beam = pen.createLinearGradient(0, line, 0, line * 0.4);
      beam.addColorStop(0, "#ffffff24");
      beam.addColorStop(1, "#ffffff00");
      pen.globalAlpha = 1;
      pen.fillStyle = beam;
      pen.fillRect(x - laneWidth / 2, 0, laneWidth, layout.height);
    }
    this.#drawReceptor(frame, layout, lane, isDown);
    if (rival) {
      pen.beginPath();
      pen.rect(x - size * 0.35, layout.height - 10, size * 0.7, 5);
      fill(pen, COLOURS.gold, rival.judge.isDown(lane) ? 1 : 0.15);
    }
    pen.globalAlpha = 0.6;
    pen.fillStyle = "white";
    write(pen, this.#labels[lane] ?? "", x, line + size * 0.5 + 16, Math.min(14, laneWidth * 0.4));
  }

  #drawVerdicts({ pen, box, time }: Frame, layout: TrackLayout): void {
    const { session, comfort } = this.#context;
    const { ruleset } = this.#judge;
    const effects = session.verdicts.recent.map((verdict) => {
      return { pen, verdict, age: time - verdict.time, comfort, ruleset };
    });
    for (const effect of effects) {
      const lane = laneAt(this.#judge.notes[effect.verdict.note] as LaneNote, effect.verdict.time);
      drawBurst(effect, { x: centreOf(lane, layout), y: layout.line }, layout.size * 0.42);
    }
    const latest = effects.findLast(({ verdict }) => verdict.grade);
    if (!latest) return;
    const at = { x: box.x + box.width / 2, y: layout.line * 0.62 };
    drawGrade(latest, at, 26);
    const { grade, error } = latest.verdict;
    if (error && grade !== ruleset.grades[0] && latest.age < 0.4) {
      pen.fillStyle = "white";
      write(pen, error < 0 ? "early" : "late", at.x, at.y + 18, 13);
    }
  }
}

function beatColour(beat: number): string {
  const fits = (parts: number) => Math.abs(beat - Math.round(beat * parts) / parts) < 0.01;
  return BEAT_COLOURS.find(([parts]) => fits(parts))?.[1] ?? COLOURS.mint;
}
