/** Beat Saber's ranks, best first. */
export type Rank = "SSS" | "SS" | "S" | "A" | "B" | "C" | "D" | "E";

/** Red, green and blue, each a whole number from 0 to 255. */
export type Rgb = [red: number, green: number, blue: number];

/** The whole state of the game: the body of `/status.json`, and the `status` of `hello`. */
export interface Status {
  game: GameStatus;
  /** Null in menus, like `performance`. */
  beatmap: BeatmapStatus | null;
  performance: PerformanceStatus | null;
  mod: ModStatus;
  playerSettings: PlayerSettings;
}

/** What is running, and what the player is doing in it. */
export interface GameStatus {
  pluginVersion: string;
  gameVersion: string;
  scene: "Menu" | "Song" | "Spectator";
  /** The way of playing, then the beatmap's `characteristic`. Null in menus. */
  mode: `${"Solo" | "Party" | "Multiplayer"}${string}` | null;
}

/** The chart being played. Lengths are milliseconds of real time, and moments are Unix milliseconds. */
export interface BeatmapStatus {
  songName: string;
  songSubName: string;
  songAuthorName: string;
  levelAuthorName: string;
  /** A PNG in base64, without a `data:` prefix. */
  songCover: string | null;
  /** Overlays look this up on BeatSaver unless it is null. */
  songHash: string | null;
  levelId: string;
  songBPM: number;
  noteJumpSpeed: number;
  noteJumpStartBeatOffset: number;
  songTimeOffset: number;
  /** When the song was at 0 seconds. It moves later with every pause. */
  start: number | null;
  /** When the song was paused, or null while it plays. */
  paused: number | null;
  length: number;
  difficulty: string;
  difficultyEnum: "Easy" | "Normal" | "Hard" | "Expert" | "ExpertPlus";
  /** "Standard", "NoArrows", "OneSaber" and so on. */
  characteristic: string;
  notesCount: number;
  bombsCount: number;
  obstaclesCount: number;
  maxScore: number;
  maxRank: Rank;
  environmentName: string;
  color: {
    saberA: Rgb;
    saberB: Rgb;
    environment0: Rgb;
    environment1: Rgb;
    environment0Boost: Rgb | null;
    environment1Boost: Rgb | null;
    obstacle: Rgb;
  };
}

/** How the play is going. The last three fields are those that HttpSiraStatus added. */
export interface PerformanceStatus {
  /** `score` without `mod.multiplier`. */
  rawScore: number;
  score: number;
  /** The best possible `score` so far. Overlays show `score / currentMaxScore`. */
  currentMaxScore: number;
  rank: Rank;
  passedNotes: number;
  hitNotes: number;
  missedNotes: number;
  /** Always 0, as in the original plugin. */
  lastNoteScore: number;
  passedBombs: number;
  hitBombs: number;
  combo: number;
  maxCombo: number;
  /** 1, 2, 4 or 8; 0 until something is judged. */
  multiplier: number;
  /** The way to the next `multiplier`, from 0 to under 1. */
  multiplierProgress: number;
  batteryEnergy: number | null;
  /** Health ran out and play went on. */
  softFailed: boolean;
  /** Accuracy, 0 to 1. */
  relativeScore: number;
  /** Whole seconds of the song. */
  currentSongTime: number;
  /** Health, 0 to 1. */
  energy: number;
}

/** Beat Saber's gameplay modifiers. */
export interface ModStatus {
  multiplier: number;
  /** Anything but "All" shows as a "no walls" badge. */
  obstacles: false | "FullHeightOnly" | "All";
  instaFail: boolean;
  noFail: boolean;
  batteryEnergy: boolean;
  batteryLives: number | null;
  disappearingArrows: boolean;
  noBombs: boolean;
  songSpeed: "Normal" | "Slower" | "Faster" | "SuperFast";
  songSpeedMultiplier: number;
  noArrows: boolean;
  ghostNotes: boolean;
  failOnSaberClash: boolean;
  strictAngles: boolean;
  fastNotes: boolean;
  smallNotes: boolean;
  proMode: boolean;
  zenMode: boolean;
}

/** Beat Saber's player settings. */
export interface PlayerSettings {
  staticLights: boolean;
  leftHanded: boolean;
  playerHeight: number;
  sfxVolume: number;
  reduceDebris: boolean;
  noHUD: boolean;
  advancedHUD: boolean;
  autoRestart: boolean;
  saberTrailIntensity: number;
  environmentEffects: "AllEffects" | "StrobeFilter" | "NoEffects";
  hideNoteSpawningEffect: boolean;
}
