import { overallDifficultyOf } from "../notes.ts";
import { FNF } from "./games/fnf.ts";
import { ITG_1, ITG_2 } from "./games/itg.ts";
import { osuMania, osuManiaScore } from "./games/osu-mania.ts";
import { QUAVER, quaverScore } from "./games/quaver.ts";
import { STEPMANIA_1, STEPMANIA_2 } from "./games/stepmania.ts";
import { TWX_2, TWX_RULESET } from "./games/twx.ts";
import { type LaneRuleset, laneRuleset } from "./lane-ruleset.ts";

const STEPMANIA = {
  label: "StepMania",
  gradeLabels: ["Flawless", "Perfect", "Great", "Good", "Bad"],
};
const ITG = {
  label: "In The Groove",
  gradeLabels: ["Fantastic", "Excellent", "Great", "Decent", "Way off"],
};
const TWX = { label: "Tempest Wave", looks: { scroll: "time", notes: "discs" } } as const;
const DISCS_BY_BEAT = { scroll: "beats", notes: "discs" } as const;

/** What `TWX_RULESET` stands for. */
export const TWX_1 = laneRuleset(TWX_RULESET, TWX);

/** Every revision of the built-in lane rulesets. None is ever changed or taken away. */
export const LANE_RULESETS: LaneRuleset[] = [
  laneRuleset(STEPMANIA_1, STEPMANIA),
  laneRuleset(STEPMANIA_2, STEPMANIA),
  laneRuleset(ITG_1, ITG),
  laneRuleset(ITG_2, ITG),
  laneRuleset(FNF, { label: "Friday Night Funkin'", looks: { scroll: "time", notes: "arrows" } }),
  TWX_1,
  laneRuleset(TWX_2, TWX),
  {
    ...laneRuleset(osuMania(), { label: "osu!mania", looks: DISCS_BY_BEAT }),
    forChart: (chart) => osuMania(overallDifficultyOf(chart)),
    formula: osuManiaScore,
  },
  { ...laneRuleset(QUAVER, { label: "Quaver", looks: DISCS_BY_BEAT }), formula: quaverScore },
];
