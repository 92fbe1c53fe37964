import type { Mixer } from "./audio/mixer.ts";
import type { Feed } from "./feed.ts";
import type { Library } from "./library/library.ts";
import type { Choice } from "./play/setup.ts";
import type { Records } from "./storage/records.ts";
import type { Settings } from "./storage/settings.ts";

/** What the screens share. */
export interface App {
  library: Library;
  records: Records;
  mixer: Mixer;
  feed: Feed;
  settings: Settings;
  changeSettings(changes: Partial<Settings>): void;
  /** What the menu returns to. */
  choice?: Choice;
  /** Whether the last thing to press the page was a finger. */
  isTouch: boolean;
}
