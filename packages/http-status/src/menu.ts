import { createMessage, type StatusMessage } from "./messages.ts";
import type { Status } from "./status.ts";

/** The status between songs. A song's status starts from it, so these are the neutral values too. */
export function menuStatus(): Status {
  return {
    // The last release of the original plugin, and its game: overlays pick features by these.
    game: { pluginVersion: "1.20.0", gameVersion: "1.19.0", scene: "Menu", mode: null },
    beatmap: null,
    performance: null,
    mod: {
      multiplier: 1,
      obstacles: "All",
      instaFail: false,
      noFail: false,
      batteryEnergy: false,
      batteryLives: null,
      disappearingArrows: false,
      noBombs: false,
      songSpeed: "Normal",
      songSpeedMultiplier: 1,
      noArrows: false,
      ghostNotes: false,
      failOnSaberClash: false,
      strictAngles: false,
      fastNotes: false,
      smallNotes: false,
      proMode: false,
      zenMode: false,
    },
    playerSettings: {
      staticLights: false,
      leftHanded: false,
      playerHeight: 1.8,
      sfxVolume: 1,
      reduceDebris: false,
      noHUD: false,
      advancedHUD: false,
      autoRestart: false,
      saberTrailIntensity: 0.5,
      environmentEffects: "AllEffects",
      hideNoteSpawningEffect: false,
    },
  };
}

/** The message for leaving a song, finished or not. It is what makes overlays hide. */
export function menuMessage(time = Date.now()): StatusMessage<"menu"> {
  return createMessage("menu", time, menuStatus());
}
