import type { Origin } from "@rhythmkit/chart";
import { unexpected } from "@rhythmkit/chart/format";

/** Checks the `origin` option. */
export function checkOrigin(origin: Origin | undefined): void {
  if (origin === undefined || origin === "top-left" || origin === "bottom-right") return;
  throw unexpected('"top-left" or "bottom-right"', origin, "origin", "invalid-option");
}
