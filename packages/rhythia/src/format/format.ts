import type { Format } from "@rhythmkit/chart/format";
import { RULESET } from "../names.ts";
import { lintPhxm, lintRhm } from "./lint.ts";

const GRID = { fields: ["grid"], ruleset: RULESET } as const;

export const PHXM: Format<"phxm"> = {
  ...GRID,
  id: "phxm",
  label: "Rhythia (open source) .phxm",
  game: "Rhythia",
  extensions: ["phxm"],
  lint: lintPhxm,
};

export const RHM: Format<"rhm"> = {
  ...GRID,
  id: "rhm",
  label: "Rhythia (Steam) .rhm",
  game: "Rhythia on Steam",
  extensions: ["rhm"],
  lint: lintRhm,
};

export const NPK: Format<"npk"> = {
  ...GRID,
  id: "npk",
  label: "Novastra .npk",
  game: "Novastra",
  extensions: ["npk"],
};

export const VULNUS: Format<"vulnus"> = {
  ...GRID,
  id: "vulnus",
  label: "Vulnus map",
  game: "Vulnus",
  extensions: ["json"],
};
