import type { EventDetail, JudgeEvent } from "./events.ts";
import { SPAWN_LEAD } from "./notes.ts";
import { NEVER, ORDER, type Task } from "./play/agenda.ts";
import type { Play } from "./play/play.ts";
import { toMs } from "./units.ts";

/** Gathers the events of a live play, and sets them right when a late input changes them. */
export class Announcer {
  /** The first millisecond by which every note is decided. */
  readonly endTime: number;
  /** Events that the caller has not seen yet. */
  private fresh: JudgeEvent[] = [];
  /** Events since the last input, which a late one can take back. */
  private provisional: JudgeEvent[] = [];
  /** Events that the caller has seen and that were rolled back, the oldest last. */
  private retracted: JudgeEvent[] = [];
  private isProvisional = false;

  constructor(private readonly play: Play) {
    this.endTime = play.lastDecision + 1;
    play.announce = (detail, now) => this.add(detail, now);
    const wake = () => this.add({ type: "finish", result: play.result() }, this.endTime);
    play.agenda.schedule({ due: NEVER, order: ORDER.finish, wake }, play.lastDecision);
    this.scheduleSpawns();
  }

  /** No input can change a spawn, so each is announced once, even across a roll-back. */
  private scheduleSpawns(): void {
    const { notes, agenda } = this.play;
    const coming = [...notes.entries()]
      .filter(([, note]) => !("kind" in note && note.kind === "fake"))
      .map(([note, { time }]) => ({ note, time: toMs(time) - SPAWN_LEAD, isAnnounced: false }))
      .sort((a, b) => a.time - b.time);
    const spawner: Task & { next: number } = {
      due: NEVER,
      order: ORDER.spawn,
      next: 0,
      wake: (now) => {
        let spawn = coming[spawner.next];
        while (spawn?.time === now) {
          if (!spawn.isAnnounced) {
            this.fresh.push(this.stamp({ type: "spawn", note: spawn.note }, now));
          }
          spawn.isAnnounced = true;
          spawner.next++;
          spawn = coming[spawner.next];
        }
        agenda.schedule(spawner, spawn?.time ?? NEVER);
      },
    };
    agenda.schedule(spawner, coming[0]?.time ?? NEVER);
  }

  private stamp(detail: EventDetail, now: number): JudgeEvent {
    return { ...detail, time: now / 1000, standing: this.play.tally.standing() };
  }

  private add(detail: EventDetail, now: number): void {
    let event = this.stamp(detail, now);
    const seen = this.fresh.length === 0 ? this.retracted.at(-1) : undefined;
    if (seen && JSON.stringify(seen) === JSON.stringify(event)) {
      event = seen;
      this.retracted.pop();
    } else {
      this.fresh.push(event);
    }
    if (this.isProvisional) this.provisional.push(event);
  }

  /** Runs the clock beyond the last input. */
  provisionally(run: () => void): void {
    this.isProvisional = true;
    run();
    this.isProvisional = false;
  }

  /** The provisional events stand. */
  confirm(): void {
    if (this.provisional.length > 0) this.provisional = [];
  }

  /** The provisional events were rolled back. Those that happen again are not repeated. */
  retract(): void {
    this.retracted = this.provisional.reverse();
    this.provisional = [];
  }

  /** The events since the last call, led by a `rewind` if some that were announced did not recur. */
  collect(): JudgeEvent[] {
    const events = this.fresh;
    if (this.retracted.length > 0) {
      const undone = this.retracted.reverse();
      const { time } = undone[0] as JudgeEvent;
      events.unshift({ type: "rewind", undone, time, standing: this.play.tally.standing() });
      this.retracted = [];
    }
    this.fresh = [];
    return events;
  }
}
