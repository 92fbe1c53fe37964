import type { ScanOptions } from "@rhythmkit/convert";
import { Mixer } from "@rhythmkit/player";
import type { App } from "./app.ts";
import { connectFeed } from "./feed.ts";
import { learnKeyboard } from "./input/key-map.ts";
import { Library } from "./library/library.ts";
import { keepForOffline } from "./offline.ts";
import type { Places } from "./places.ts";
import { Router } from "./router.ts";
import { routesOf } from "./screens/routes.ts";
import { notify } from "./screens/shell.ts";
import { Database } from "./storage/database.ts";
import { openDraft } from "./storage/open-draft.ts";
import { Records } from "./storage/records.ts";
import { DEFAULT_SETTINGS, type Settings } from "./storage/settings.ts";
import { acceptInvitation, heldTicket, type Versus } from "./versus/invitation.ts";

/** What `rhythmkit play` asks of the page. The static build ships an empty one. */
interface Launch {
  files?: { path: string; url: string }[];
  feed: string | null;
  versus?: Pick<Versus, "relay" | "address">;
  /** How to read those files, where the command was told. */
  options?: ScanOptions;
}

// Whatever an action throws, such as a ChartError, is shown on the page.
addEventListener("unhandledrejection", ({ reason }) => notify(reason?.message ?? String(reason)));
addEventListener("error", ({ error }) => error && notify(error.message));
// A file dropped on a screen that has no use for it must not replace the game.
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());

acceptInvitation();
const database = await Database.open(notify);
const launch: Launch = await fetch("./launch.json", { cache: "no-store" })
  .then((response) => response.json())
  .catch(() => ({ files: [], feed: null }));

const app: App = {
  router: new Router(routesOf(() => app)),
  library: await Library.open(database),
  records: new Records(database, await database.all("records")),
  mixer: new Mixer(),
  feed: connectFeed(launch.feed),
  versus: launch.versus,
  settings: DEFAULT_SETTINGS,
  changeSettings(changes) {
    useSettings(changes);
    void database.changeSettings(changes);
  },
  isTouch: matchMedia("(pointer: coarse)").matches,
};
function useSettings(changes?: Partial<Settings>): void {
  app.settings = { ...app.settings, ...changes };
  app.mixer.setVolumes(app.settings.musicVolume, app.settings.hitVolume);
}
useSettings(await database.get("settings", "settings"));
database.watch("settings", (_, stored) => useSettings(stored));
database.watch("records", (_, best) => best && app.records.learn(best));
addEventListener("pointerdown", ({ pointerType }) => {
  app.isTouch = pointerType === "touch";
  if (app.isTouch) app.mouse = undefined;
});
addEventListener("pointermove", ({ pointerType, x, y }) => {
  if (pointerType !== "touch") app.mouse = { x, y };
});
void learnKeyboard();
void keepForOffline();

const draft = openDraft();
const launched: Places["songs"] = [
  new Map(launch.files?.map(({ path, url }) => [path, new URL(url, location.href).href])),
  launch.options,
];
if (draft) app.router.go("editor", { draft });
else if (heldTicket()) {
  if (app.versus) app.versus.launched = launched;
  app.router.go("versus");
} else app.router.go("songs", ...launched);
