import type { App } from "../app.ts";
import { keyLabel, laneKeys, PAUSE_KEY, RETRY_KEY, rebind, SKIP_KEY } from "../input/key-map.ts";
import { comfortOf } from "../storage/settings.ts";
import { MOST_OFFSET_MS, showCalibration } from "./calibration.ts";
import { button, h, select } from "./dom.ts";
import { counted } from "./format.ts";
import { showDialog } from "./shell.ts";

const ENCODINGS: [string, string][] = [
  ["utf-8", "UTF-8"],
  ["windows-1252", "Windows-1252"],
  ["shift_jis", "Shift JIS"],
  ["euc-kr", "EUC-KR"],
  ["gbk", "GBK"],
];

export function showSettings(app: App): void {
  const slider = (
    label: string,
    name: "musicVolume" | "hitVolume" | "offsetMs" | "scrollSpeed",
    [min, max, step]: [number, number, number],
    show: (value: number) => string,
  ) => {
    const shown = h("span", "value", show(app.settings[name]));
    const input = h("input", {
      type: "range",
      ariaLabel: label,
      min: `${min}`,
      max: `${max}`,
      step: `${step}`,
    });
    const set = (value: number) => {
      input.valueAsNumber = value;
      shown.textContent = show(value);
      app.changeSettings({ [name]: value });
      if (name === "hitVolume") app.mixer.hit();
    };
    input.valueAsNumber = app.settings[name];
    input.oninput = () => set(input.valueAsNumber);
    return { set, element: h("label", "setting", label, input, shown) };
  };
  const toggle = (label: string, name: "reduceMotion" | "reduceFlashes") => {
    const input = h("input", { type: "checkbox", checked: comfortOf(app.settings)[name] });
    input.onchange = () => app.changeSettings({ [name]: input.checked });
    return h("label", "setting", label, input);
  };
  const group = (name: string, ...rows: HTMLElement[]) =>
    h("fieldset", "settings", h("legend", {}, name), rows);

  const volume = (value: number) => `${Math.round(value * 100)}%`;
  const offset = slider(
    "Offset",
    "offsetMs",
    [-MOST_OFFSET_MS, MOST_OFFSET_MS, 1],
    (ms) => `${ms} ms`,
  );
  const { encoding, origin } = app.settings;
  showDialog(
    "Settings",
    group(
      "Sound",
      slider("Music", "musicVolume", [0, 1, 0.05], volume).element,
      slider("Hit sounds", "hitVolume", [0, 1, 0.05], volume).element,
      offset.element,
      h(
        "div",
        "setting",
        "Find it by ear",
        button("Calibrate", () => showCalibration(app, offset.set)),
      ),
    ),
    group(
      "Lanes",
      slider("Scroll speed", "scrollSpeed", [0.4, 3, 0.1], (speed) => `×${speed.toFixed(1)}`)
        .element,
      ...keyEditor(app),
    ),
    group(
      "Comfort",
      toggle("Reduce motion", "reduceMotion"),
      toggle("Reduce flashes", "reduceFlashes"),
    ),
    group(
      "Adding songs",
      h(
        "label",
        "setting",
        "Text encoding",
        select(ENCODINGS, encoding, (encoding) => app.changeSettings({ encoding })),
      ),
      h(
        "label",
        "setting",
        "(0,0) in .txt maps",
        select(
          [
            ["top-left", "Top left"],
            ["bottom-right", "Bottom right"],
          ],
          origin,
          (origin) => app.changeSettings({ origin }),
        ),
      ),
    ),
  );
}

/** A button for each lane. The one that has the focus takes the next key, and passes the focus on. */
function keyEditor(app: App): HTMLElement[] {
  const row = h("div", "row keys");
  function show(lanes: number): void {
    const keys = laneKeys(lanes, app.settings);
    const buttons = keys.map((code, lane) => {
      const key = button(keyLabel(code), () => key.focus());
      key.ariaLabel = `Lane ${lane + 1}: ${keyLabel(code)}. Press a key to change it.`;
      key.onkeydown = (event) => {
        if (["", "Tab", "ShiftLeft", PAUSE_KEY, RETRY_KEY, SKIP_KEY].includes(event.code)) return;
        event.preventDefault();
        app.changeSettings({
          keys: { ...app.settings.keys, [lanes]: rebind(keys, lane, event.code) },
        });
        show(lanes);
        (row.children[Math.min(lane + 1, lanes - 1)] as HTMLElement).focus();
      };
      return key;
    });
    row.replaceChildren(...buttons);
  }

  const chosen = app.choice?.entry.charts[app.choice.chart]?.lanes ?? 4;
  const counts = [...new Set([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, chosen])];
  const lanes = select(
    counts.map((count) => [`${count}`, counted(count, "lane")]),
    `${chosen}`,
    (count) => show(Number(count)),
  );
  show(chosen);
  return [
    h("label", "setting", "Keys for", lanes),
    row,
    h("small", {}, "Choose a lane, then press its new key."),
  ];
}
