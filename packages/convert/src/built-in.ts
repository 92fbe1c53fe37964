import * as beatSaber from "@rhythmkit/beat-saber/format";
import * as fnf from "@rhythmkit/fnf/format";
import * as mapFormat from "@rhythmkit/map-format/format";
import * as osu from "@rhythmkit/osu/format";
import * as quaver from "@rhythmkit/quaver/format";
import * as rhythia from "@rhythmkit/rhythia/format";
import * as ssc from "@rhythmkit/ssc/format";
import * as sspm from "@rhythmkit/sspm/format";
import * as twx from "@rhythmkit/twx/format";

/** One row for each format package, in the order that menus show and that breaks a tie in detection. */
export const BUILT_IN = [mapFormat, sspm, ssc, twx, fnf, osu, quaver, rhythia, beatSaber] as const;
