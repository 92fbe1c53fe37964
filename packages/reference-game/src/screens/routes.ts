import type { App } from "../app.ts";
import type { Places } from "../places.ts";
import type { Routes } from "../router.ts";
import { showConvertPack } from "./convert-pack.ts";
import { showEditor } from "./editor.ts";
import { showLoading } from "./loading.ts";
import { showMenu } from "./menu.ts";
import { showPlay } from "./play.ts";
import { showResults } from "./results.ts";

/** The only file that imports the screens. They reach each other through `app.router`. */
export function routesOf(app: () => App): Routes<Places> {
  const showVersus = async () => (await import("../versus/index.ts")).showVersus(app());
  return {
    songs: { show: (...launched) => showMenu(app(), "songs", ...launched) },
    song: { back: "songs", show: () => showMenu(app(), "song") },
    editor: { back: "song", show: (start) => showEditor(app(), start) },
    convert: { back: "songs", show: () => showConvertPack(app()) },
    versus: { back: "songs", show: showVersus },
    match: { back: "versus", show: showVersus },
    loading: { back: "song", show: (...details) => showLoading(app(), ...details) },
    play: { back: "song", show: (...details) => showPlay(app(), ...details) },
    results: { back: "song", show: (...details) => showResults(app(), ...details) },
  };
}
