import type { Timing } from "@rhythmkit/chart";
import { tidy } from "@rhythmkit/chart/format";
import { type Change, type ChangeKind, withChange } from "../../model/timing.ts";
import { CHANGES } from "../changes.ts";
import { menuField, numberField, section } from "../controls.ts";
import type { Child } from "../dom.ts";
import type { Workspace } from "../workspace.ts";
import { around, type Card, nearbyCards } from "./nearby.ts";

type EditTiming = (label: string, change: (timing: Timing) => Timing) => void;

const KINDS = Object.keys(CHANGES) as ChangeKind[];

/** Tempo changes, stops and the rest of a timing's lists. */
export function changesSection(work: Workspace, edit: EditTiming): Child {
  const { timing, beats } = work.state;
  const put = (kind: ChangeKind, old?: Change, added?: Change) =>
    edit(CHANGES[kind].name, (present) => withChange(present, kind, old, added));

  function add(kind: ChangeKind | undefined): void {
    if (!kind) return;
    const beat = Math.max(0, Math.round(beats.beatAt(work.now) * 48) / 48);
    if (timing[kind].some((change) => Math.abs(change.beat - beat) < 1e-6)) {
      work.host.say("There is one on this beat already. Move the playhead to where it changes.");
    } else put(kind, undefined, { beat, ...CHANGES[kind].fresh(beats.bpmAt(beat)) } as Change);
  }

  function cardOf(kind: ChangeKind, change: Change): Card {
    const numbers: Record<string, [string, number]> = {
      beat: ["Beat", 0],
      ...CHANGES[kind].numbers,
    };
    const fields = () =>
      Object.entries(numbers).map(([key, [label, min]]) => {
        const set = (value: number) => put(kind, change, { ...change, [key]: tidy(value) });
        return numberField(label, Reflect.get(change, key), set, { min });
      });
    const time = beats.timeAt(change.beat);
    return { time, name: CHANGES[kind].name, fields, remove: () => put(kind, change) };
  }

  // The first tempo has its own field, and cannot be removed.
  const lists = KINDS.map((kind): Change[] => timing[kind].slice(kind === "tempos" ? 1 : 0));
  const here = beats.beatAt(work.playback.time);
  const cards = KINDS.flatMap((kind, index) =>
    around(lists[index] ?? [], here, ({ beat }) => beat).map((change) => cardOf(kind, change)),
  );
  const choices = KINDS.map((kind) => [kind, CHANGES[kind].name] as const);
  return section(
    "Changes",
    menuField("Add at the playhead", [[undefined, "Choose…"], ...choices], undefined, add),
    nearbyCards(work, cards, lists.flat().length),
  );
}
