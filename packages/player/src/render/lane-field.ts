import type { LaneChart, LaneNote } from "@rhythmkit/chart";
import { mainTempo } from "../clock/tempo.ts";
import type { Box } from "../geometry.ts";
import { drawBurst, drawGrade } from "./effects.ts";
import type { Frame, PlayState, ViewContext } from "./frame.ts";
import { centreOf, LaneTrack, laneAt, type TrackLayout } from "./lane-track.ts";
import { fill, stroke, write } from "./paint.ts";
import { beatScroll, type Scroll, STEADY_SCROLL } from "./scroll.ts";

/** How a lane chart is shown. */
export interface LaneOptions {
  /** Fields a second, at the chart's main tempo and at any rate. Defaults to 1. */
  scrollSpeed?: number;
  /** What to write under each lane. */
  keyLabels?: readonly string[];
}

const MOST_BEAT_LINES = 24;

/** Draws notes falling down the player's lanes, and down the opponent's. */
export class LaneField {
  readonly #context: ViewContext;
  readonly #notes: readonly LaneNote[];
  readonly #options: LaneOptions;
  readonly #scroll: Scroll;
  readonly #player: LaneTrack;
  readonly #opponent: LaneTrack;

  constructor(context: ViewContext, chart: LaneChart, options: LaneOptions) {
    const { ruleset, beats, song } = context;
    const { timing, notes, lanes, opponent = [], opponentLanes = lanes } = chart;
    this.#context = context;
    this.#notes = notes;
    this.#options = options;
    this.#scroll =
      ruleset.looks.scroll === "beats" && timing
        ? beatScroll(timing, beats, mainTempo(song, chart))
        : STEADY_SCROLL;
    this.#player = new LaneTrack(context, notes, lanes, 1);
    this.#opponent = new LaneTrack(context, opponent, opponentLanes, 0.7);
  }

  /** Where the player's lanes and notes are at a time. */
  layoutAt(box: Box, time: number): TrackLayout {
    const laneWidth = box.width / this.#player.lanes;
    const size = Math.min(laneWidth * 0.9, box.height * 0.17, 88);
    const line = box.y + box.height - Math.max(box.height * 0.14, size * 0.5 + 30);
    return { box, laneWidth, size, line, yOf: this.#fall(line, line - box.y, time) };
  }

  draw(frame: Frame): void {
    const { layout, time, play } = frame;
    const { pen } = this.#context;
    const mine = this.layoutAt(layout.field, time);
    if (layout.opponent) this.#drawOpponent(frame, layout.opponent, mine);

    this.#drawBed(frame, mine, 1);
    for (let lane = 0; lane < this.#player.lanes; lane++) this.#drawKey(frame, mine, lane);
    this.#player.drawNotes(frame, mine, (_, index) => play?.verdicts.states.get(index));
    pen.restore();
    if (play) this.#drawVerdicts(play, time, mine);
  }

  #fall(line: number, height: number, time: number): TrackLayout["yOf"] {
    const speed = (this.#options.scrollSpeed ?? 1) / this.#context.rate;
    const stretch = height * speed * this.#scroll.spacingAt(time);
    const now = this.#scroll.positionOf(time);
    return (at, beat) => line - (this.#scroll.positionOf(at, beat) - now) * stretch;
  }

  #drawOpponent(frame: Frame, box: Box, mine: TrackLayout): void {
    const { time } = frame;
    const track = this.#opponent;
    const laneWidth = box.width / track.lanes;
    const size = Math.min(laneWidth * 0.9, mine.size);
    const line = Math.min(mine.line, box.y + box.height - size * 0.65);
    // Short lanes are a small copy of the player's, so that their notes are spaced alike.
    const height = (mine.line - mine.box.y) * (line === mine.line ? 1 : size / mine.size);
    const layout = { box, laneWidth, size, line, yOf: this.#fall(line, height, time) };
    this.#drawBed(frame, layout, 0.5);
    for (let lane = 0; lane < track.lanes; lane++) track.drawReceptor(frame, layout, lane, false);
    track.drawNotes(frame, layout, (note) => {
      if (time < note.time) return undefined;
      return time < note.time + note.duration ? "holding" : "hit";
    });
    this.#context.pen.restore();
  }

  /** Also keeps what follows inside the lanes, until the pen is restored. */
  #drawBed({ time, pulse }: Frame, { box, yOf }: TrackLayout, opacity: number): void {
    const { pen, skin, beats } = this.#context;
    pen.beginPath();
    pen.rect(box.x, box.y - 1, box.width, box.height + 2);
    fill(pen, skin.dark, 0.74 * opacity);
    stroke(pen, skin.light, 2, (0.18 + pulse * 0.3) * opacity);
    pen.save();
    pen.clip();

    const first = Math.floor(beats.beatAt(time));
    for (let beat = first; beat < first + MOST_BEAT_LINES; beat++) {
      const y = yOf(beats.timeAt(beat), beat);
      if (y < box.y) break;
      pen.beginPath();
      pen.rect(box.x, y, box.width, 1);
      fill(pen, skin.light, (beat % 4 === 0 ? 0.18 : 0.07) * opacity);
    }
  }

  #drawKey(frame: Frame, layout: TrackLayout, lane: number): void {
    const { pen, skin, reduceFlashes } = this.#context;
    const { play } = frame;
    const { box, laneWidth, line, size } = layout;
    const x = centreOf(lane, layout);
    const isDown = play?.isDown?.(lane) ?? play?.judge.isDown(lane) ?? false;
    if (isDown && !reduceFlashes) {
      const beam = pen.createLinearGradient(0, line, 0, line - (line - box.y) * 0.6);
      beam.addColorStop(0, skin.light);
      beam.addColorStop(1, "transparent");
      pen.globalAlpha = 0.16;
      pen.fillStyle = beam;
      pen.fillRect(x - laneWidth / 2, box.y, laneWidth, box.height);
    }
    this.#player.drawReceptor(frame, layout, lane, isDown);

    const rivals = play?.rivals ?? [];
    const share = (size * 0.7) / rivals.length;
    for (const [place, { judge, colour }] of rivals.entries()) {
      pen.beginPath();
      pen.rect(x - size * 0.35 + place * share, box.y + box.height - 8, share - 1, 5);
      fill(pen, colour, judge.isDown(lane) ? 1 : 0.15);
    }
    pen.globalAlpha = 0.6;
    pen.fillStyle = skin.light;
    const label = this.#options.keyLabels?.[lane] ?? "";
    write(pen, skin, label, { x, y: line + size * 0.5 + 14 }, Math.min(14, laneWidth * 0.4));
  }

  #drawVerdicts({ verdicts }: PlayState, time: number, layout: TrackLayout): void {
    const context = this.#context;
    const { pen, skin, ruleset } = context;
    const { box, line, size } = layout;
    for (const verdict of verdicts.recent) {
      const lane = laneAt(this.#notes[verdict.note] as LaneNote, verdict.time);
      drawBurst(context, verdict, time, { x: centreOf(lane, layout), y: line }, size * 0.42);
    }
    const latest = verdicts.recent.findLast(({ grade }) => grade);
    if (!latest) return;
    const at = { x: box.x + box.width / 2, y: box.y + (line - box.y) * 0.62 };
    drawGrade(context, latest, time, at, 26);
    const { grade, error } = latest;
    if (error && grade !== ruleset.grades[0] && time - latest.time < 0.4) {
      pen.fillStyle = skin.light;
      write(pen, skin, error < 0 ? "early" : "late", { x: at.x, y: at.y + 18 }, 13);
    }
  }
}
