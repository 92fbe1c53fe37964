import { fileStem } from "@rhythmkit/chart/format";
import type { FormatInfo, Side, WriteSongOptions } from "@rhythmkit/convert";
import type { App } from "../app.ts";
import { ask } from "../worker/client.ts";
import type { Files } from "../worker/jobs.ts";
import { runConversion } from "./conversion.ts";
import { button, h, select } from "./dom.ts";
import { acceptDrops, dropZone } from "./drop-zone.ts";
import { counted } from "./format.ts";
import { encodingFrom, optionalSetting, readingMenus } from "./reading-options.ts";
import { showScreen } from "./shell.ts";

const INVITATION = "Drop in a folder or a zip of any size. Nothing leaves this device.";
const SIDES: [Side, string][] = [
  ["opponent", "The opponent's"],
  ["both", "Both sides'"],
];

/** Turns a whole pack or mod into another game's, without adding it to the library. */
export function showConvertPack(app: App): void {
  showScreen((signal) => {
    const card = h("div", "card", h("progress", { ariaLabel: "Loading" }));
    const back = button("‹ Songs", () => app.router.go("songs"), "quiet");
    const header = h("header", {}, back, h("h1", {}, "Convert a pack"));
    const screen = h("div", "convert", header, card);
    void ask("formats", undefined, signal).then((formats) => {
      if (!formats) return;
      const { form, take } = orderForm(app, formats.written, card, signal);
      acceptDrops(screen, take);
      card.replaceChildren(form);
      form.querySelector<HTMLElement>(".row button")?.focus();
    });
    return screen;
  });
}

/** The form gives way in `card` to a conversion, and comes back as it was left. */
function orderForm(
  app: App,
  formats: readonly FormatInfo[],
  card: HTMLElement,
  signal: AbortSignal,
) {
  let files: Files = new Map();
  let format = formats[0] as FormatInfo;
  const reading = encodingFrom(app.settings);
  const writing: WriteSongOptions = {};

  const chosen = h("span", {}, INVITATION);
  const games = select(
    formats.map(({ id, label }) => [id, label]),
    format.id,
    (id) => {
      format = formats.find((each) => each.id === id) ?? format;
    },
  );
  const isPack = h("input", { type: "checkbox" });
  const packName = h("input", { type: "text", maxLength: 72 });
  const naming = h("label", { className: "setting", hidden: true }, "Name", packName);
  isPack.onchange = () => {
    naming.hidden = !isPack.checked;
  };
  const start = Object.assign(button("Convert", convert, "primary"), { disabled: true });
  const form = h(
    "div",
    "order",
    dropZone(chosen, "Choose", take),
    h(
      "div",
      {},
      h("label", "setting", "Game", Object.assign(games, { ariaLabel: "Game" })),
      h("label", "setting", "Make one pack or mod", isPack),
      naming,
    ),
    h("details", {}, h("summary", {}, "More options"), chartMenus(writing), readingMenus(reading)),
    start,
  );

  function take(picked: Files): void {
    // A drop must not end a conversion, or hide a zip that has yet to be downloaded.
    if (!form.isConnected) return;
    files = picked;
    const [first = "", ...others] = new Set([...files.keys()].map((path) => path.split("/")[0]));
    const what = others.length > 0 ? `${first} and ${others.length} more` : first;
    chosen.replaceChildren(h("strong", {}, what, h("small", {}, counted(files.size, "file"))));
    packName.value = files.has(first) ? fileStem(first) : first;
    start.disabled = files.size === 0;
    games.focus();
  }

  function convert(): void {
    const name = packName.value.trim() || "Songs";
    const options = { ...writing, origin: reading.origin, pack: isPack.checked ? name : undefined };
    const order = { files, format: format.id, reading, writing: options };
    void runConversion(card, order, { name, format }, signal, () => {
      card.replaceChildren(form);
      games.focus();
    });
  }
  return { form, take };
}

function chartMenus(writing: WriteSongOptions): HTMLElement[] {
  return [
    optionalSetting("Charts", ["Those that suit the game", ["all", "All"]], "", (chosen) => {
      writing.charts = chosen && [chosen];
    }),
    optionalSetting("Notes, in a duet", ["The player's", ...SIDES], "", (chosen) => {
      writing.side = chosen;
    }),
  ];
}
