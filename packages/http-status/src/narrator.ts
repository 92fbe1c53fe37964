import type { Chart } from "@rhythmkit/chart";
import type { Judge, JudgeEvent } from "@rhythmkit/judge-core";
import { Cuts } from "./cuts.ts";
import type { Detail, EventName, NoteCut, NoteEventName } from "./messages.ts";
import type { Tally } from "./tally.ts";

/** Sends an event with the status as it stands. */
export type Send = <Name extends EventName>(event: Name, detail?: Detail<Name>) => void;

/** Retells the judge's verdicts in Beat Saber's terms, moving the tally on as it goes. */
export class Narrator {
  readonly #tally: Tally;
  readonly #send: Send;
  readonly #cuts: Cuts;
  /** Lane holds that are cut, but not yet fully. */
  readonly #holding = new Map<number, NoteCut>();
  /** After a rewind the judge repeats itself, but overlays hear each thing about a note once. */
  readonly #told = new Set<string>();

  constructor(chart: Chart, judge: Judge, tally: Tally, send: Send) {
    this.#tally = tally;
    this.#send = send;
    this.#cuts = new Cuts(chart, judge);
  }

  /** `next` is the event that follows it at once, if any. */
  follow(event: JudgeEvent, next: JudgeEvent | undefined): void {
    const tally = this.#tally;
    const before = tally.performance;
    tally.count(event);
    tally.takeCombo(event.standing);
    const cut = event.type === "hit" ? this.#cuts.hit(event) : undefined;
    if (cut) this.#tell("noteCut", { ...cut, finalScore: null });
    tally.takeScore(event.standing);

    if (event.type === "spawn") this.#tell("noteSpawned", this.#cuts.uncut(event.note));
    if (event.type === "miss") this.#tell("noteMissed", this.#cuts.uncut(event.note));
    if (event.type === "mine-hit") this.#tell("bombCut", this.#cuts.exploded(event.note));
    if (event.type === "mine-avoided") this.#tell("bombMissed", this.#cuts.uncut(event.note));
    if (cut || tally.differsFrom(before)) this.#send("scoreChanged");

    // Some overlays ignore scoreChanged, so the end of a lane hold needs the noteFullyCut.
    if (cut && next?.type === "hold-start" && next.note === cut.noteID)
      this.#holding.set(cut.noteID, cut);
    else if (cut) this.#tell("noteFullyCut", cut);
    const held = event.type === "hold-end" && this.#holding.get(event.note);
    if (held) this.#tell("noteFullyCut", held);

    if (tally.performance.energy !== before.energy) this.#send("energyChanged");
  }

  #tell(event: NoteEventName, noteCut: NoteCut): void {
    const key = `${event} ${noteCut.noteID}`;
    if (this.#told.has(key)) return;
    this.#told.add(key);
    this.#send(event, { noteCut });
  }
}
