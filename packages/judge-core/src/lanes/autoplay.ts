import { ChartError, lastIndexAtMost } from "@rhythmkit/chart";
import { MAX_INPUTS } from "../inputs.ts";
import { NEVER } from "../play/agenda.ts";
import type { Input } from "../types.ts";
import type { LaneTarget } from "./lane.ts";
import type { LanePlay } from "./lane-play.ts";
import type { LaneRules } from "./rules.ts";

/** How long a key stays down for a tap, in milliseconds, when nothing needs it sooner. */
const TAP_LENGTH = 40;
const LONG_AGO = Number.NEGATIVE_INFINITY;

/** At one time a key is pressed, then lifted, and is then up for a mine. */
function turnOf({ note }: LaneTarget): number {
  if (note.kind === "mine") return 2;
  return note.kind === "lift" ? 1 : 0;
}

/** The inputs that play the notes of `play` as well as they can be played. */
export function autoplayLanes({ targets, rules, lanes }: LanePlay): Input[] {
  const byLane = Array.from({ length: lanes }, (): LaneTarget[] => []);
  for (const target of targets) {
    const isHarmless = target.note.kind === "mine" && rules.mines.areIgnored;
    if (!isHarmless) byLane[target.note.lane]?.push(target);
  }
  checkRolls(byLane, rules.holds.rollWindow);
  const inputs: Input[] = [];
  for (const [lane, own] of byLane.entries()) {
    own.sort((a, b) => a.time - b.time || turnOf(a) - turnOf(b));
    new Finger(lane, own, rules, inputs).play();
  }
  return inputs.sort((a, b) => a.time - b.time);
}

/** Only rolls can make a small chart need a great many inputs. */
function checkRolls(byLane: LaneTarget[][], window = NEVER): void {
  let rolling = 0;
  for (const targets of byLane) {
    let until = LONG_AGO;
    for (const { note, time, end } of targets) {
      if (note.kind !== "roll" || end <= until) continue;
      rolling += end - Math.max(time, until);
      until = end;
    }
  }
  const needed = 2 * Math.floor(rolling / window);
  if (needed <= MAX_INPUTS) return;
  const message = `Expected rolls that take at most ${MAX_INPUTS} inputs to play, got ${needed}`;
  throw new ChartError("limit-exceeded", message);
}

/** Plays one lane. A slide is held on the key of its head. */
class Finger {
  private isDown = false;
  /** The time of the last input. */
  private now = LONG_AGO;
  /** The time of the last note or mine that was dealt with. */
  private passed = LONG_AGO;
  private pressedAt = LONG_AGO;
  private struckAt = LONG_AGO;
  private holdUntil = LONG_AGO;
  private rollUntil = LONG_AGO;
  /** The notes still to press and to lift, the next one last. */
  private readonly presses: LaneTarget[];
  private readonly lifts: LaneTarget[];
  private readonly mines: LaneTarget[];

  constructor(
    private readonly lane: number,
    private readonly targets: LaneTarget[],
    private readonly rules: LaneRules,
    private readonly inputs: Input[],
  ) {
    this.presses = targets.filter((target) => turnOf(target) === 0).reverse();
    this.lifts = targets.filter(({ note }) => note.kind === "lift").reverse();
    this.mines = targets.filter(({ note }) => note.kind === "mine");
  }

  play(): void {
    const { firesWhenNear, window } = this.rules.mines;
    for (const target of this.targets) {
      const isMine = target.note.kind === "mine";
      const time = isMine && firesWhenNear ? Math.max(target.time - window, this.now) : target.time;
      this.sustain(time);
      if (isMine) this.dodge(time);
      else if (target.note.kind === "lift") this.lift(target);
      else this.hit(target);
      this.passed = target.time;
    }
    this.sustain(NEVER);
  }

  private hit({ time, end, note }: LaneTarget): void {
    const isStacked = this.rules.joinsStacks && time === this.struckAt;
    if (!isStacked) this.press(time);
    this.struckAt = time;
    this.presses.pop();
    if (note.kind === "roll" && this.rules.holds.rollWindow) {
      this.rollUntil = Math.max(this.rollUntil, end);
    } else if (end > time) {
      this.holdUntil = Math.max(this.holdUntil, end);
    }
  }

  private lift({ time }: LaneTarget): void {
    const lead = Math.max(time - TAP_LENGTH, this.now, this.passed);
    if (!this.isDown && this.isSafe(lead)) this.send("press", lead);
    this.send("release", time);
    this.lifts.pop();
  }

  private dodge(time: number): void {
    const { firesWhenHeld, firesWhenNear } = this.rules.mines;
    if (this.isDown && (firesWhenHeld || firesWhenNear)) this.send("release", time);
  }

  /** Keeps rolls and interrupted holds alive up to `limit`, and lets go when nothing needs the key. */
  private sustain(limit: number): void {
    for (let time = this.refillTime(); time < limit; time = this.refillTime()) this.press(time);
    this.releaseBy(limit, false);
  }

  /** The last time for the press that a roll, or a hold whose key is up, needs next. */
  private deadline(): number {
    if (this.rules.releases) return NEVER;
    const { window, rollWindow = 0 } = this.rules.holds;
    const forRoll = this.pressedAt + rollWindow;
    const forHold = this.now + window;
    return Math.min(
      forRoll < this.rollUntil ? forRoll : NEVER,
      !this.isDown && forHold < this.holdUntil ? forHold : NEVER,
    );
  }

  /** The last safe time for that press, unless the next note will do or there is none. */
  private refillTime(): number {
    const deadline = this.deadline();
    if (deadline >= this.nextPress()) return NEVER;
    const earliest = Math.max(this.now, this.pressedAt + 1, this.passed);
    for (let time = deadline; time >= earliest; time--) if (this.isSafe(time)) return time;
    return NEVER;
  }

  private nextPress(): number {
    return this.presses.at(-1)?.time ?? NEVER;
  }

  private press(time: number): void {
    this.releaseBy(time, true);
    this.send("press", time);
  }

  /** Lets go when the key is no longer needed, if that is by `limit` or it must be pressed again. */
  private releaseBy(limit: number, isForced: boolean): void {
    if (!this.isDown) return;
    const wanted = this.holdUntil > this.pressedAt ? this.holdUntil : this.pressedAt + TAP_LENGTH;
    if (wanted > limit && !isForced) return;
    const time = Math.min(wanted, limit);
    const lift = this.lifts.at(-1);
    // A release this near a lift would take it early.
    if (!lift || lift.time - time > lift.earlyWindow) this.send("release", time);
  }

  /** Whether a press at this time would strike nothing. */
  private isSafe(time: number): boolean {
    const { windows, earlyMiss, mines } = this.rules;
    const reach = Math.max(windows.plain.at(-1) ?? 0, windows.others.at(-1) ?? 0, earlyMiss);
    if (this.nextPress() - time <= reach) return false;
    const mine = this.mines[lastIndexAtMost(this.mines, time + mines.window, (at) => at.time)];
    return !mine || time - mine.time > mines.window;
  }

  private send(type: "press" | "release", time: number): void {
    this.inputs.push({ time: time / 1000, type, lane: this.lane });
    this.isDown = type === "press";
    this.now = time;
    if (this.isDown) this.pressedAt = time;
  }
}
