import type { Format } from "@rhythmkit/chart/format";
import { TWX_LANES } from "../names.ts";
import { lintTwx } from "./lint.ts";

export const TWX: Format<"twx"> = {
  id: "twx",
  label: "Tempest Wave TWx",
  game: "Tempest Wave",
  extensions: TWX_LANES.map((lanes) => `tw${lanes}`),
  fields: ["lanes"],
  lanes: TWX_LANES,
  ruleset: "twx",
  lint: lintTwx,
};
