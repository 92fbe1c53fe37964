import { clampEventValue, lastIndexAtMost, type SongEvent } from "@rhythmkit/chart";
import { clamp } from "@rhythmkit/chart/format";

type EventOf<Type extends SongEvent["type"]> = Extract<SongEvent, { type: Type }>;

/** What a song's events ask for at one moment. `note_scale` is the judge's business. */
export interface Scene {
  /** From 0 to 1, like `flash` and `shake`. */
  hue: number;
  zoom: number;
  flash: number;
  shake: number;
  /** Back to front. There are two while one fades into the other. */
  images: { file: string; opacity: number }[];
  words: (EventOf<"text"> & { opacity: number })[];
}

const KICK_SECONDS = 0.4;
const WORD_FADE_SECONDS = 0.3;
const MOST_WORDS = 8;

const timeOf = (item: { time: number }) => item.time;

const fadeProgress = (event: { time: number; fade: number }, time: number) =>
  event.fade > 0 ? clamp((time - event.time) / event.fade, 0, 1) : 1;

/** A song's events as a function of time. Each question takes logarithmic time. */
export function createStoryboard(events: readonly SongEvent[], baseHue: number) {
  const all = <Type extends SongEvent["type"]>(type: Type) =>
    events.filter((event): event is EventOf<Type> => event.type === type);
  const [images, skins, texts] = [all("bg_image"), all("note_skin"), all("text")];
  const [flashes, shakes] = [all("flash"), all("shake")];

  const hueAt = glide(baseHue, all("bg_color"), (event, from) => {
    const hue = clampEventValue("bg_color", event.hue);
    // The short way round the colour wheel.
    return hue + Math.round(from - hue);
  });
  const zoomAt = glide(1, all("zoom"), (event) => clampEventValue("zoom", event.value));

  function imagesAt(time: number): Scene["images"] {
    const index = lastIndexAtMost(images, time, timeOf);
    const [leaving, coming] = [images[index - 1], images[index]];
    const progress = coming ? fadeProgress(coming, time) : 0;
    const layer = (event: typeof coming, share: number) =>
      event?.file && share > 0
        ? [{ file: event.file, opacity: share * (1 - clampEventValue("bg_image", event.dim)) }]
        : [];
    return [...layer(leaving, 1 - progress), ...layer(coming, progress)];
  }

  function wordsAt(time: number): Scene["words"] {
    const end = lastIndexAtMost(texts, time, timeOf) + 1;
    return texts
      .slice(Math.max(0, end - MOST_WORDS), end)
      .map((word) => ({
        ...word,
        opacity: clamp(1 - (time - word.time - word.hold) / WORD_FADE_SECONDS, 0, 1),
      }))
      .filter(({ opacity }) => opacity > 0);
  }

  return {
    sceneAt: (time: number): Scene => ({
      hue: ((hueAt(time) % 1) + 1) % 1,
      zoom: zoomAt(time),
      flash: kickAt(flashes, time),
      shake: kickAt(shakes, time),
      images: imagesAt(time),
      words: wordsAt(time),
    }),
    /** The picture for a cube that sets off at this time, or "". */
    skinAt: (time: number) => skins[lastIndexAtMost(skins, time, timeOf)]?.file ?? "",
  };
}

export type Storyboard = ReturnType<typeof createStoryboard>;

/** A value that each event fades to a new target, from wherever the last fade had got to. */
function glide<Event extends { time: number; fade: number }>(
  initial: number,
  events: Event[],
  targetOf: (event: Event, from: number) => number,
): (time: number) => number {
  const fades: { time: number; fade: number; from: number; to: number }[] = [];
  const valueAt = (time: number) => {
    const fade = fades[lastIndexAtMost(fades, time, timeOf)];
    return fade ? fade.from + (fade.to - fade.from) * fadeProgress(fade, time) : initial;
  };
  for (const event of events) {
    const from = valueAt(event.time);
    fades.push({ time: event.time, fade: event.fade, from, to: targetOf(event, from) });
  }
  return valueAt;
}

function kickAt(events: EventOf<"flash" | "shake">[], time: number): number {
  const event = events[lastIndexAtMost(events, time, timeOf)];
  if (!event) return 0;
  const left = clamp(1 - (time - event.time) / KICK_SECONDS, 0, 1);
  return clampEventValue(event.type, event.value) * left * left;
}
