import type { Arrow } from "./arrow.ts";
import type { Mine } from "./mine.ts";

/** What a key can strike. */
export type LaneTarget = Arrow | Mine;

/** Targets at one time, of which the first `taken` are decided. */
interface Row {
  time: number;
  targets: LaneTarget[];
  taken: number;
}

/** The targets of one lane that share a window. Only inputs change it, so it needs no journal. */
export class Queue {
  private readonly rows: Row[] = [];
  private passed = 0;

  /** Targets must come in time order. */
  add(target: LaneTarget): void {
    const row = this.rows.at(-1);
    if (row?.time === target.time) row.targets.push(target);
    else this.rows.push({ time: target.time, targets: [target], taken: 0 });
  }

  /** The earliest or the nearest open target within its window. A tie goes to the earlier. */
  pick(now: number, earliest: boolean): LaneTarget | undefined {
    let best: LaneTarget | undefined;
    for (let index = this.passed; index < this.rows.length; index++) {
      const row = this.rows[index] as Row;
      if (row.time - now > (row.targets[0] as LaneTarget).window) break;
      const target = firstOpen(row);
      if (!target) {
        if (index === this.passed) this.passed++;
        continue;
      }
      if (!best || Math.abs(target.time - now) < now - best.time) best = target;
      if (earliest || target.time >= now) break;
    }
    return best;
  }
}

function firstOpen(row: Row): LaneTarget | undefined {
  for (; row.taken < row.targets.length; row.taken++) {
    if (row.targets[row.taken]?.phase === "open") return row.targets[row.taken];
  }
  return undefined;
}
