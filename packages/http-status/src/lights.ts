import { clampEventValue, type SongEvent } from "@rhythmkit/chart";
import type { BeatmapEvent } from "./messages.ts";

/** Beat Saber's event types. */
const GROUP = {
  backLasers: 0,
  ringLights: 1,
  leftLasers: 2,
  rightLasers: 3,
  centreLights: 4,
  ringSpin: 8,
  ringZoom: 9,
  leftLaserSpeed: 12,
};

/** The values of the types that are lights. */
const LIGHT = { off: 0, blueOn: 1, blueFlash: 2, blueFade: 3, redOn: 5 };

/** The lighting command that is most like a storyboard command. Each has a type of its own. */
export function lightingOf(event: SongEvent): BeatmapEvent {
  switch (event.type) {
    case "bg_color": {
      const isCool = event.hue > 0.25 && event.hue < 0.8;
      return { type: GROUP.centreLights, value: isCool ? LIGHT.blueOn : LIGHT.redOn };
    }
    case "bg_image":
      return { type: GROUP.backLasers, value: event.file ? LIGHT.blueOn : LIGHT.off };
    case "note_skin":
      return { type: GROUP.leftLasers, value: event.file ? LIGHT.blueOn : LIGHT.off };
    case "note_scale":
      return {
        type: GROUP.leftLaserSpeed,
        value: Math.round(clampEventValue(event.type, event.value)),
      };
    case "flash":
      return { type: GROUP.ringLights, value: LIGHT.blueFlash };
    case "shake":
      return { type: GROUP.ringSpin, value: 0 };
    case "zoom":
      return { type: GROUP.ringZoom, value: 0 };
    case "text":
      return { type: GROUP.rightLasers, value: LIGHT.blueFade };
  }
}
