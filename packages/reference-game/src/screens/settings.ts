import type { App } from "../app.ts";
import { comfortOf } from "../storage/settings.ts";
import { MOST_OFFSET_MS, showCalibration } from "./calibration.ts";
import { button, h, select } from "./dom.ts";
import { keyEditor } from "./key-editor.ts";
import { ENCODINGS, ORIGINS } from "./reading-options.ts";
import { showDialog } from "./shell.ts";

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
        "Text that is not UTF-8",
        select([["utf-8", "Ask me"], ...ENCODINGS], encoding, (encoding) =>
          app.changeSettings({ encoding }),
        ),
      ),
      h(
        "label",
        "setting",
        "(0,0) in .txt maps",
        select(ORIGINS, origin, (origin) => app.changeSettings({ origin })),
      ),
    ),
  );
}
