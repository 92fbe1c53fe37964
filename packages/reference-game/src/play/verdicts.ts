import type { JudgeEvent } from "@rhythmkit/judge-core";

export type NoteState = "holding" | "hit" | "missed";

/** A grade or an explosion to show at a note. */
export interface Verdict {
  note: number;
  time: number;
  grade: string;
  state: NoteState;
  isMine: boolean;
  /** Seconds late, where the judge says. */
  error?: number;
}

const MOST_RECENT = 24;

/** What has become of each note, as far as the screen and the speakers need to know. */
export class Verdicts {
  readonly states = new Map<number, NoteState>();
  /** Oldest first. */
  recent: Verdict[] = [];

  /** Returns the verdicts that are news, and not the judge repeating itself after a rewind. */
  take(events: JudgeEvent[]): Verdict[] {
    const news: Verdict[] = [];
    const undone = new Map<number, NoteState | undefined>();
    for (const event of events) {
      if (event.type === "rewind") {
        for (const old of event.undone.toReversed()) this.#undo(old, undone);
        continue;
      }
      const verdict = this.#read(event);
      if (!verdict) continue;
      this.states.set(verdict.note, verdict.state);
      this.recent.push(verdict);
      if (undone.get(verdict.note) !== verdict.state) news.push(verdict);
    }
    if (this.recent.length > MOST_RECENT) this.recent = this.recent.slice(-MOST_RECENT);
    return news;
  }

  #read(event: JudgeEvent): Verdict | undefined {
    if (!("note" in event)) return undefined;
    const { note, time, type } = event;
    const grade = ("grade" in event && event.grade) || "";
    const verdict = { note, time, grade, isMine: type === "mine-hit" };
    const isHolding = this.states.get(note) === "holding";
    switch (type) {
      case "hit":
        return { ...verdict, state: isHolding ? "holding" : "hit", error: event.error };
      case "hold-start":
        return { ...verdict, state: "holding" };
      case "hold-end":
        return { ...verdict, state: event.held ? "hit" : "missed" };
      case "mine-hit":
        return { ...verdict, state: "hit" };
      case "miss":
        return { ...verdict, state: "missed" };
      default:
        return undefined;
    }
  }

  #undo(event: JudgeEvent, undone: Map<number, NoteState | undefined>): void {
    if (!("note" in event) || !this.#read(event)) return;
    const { note, time } = event;
    if (!undone.has(note)) undone.set(note, this.states.get(note));
    if (event.type === "hold-end") this.states.set(note, "holding");
    else this.states.delete(note);
    this.recent = this.recent.filter((verdict) => verdict.note !== note || verdict.time !== time);
  }
}
