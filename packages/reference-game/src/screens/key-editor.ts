import type { App } from "../app.ts";
import { BACK_KEY, canPlayLane, labelOf, laneKeys, legendOf, rebind } from "../input/key-map.ts";
import { button, h, select } from "./dom.ts";
import { counted } from "./format.ts";

const PROMPT = "Choose a lane, then press its new key.";

/** A button for each lane. The one that has the focus takes the next key, and passes the focus on. */
export function keyEditor(app: App): HTMLElement[] {
  let lanes = app.choice?.entry.charts[app.choice.chart]?.lanes ?? 4;
  const row = h("div", "row keys");
  const advice = h("small", { role: "status" }, PROMPT);
  const reset = button("Reset keys", () => {
    const { [lanes]: _, ...keys } = app.settings.keys;
    app.changeSettings({ keys });
    show();
  });

  function bind(lane: number, event: KeyboardEvent): void {
    const { keys, keyLegends } = app.settings;
    const legend = legendOf(event);
    app.changeSettings({
      keys: { ...keys, [lanes]: rebind(laneKeys(lanes, app.settings), lane, event.code) },
      keyLegends: legend ? { ...keyLegends, [event.code]: legend } : keyLegends,
    });
    show();
    (row.children[Math.min(lane + 1, lanes - 1)] as HTMLElement).focus();
  }

  function laneButton(code: string, lane: number): HTMLElement {
    const label = labelOf(code, app.settings);
    const key = button(label, () => key.focus());
    key.ariaLabel = `Lane ${lane + 1}: ${label}. Press a key to change it.`;
    // Shift is taken as it comes up with nothing pressed between, so that Shift+Tab still works.
    let lastDown = "";
    key.onblur = () => {
      lastDown = "";
    };
    key.onkeyup = (event) => event.key === "Shift" && event.code === lastDown && bind(lane, event);
    key.onkeydown = (event) => {
      if (!event.repeat) lastDown = event.code;
      if (event.key === "Shift" || ["Tab", BACK_KEY].includes(event.code)) return;
      if (!canPlayLane(event.code) || event.ctrlKey || event.altKey || event.metaKey) {
        advice.textContent = "The browser or the game needs that key. Try another.";
        return;
      }
      event.preventDefault();
      if (!event.repeat) bind(lane, event);
    };
    return key;
  }

  function show(): void {
    row.replaceChildren(...laneKeys(lanes, app.settings).map(laneButton));
    advice.textContent = PROMPT;
  }

  const counts = [...new Set([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, lanes])];
  const choice = select(
    counts.map((count) => [`${count}`, counted(count, "lane")]),
    `${lanes}`,
    (count) => {
      lanes = Number(count);
      show();
    },
  );
  show();
  return [h("label", "setting", "Keys for", choice), row, h("div", "setting", advice, reset)];
}
