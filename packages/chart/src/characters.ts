/** The figures that act a song out. Their pictures are in the song's `assets`. */
export interface Characters {
  /** Sings a chart's `notes`. */
  player?: Character;
  /** Sings a chart's `opponent` notes. */
  opponent?: Character;
  /** Dances behind the two. */
  bystander?: Character;
}

/** A character may have either kind of art without the other. */
export interface Character {
  name: string;
  /** A picture of square faces side by side. The second, if there is one, is for losing. */
  icon?: string;
  sprite?: Sprite;
}

/** Which way a character turns to sing a note. */
export type Direction = "left" | "down" | "up" | "right";

/** A character's animations, already scaled and turned to face the other side. */
export interface Sprite {
  /** The size of its idle pose, which stands with the middle of its bottom edge at (0,0). */
  width: number;
  height: number;
  /** Whether to enlarge it without smoothing. */
  pixelated: boolean;
  /** Played in turn, one every `idleBeats`. Never empty. */
  idle: Pose[];
  idleBeats: number;
  /** Restarted by a hit, and kept through a hold and for `singBeats` after. */
  sing: Partial<Record<Direction, Pose>>;
  singBeats: number;
  /** Played in place of `sing` for a note whose `singing` is `"alt"`. */
  alt: Partial<Record<Direction, Pose>>;
  miss: Partial<Record<Direction, Pose>>;
  /** How long a miss is kept. Without it, until its frames end. */
  missBeats?: number;
}

/** One animation. At its end it loops, goes on to `next`, or else keeps its last frame. */
export interface Pose {
  /** Never empty. */
  frames: SpriteFrame[];
  fps: number;
  /** When set, the frames fill this many beats, whatever `fps` says. */
  beats?: number;
  loop: boolean;
  next?: Pose;
}

/** A rectangle of a picture, and where it goes. One without width or height is blank. */
export interface SpriteFrame {
  file: string;
  x: number;
  y: number;
  width: number;
  height: number;
  /** Places the rectangle's own pixels, as a canvas's `transform(a, b, c, d, e, f)` does. */
  transform: [a: number, b: number, c: number, d: number, e: number, f: number];
}

/** The pictures that characters are drawn from, each once. `namedFiles` leaves them out. */
export function characterFiles(characters: Characters = {}): string[] {
  const files = new Set<string>();
  const addPose = ({ frames, next }: Pose) => {
    for (const { file } of frames) files.add(file);
    if (next) addPose(next);
  };
  for (const character of [characters.player, characters.opponent, characters.bystander]) {
    if (character?.icon) files.add(character.icon);
    if (!character?.sprite) continue;
    const { idle, sing, alt, miss } = character.sprite;
    for (const poses of [idle, sing, alt, miss]) Object.values(poses).forEach(addPose);
  }
  return [...files];
}
