import { DEFAULT_LIMITS, type GridNote } from "@rhythmkit/chart";
import { Play } from "../play/play.ts";
import type { Input } from "../types.ts";
import { snap } from "../units.ts";
import { HoldWatch } from "./hold-watch.ts";
import type { GridRules, GridRuleset } from "./rules.ts";
import { Target } from "./target.ts";

/**
 * Only this many moves, and as many clicks, of one millisecond are tried against the notes, which
 * bounds the work for each note. The place where the cursor comes to rest is always tried.
 */
export const TRIES_PER_MS = 16;

/** Notes that wait for one kind of input. Only inputs change it, so it needs no journal. */
class Approach {
  private readonly open: Target[] = [];
  private opened = 0;
  private now = Number.NaN;
  private tries = 0;

  constructor(
    private readonly play: GridPlay,
    private readonly targets: Target[],
  ) {
    targets.sort((a, b) => a.opens - b.opens);
  }

  attempt(now: number): void {
    const { open, targets } = this;
    while (this.opened < targets.length && (targets[this.opened] as Target).opens <= now) {
      open.push(targets[this.opened++] as Target);
    }
    if (open.length === 0) return;
    this.tries = now === this.now ? this.tries + 1 : 1;
    this.now = now;
    if (this.tries > TRIES_PER_MS + 1) return;

    let kept = 0;
    for (const target of open) {
      if (target.phase !== "flying") continue;
      open[kept++] = target;
      if (this.tries <= TRIES_PER_MS) target.attempt(now);
      else if (!target.note.click) this.play.agenda.schedule(target, now);
    }
    if (kept < open.length) open.length = kept;
  }
}

/** A play with one cursor. */
export class GridPlay extends Play {
  readonly notes: GridNote[];
  readonly lanes = DEFAULT_LIMITS.lanes;
  readonly lastDecision: number;
  readonly targets: Target[];
  readonly watch: HoldWatch;
  private readonly hovered: Approach;
  private readonly clicked: Approach;

  constructor(
    { scoring, info }: GridRuleset,
    readonly rules: GridRules,
    rounded: GridNote[],
  ) {
    super(scoring, info.grades);
    this.notes = rounded.map(rules.prepare);
    this.targets = this.notes.map((note, index) => new Target(this, note, index));
    const needing = (click: boolean) => this.targets.filter(({ note }) => note.click === click);
    this.hovered = new Approach(this, needing(false));
    this.clicked = new Approach(this, needing(true));
    this.watch = new HoldWatch(
      this,
      this.targets.filter((target) => target.isHold),
    );
    this.lastDecision = this.targets.reduce(
      (last, { time, end }) => Math.max(last, time + rules.late, end),
      0,
    );
  }

  protected apply(input: Input, now: number): void {
    if (input.type === "click") this.clicked.attempt(now);
    if (input.type !== "move") return;

    const { cursor } = this;
    cursor.x = snap(input.x);
    cursor.y = snap(input.y);
    this.rules.confine(cursor);
    this.hovered.attempt(now);
    this.watch.moved(now);
  }
}
