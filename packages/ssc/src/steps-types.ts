/** The game's steps types by their number of lanes. The first of each is the usual one. */
const STEPS_TYPES: [lanes: number, names: string][] = [
  [3, "dance-threepanel"],
  [4, "dance-single maniax-single techno-single4 kickbox-human kickbox-quadarm"],
  [5, "pump-single ez2-single para-single techno-single5 pnm-five"],
  [6, "dance-solo pump-halfdouble bm-single5 bm-versus5 kickbox-insect lights-cabinet"],
  [7, "kb7-single ez2-real"],
  [8, "dance-double dance-couple dance-routine ds3ddx-single bm-single7 bm-versus7"],
  [8, "maniax-double techno-single8 techno-double4 kickbox-arachnid"],
  [9, "pnm-nine"],
  [10, "pump-double pump-couple pump-routine ez2-double techno-double5"],
  [12, "bm-double5"],
  [16, "bm-double7 techno-double8"],
];

const LANES = new Map(
  STEPS_TYPES.flatMap(([lanes, names]) => names.split(" ").map((name) => [name, lanes] as const)),
);

/** The lanes of a steps type in lower case, or undefined when the game does not know it. */
export const lanesOf = (stepsType: string) => LANES.get(stepsType);

/** The usual steps type among the narrowest with at least this many lanes. */
export function usualStepsType(lanes: number): string | undefined {
  return STEPS_TYPES.find(([count]) => count >= lanes)?.[1].split(" ", 1)[0];
}

/** Whether the rows hold two players' charts, with `&` between them. */
export const isRoutine = (stepsType: string) => /^(dance|pump)-routine$/.test(stepsType);

/** The steps type that drives a cabinet's lamps. */
export const LIGHTS = "lights-cabinet";
