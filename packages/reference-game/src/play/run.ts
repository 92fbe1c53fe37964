import type { PlayOptions } from "@rhythmkit/judge-core";
import type { Point, Recording } from "@rhythmkit/player";

/** A play of one's own, or with `watch` a recording of one. Either may have a rival. */
export interface Run {
  rules: PlayOptions;
  watch?: Recording["inputs"];
  rival?: Recording;
  /** Where the mouse is, on a retry. A first try starts with the cursor in the middle. */
  pointer?: Point;
}

/** A new play goes by the newest revision of its rules, whatever the play that it follows did. */
export function newestRules({ ruleset, modifiers, rate }: PlayOptions): PlayOptions {
  return { ruleset, modifiers, rate };
}
