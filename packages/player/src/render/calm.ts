import type { SongEvent } from "@rhythmkit/chart";
import { clamp } from "@rhythmkit/chart/format";

/** Real seconds that each change takes, when flashes are reduced. */
const SLOWEST_CHANGE = 1.5;

/**
 * A storyboard that cannot strobe. Flashes and shakes go. Every other kind of event waits until the
 * last of its kind has faded in, and gives way if a later one is due by then.
 */
export function calmEvents(events: readonly SongEvent[], rate: number): SongEvent[] {
  const gap = SLOWEST_CHANGE * rate;
  const kinds = ["bg_color", "bg_image", "note_skin", "zoom", "text"];
  return kinds.flatMap((kind) => {
    const spaced = spaceOut(
      events.filter(({ type }) => type === kind),
      gap,
    );
    return spaced.map((event, index) => {
      const room = (spaced[index + 1]?.time ?? Infinity) - event.time;
      if ("fade" in event) return { ...event, fade: clamp(event.fade, gap, room) };
      return "hold" in event ? { ...event, hold: Math.max(event.hold, gap - 0.3) } : event;
    });
  });
}

function spaceOut(events: SongEvent[], gap: number): SongEvent[] {
  const spaced: SongEvent[] = [];
  let freeAt = -Infinity;
  for (const [index, event] of events.entries()) {
    const time = Math.max(event.time, freeAt);
    if ((events[index + 1]?.time ?? Infinity) <= time) continue;
    spaced.push({ ...event, time });
    freeAt = time + gap;
  }
  return spaced;
}
