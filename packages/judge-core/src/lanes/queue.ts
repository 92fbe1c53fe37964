/** What a key can strike. */
interface Target {
  readonly time: number;
  readonly earlyWindow: number;
  readonly lockedAt: number;
  readonly phase: string;
}

/** Targets at one time, of which the first `decided` are no longer open. */
interface Row<Each> {
  time: number;
  targets: Each[];
  decided: number;
}

/** The targets of one lane that share a window. Only inputs change it, so it needs no journal. */
export class Queue<Each extends Target> {
  private readonly rows: Row<Each>[] = [];
  private passed = 0;

  /** Targets must come in time order. */
  add(target: Each): void {
    const row = this.rows.at(-1);
    if (row?.time === target.time) row.targets.push(target);
    else this.rows.push({ time: target.time, targets: [target], decided: 0 });
  }

  /** The earliest or the nearest open target within its window. A tie goes to the earlier. */
  pick(now: number, earliest: boolean): Each | undefined {
    let best: Each | undefined;
    for (let index = this.passed; index < this.rows.length; index++) {
      const row = this.rows[index] as Row<Each>;
      if (!isInReach(row, now)) break;
      const target = firstOpen(row);
      if (!target && index === this.passed) this.passed++;
      if (!target || now >= target.lockedAt) continue;
      if (!best || Math.abs(target.time - now) < now - best.time) best = target;
      if (earliest || target.time >= now) break;
    }
    return best;
  }

  /** The open targets in reach whose times are from `from` to `to`. Call `pick` first. */
  openBetween(from: number, to: number, now: number): Each[] {
    const open: Each[] = [];
    for (let index = this.passed; index < this.rows.length; index++) {
      const row = this.rows[index] as Row<Each>;
      if (row.time > to || !isInReach(row, now)) break;
      if (row.time < from || !firstOpen(row)) continue;
      for (const target of row.targets) if (target.phase === "open") open.push(target);
    }
    return open;
  }
}

function isInReach({ time, targets }: Row<Target>, now: number): boolean {
  return time - now <= (targets[0] as Target).earlyWindow;
}

function firstOpen<Each extends Target>(row: Row<Each>): Each | undefined {
  for (; row.decided < row.targets.length; row.decided++) {
    if (row.targets[row.decided]?.phase === "open") return row.targets[row.decided];
  }
  return undefined;
}
