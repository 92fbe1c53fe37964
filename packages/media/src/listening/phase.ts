import { FRAMES_PER_SECOND } from "./bands.ts";
import type { Pulse } from "./fold.ts";
import type { Listening } from "./listen.ts";
import { sumRises } from "./rises.ts";

export function chooseBeat({ bands }: Listening, { period, phase }: Pulse): Pulse {
  const curve = sumRises(bands, { after: 0.05, before: 0.1 }, [1, 1, 1, 1, 1, 0.5, 0, 0]);
  const scoreOf = (start: number) => {
    let sum = 0;
    for (let time = start % period; time * FRAMES_PER_SECOND < curve.length; time += period) {
      sum += curve[Math.round(time * FRAMES_PER_SECOND)] ?? 0;
    }
    return sum;
  };
  const phases = [0, 1 / 4, 1 / 2, 3 / 4].map((beats) => phase + beats * period);
  return { period, phase: phases.reduce((a, b) => (scoreOf(b) > scoreOf(a) ? b : a)) };
}
