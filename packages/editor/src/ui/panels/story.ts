import { EVENT_RANGES, type Hint, type SongEvent } from "@rhythmkit/chart";
import { withField } from "../../model/shapes.ts";
import { NEW_EVENTS, replaceTimed } from "../../model/song.ts";
import { type State, withSong } from "../../model/state.ts";
import { button, menuField, numberField, section, textField } from "../controls.ts";
import type { Child } from "../dom.ts";
import type { Workspace } from "../workspace.ts";
import { fileField } from "./files.ts";
import { around, type Card, nearbyCards } from "./nearby.ts";

const NAMES: Record<SongEvent["type"], string> = {
  text: "Text",
  flash: "Flash",
  shake: "Shake",
  zoom: "Zoom",
  bg_color: "Background colour",
  bg_image: "Background picture",
  note_skin: "Note picture",
  note_scale: "Note size",
};
const MAIN_NUMBERS = { value: "Amount", hue: "Colour, 0 to 1", dim: "Dimmed by" };
const LENGTHS = { fade: "Fade, seconds", hold: "Shown, seconds" };
const TEXT_PLACES = { x: "Pixels across", y: "Pixels down", size: "Size" } as const;

const timeOf = ({ time }: { time: number }) => time;

const withEvent = (state: State, old?: SongEvent, added?: SongEvent) =>
  withSong(state, { events: replaceTimed(state.song.events, old, added) });

export function storyPanel(work: Workspace): Child {
  const { events, hints } = work.state.song;
  const { time } = work.playback;
  const add = (type: SongEvent["type"] | undefined) => {
    if (!type) return;
    const added = { ...NEW_EVENTS[type], time: work.now };
    work.edit("Add an event", (state) => withEvent(state, undefined, added));
  };
  const types = Object.entries(NAMES) as [SongEvent["type"], string][];
  const eventCards = around(events, time, timeOf).map((event) => eventCard(work, event));
  const hintCards = around(hints, time, timeOf).map((hint) => hintCard(work, hint));
  return [
    section(
      "Storyboard",
      menuField("Add an event at the playhead", [[undefined, "Choose…"], ...types], undefined, add),
      nearbyCards(work, eventCards, events.length),
    ),
    section(
      "Hints",
      button("Add a hint at the playhead", () =>
        putHint(work, undefined, { time: work.now, text: "Hint" }),
      ),
      nearbyCards(work, hintCards, hints.length),
    ),
  ];
}

function eventCard(work: Workspace, event: SongEvent): Card {
  const name = NAMES[event.type];
  const put = (added?: SongEvent) => work.edit(name, (state) => withEvent(state, event, added));
  const numbers = (labels: Record<string, string>, [min, max]: readonly (number | undefined)[]) =>
    Object.entries(labels).map(([key, label]) => {
      const value = Reflect.get(event, key);
      const set = (changed: number) => put({ ...event, [key]: changed });
      return typeof value === "number" && numberField(label, value, set, { min, max });
    });
  const fields = () => [
    event.type === "text" && textField("Words", event.value, (value) => put({ ...event, value })),
    numbers({ time: "At, seconds" }, []),
    numbers(MAIN_NUMBERS, EVENT_RANGES[event.type] ?? []),
    numbers(LENGTHS, [0]),
    "file" in event &&
      fileField(work, "Picture", "picture", event.file, (state, file = "") =>
        withEvent(state, event, { ...event, file }),
      ),
    event.type === "text" && [
      (["x", "y", "size"] as const).map((key) => {
        const set = (value?: number) => put(withField(event, key, value));
        return numberField(TEXT_PLACES[key], event[key], set, { onClear: set });
      }),
      textField("Colour, as #ffd75e", event.color ?? "", (color) =>
        put(withField(event, "color", color)),
      ),
    ],
  ];
  return { time: event.time, name, fields, remove: () => put() };
}

function putHint(work: Workspace, old?: Hint, added?: Hint): void {
  work.edit("Hint", (state) =>
    withSong(state, { hints: replaceTimed(state.song.hints, old, added) }),
  );
}

function hintCard(work: Workspace, hint: Hint): Card {
  const fields = () => [
    textField("Words", hint.text, (text) => putHint(work, hint, { ...hint, text })),
    numberField("At, seconds", hint.time, (time) => putHint(work, hint, { ...hint, time })),
  ];
  return { time: hint.time, name: "Hint", fields, remove: () => putHint(work, hint) };
}
