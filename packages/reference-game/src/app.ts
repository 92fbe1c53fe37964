import type { Mixer, Point } from "@rhythmkit/player";
import type { Feed } from "./feed.ts";
import type { Library } from "./library/library.ts";
import type { Places } from "./places.ts";
import type { Choice } from "./play/choice.ts";
import type { Router } from "./router.ts";
import type { Records } from "./storage/records.ts";
import type { Settings } from "./storage/settings.ts";
import type { Versus } from "./versus/invitation.ts";

/** What the screens share. */
export interface App {
  router: Router<Places>;
  library: Library;
  records: Records;
  mixer: Mixer;
  feed: Feed;
  /** There if the page has a relay for live matches. */
  versus?: Versus;
  settings: Settings;
  changeSettings(changes: Partial<Settings>): void;
  /** What the menu returns to. */
  choice?: Choice;
  /** What is typed in the menu's search box. */
  query?: string;
  /** Whether the last thing to press the page was a finger. */
  isTouch: boolean;
  /** Where the mouse or pen last was in the window, unless a finger has been used since. */
  mouse?: Point;
}
