import type { ScanOptions } from "@rhythmkit/convert";
import type { LoadedChart, Recording } from "@rhythmkit/player";
import type { Entry } from "./library/entry.ts";
import type { Choice } from "./play/choice.ts";
import type { Run } from "./play/run.ts";
import type { RecordNews } from "./storage/records.ts";
import type { Files } from "./worker/jobs.ts";

/** Where the router can go, and what each screen is told. `screens/routes.ts` has the screens. */
export interface Places {
  /** The menu, at its list. `launched` files are imported at once. */
  songs: [launched?: Files, options?: ScanOptions];
  /** The menu, at the chosen song. */
  song: [];
  /** With nothing to start from, the editor asks for a file. */
  editor: [start?: { entry?: Entry; files?: Map<string, Blob>; draft?: string }];
  convert: [];
  /** The room of a live match. */
  versus: [];
  /** A play or a replay in that room, which only the room itself leads to. */
  match: [];
  loading: [choice: Choice, then: (loaded: LoadedChart) => void];
  play: [loaded: LoadedChart, run: Run];
  /** Only a play that was just made here comes with news of the `record`. */
  results: [
    loaded: LoadedChart,
    recording: Recording,
    more?: { rival?: Recording; record?: Promise<RecordNews> },
  ];
}
