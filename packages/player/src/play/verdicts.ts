import type { JudgeEvent } from "@rhythmkit/judge-core";

/** What has become of a note. One that is still to come has no state. */
export type NoteState = "holding" | "hit" | "missed";

/** A grade or an explosion to show at a note. */
export interface Verdict {
  note: number;
  time: number;
  grade: string;
  state: NoteState;
  isMine: boolean;
  /** Whether it is the note's first. A hold has several. */
  isFirst: boolean;
  /** Seconds late, where the judge says. */
  error?: number;
}

const MOST_RECENT = 24;

/** What has become of each note, as far as the screen and the speakers need to know. */
export class Verdicts {
  readonly states = new Map<number, NoteState>();
  /** The notes that are being held. */
  readonly held = new Set<number>();
  /** Oldest first. */
  recent: Verdict[] = [];

  /** Returns the verdicts that are news, and not the judge repeating itself after a rewind. */
  take(events: readonly JudgeEvent[]): Verdict[] {
    const news: Verdict[] = [];
    const undone = new Map<number, NoteState | undefined>();
    for (const event of events) {
      if (event.type === "rewind") {
        for (const old of event.undone.toReversed()) this.#undo(old, undone);
        continue;
      }
      const verdict = this.#read(event);
      if (!verdict) continue;
      this.#set(verdict.note, verdict.state);
      this.recent.push(verdict);
      if (undone.get(verdict.note) !== verdict.state) news.push(verdict);
    }
    if (this.recent.length > MOST_RECENT) this.recent = this.recent.slice(-MOST_RECENT);
    return news;
  }

  #set(note: number, state: NoteState | undefined): void {
    if (state) this.states.set(note, state);
    else this.states.delete(note);
    if (state === "holding") this.held.add(note);
    else this.held.delete(note);
  }

  #read(event: JudgeEvent): Verdict | undefined {
    if (!("note" in event)) return undefined;
    const { note, time, type } = event;
    const grade = ("grade" in event && event.grade) || "";
    const verdict = {
      note,
      time,
      grade,
      isMine: type === "mine-hit",
      isFirst: !this.states.has(note),
    };
    const isHolding = this.states.get(note) === "holding";
    switch (type) {
      case "hit":
        return { ...verdict, state: isHolding ? "holding" : "hit", error: event.error };
      case "hold-start":
        return { ...verdict, state: "holding" };
      case "hold-end":
        return { ...verdict, state: event.held ? "hit" : "missed", error: event.error };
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
    this.#set(note, event.type === "hold-end" ? "holding" : undefined);
    this.recent = this.recent.filter((verdict) => verdict.note !== note || verdict.time !== time);
  }
}
