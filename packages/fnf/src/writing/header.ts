import { createTimeline, type LaneChart, lastIndexAtMost, type Song } from "@rhythmkit/chart";
import {
  editMapping,
  isJsonObject,
  type JsonObject,
  type Losses,
  tidy,
  unknownEntries,
} from "@rhythmkit/chart/format";
import { KADE_TEMPO_EVENT, LANES, STEPS_IN_BEAT } from "../document.ts";
import { type ChartExtra, DEFAULT_HEADER, KADE_NAME_KEYS, SONG_KEYS } from "../extra.ts";
import { FOUR_KEYS, type KeyCounts } from "../reading/keys.ts";
import type { SectionPlan } from "./plan-sections.ts";

/** A chart from another game that has fewer than four lanes is widened. Any other keeps its keys. */
export function keysToWrite(chart: LaneChart, { keys }: ChartExtra, losses: Losses): KeyCounts {
  const { lanes, opponentLanes = lanes } = chart;
  const wasAsRead = keys?.count === lanes;
  if (!wasAsRead && Math.max(lanes, opponentLanes) <= LANES) {
    if (lanes < LANES) losses.add("lanes-added", "The chart was widened to FNF's 4 lanes");
    return FOUR_KEYS;
  }
  if (!wasAsRead) {
    losses.addAs("play", "needs-extra-keys", "Only an engine with extra keys plays over 4 lanes");
  }
  return { player: lanes, opponent: opponentLanes };
}

/** `keyCount` leaves no doubt, and `mania` is for the engines that know only that. */
export function writeKeys({ player, opponent }: KeyCounts, { keys }: ChartExtra): JsonObject {
  if (player === LANES && opponent === LANES) return {};
  const remembered = keys?.count === player ? keys.mania : undefined;
  // Psych Extra Keys counts from 0. Below 4, Leather Engine would take that for another count.
  const mania = remembered ?? (player > LANES ? player - 1 : undefined);
  return {
    ...(player === opponent && mania !== undefined && { mania }),
    keyCount: opponent,
    playerKeyCount: player,
  };
}

export function writeHeader(
  song: Song,
  chart: LaneChart,
  extra: ChartExtra,
  plans: SectionPlan[],
): JsonObject {
  const { header: remembered = {}, titleWas = song.title } = extra;
  const stale = titleWas === song.title ? SONG_KEYS : new Set([...SONG_KEYS, ...KADE_NAME_KEYS]);
  const header = { ...DEFAULT_HEADER, ...unknownEntries(remembered, stale) };
  // Once a song names its audio, it also knows whether there are voices.
  if (song.audio || song.vocals) header.needsVoices = Boolean(song.vocals?.length);
  if (Array.isArray(header.eventObjects)) {
    header.eventObjects = kadeTempos(plans).concat(
      moveKadeEvents(header.eventObjects, chart, plans),
    );
  }
  return header;
}

function withBeats(plans: SectionPlan[]) {
  let steps = 0;
  return plans.map((plan) => {
    const beat = steps / STEPS_IN_BEAT;
    steps += plan.steps;
    return { ...plan, beat };
  });
}

/** Given a list of its own events, Kade Engine looks for the tempo there. */
function kadeTempos(plans: SectionPlan[]): unknown[] {
  return withBeats(plans).flatMap(({ beat, bpm }, index) => {
    if (bpm === plans[index - 1]?.bpm) return [];
    return [{ name: `Tempo ${index}`, type: KADE_TEMPO_EVENT, position: beat, value: bpm }];
  });
}

/** Kade places its events by beat, and the beats of an edited chart are counted anew from the audio's start. */
function moveKadeEvents(events: unknown[], chart: LaneChart, plans: SectionPlan[]): unknown[] {
  const mapping = editMapping(chart);
  if (!chart.timing || !(mapping.movesTimes || mapping.movesBeats)) return events;
  const { timeAt } = createTimeline(chart.timing);
  const sections = withBeats(plans);
  return events.map((event) => {
    if (!isJsonObject(event) || typeof event.position !== "number") return event;
    const time = timeAt(mapping.beat(event.position));
    const section =
      sections[
        Math.max(
          lastIndexAtMost(sections, time, ({ start }) => start),
          0,
        )
      ];
    if (!section) return event;
    return { ...event, position: tidy(section.beat + ((time - section.start) * section.bpm) / 60) };
  });
}
