import {
  createTimeline,
  endTime,
  type LaneChart,
  type Limits,
  lastIndexAtMost,
  type Timing,
} from "@rhythmkit/chart";
import { type Diagnostics, unknownEntries } from "@rhythmkit/chart/format";
import { type FnfSection, STEPS_IN_BEAT } from "../document.ts";
import { SECTION_KEYS, type SectionSettings } from "../extra.ts";
import type { KeyCounts } from "../reading/keys.ts";
import { toEntry, writeSide } from "./notes.ts";
import type { SectionPlan } from "./plan-sections.ts";

/** The time of the last thing that needs a section. */
export function lastChange(
  chart: LaneChart,
  timing: Timing,
  settings: SectionSettings[],
  limits: Limits,
  losses: Diagnostics,
): number {
  const { timeAt } = createTimeline(timing);
  const times = [...timing.tempos, ...timing.meters]
    .map(({ beat }) => timeAt(beat))
    .concat(settings.map(({ time }) => time));
  const within = times.filter((time) => time <= limits.seconds);
  const message = "Changes of tempo or section past the time limit were dropped";
  losses.add("late-changes-dropped", message, undefined, times.length - within.length);
  const notesEnd = Math.max(endTime(chart.notes), endTime(chart.opponent ?? []));
  // A change on a bar line needs the section that starts there, whatever the last bit says.
  return within.reduce((last, time) => Math.max(last, time), notesEnd) + 0.0001;
}

/** What the sections of one file follow. */
interface Layout {
  plans: SectionPlan[];
  settings: SectionSettings[];
  keyCounts: KeyCounts;
  songBpm: number;
}

export function writeSections(
  chart: LaneChart,
  { plans, settings, keyCounts, songBpm }: Layout,
  losses: Diagnostics,
): FnfSection[] {
  const sections = plans.map(({ start, end, steps, bpm }, index) => {
    const { keys = {} } =
      settings[lastIndexAtMost(settings, (start + end) / 2, (s) => s.time)] ?? {};
    return {
      sectionNotes: [] as unknown[][],
      ...unknownEntries(keys, SECTION_KEYS),
      mustHitSection: keys.mustHitSection !== false,
      lengthInSteps: steps,
      sectionBeats: steps / STEPS_IN_BEAT,
      changeBPM: bpm !== (plans[index - 1]?.bpm ?? songBpm),
      bpm,
    };
  });

  for (const side of ["notes", "opponent"] as const) {
    for (const note of writeSide(chart[side] ?? [], losses)) {
      const index = lastIndexAtMost(plans, note.ms / 1000 + 0.0001, ({ start }) => start);
      const section = sections[Math.max(index, 0)] as (typeof sections)[number];
      const isFirstBlock = section.mustHitSection === (side === "notes");
      const firstWidth = section.mustHitSection ? keyCounts.player : keyCounts.opponent;
      section.sectionNotes.push(toEntry(note, isFirstBlock ? 0 : firstWidth));
    }
  }
  return sections;
}
