import type { Characters } from "./characters.ts";

/** What only one format knows, keyed by that format, so that it survives a trip through the model. */
export type Extra = Record<string, unknown>;

/** Which corner a Sound Space `.txt` map calls (0,0). */
export type Origin = "top-left" | "bottom-right";

/** A piece of music and its charts. All times are seconds from the start of the audio. */
export interface Song {
  id: string;
  title: string;
  subtitle?: string;
  artist: string;
  /** Names in both scripts. Each pair holds only while the song's own field is one of the two. */
  spellings?: { title?: Spellings; subtitle?: Spellings; artist?: Spellings };
  /** The main tempo, stated by the file or estimated from the notes. Never used for judging. */
  bpm: number;
  previewStart?: number;
  length?: number;
  /** Background colour, 0 to 1 around the colour wheel. */
  hue?: number;
  /** A file name, like `cover`, `video` and `vocals`. The bytes, when loaded, are in `assets`. */
  audio?: string;
  /** Tracks that play together with `audio`. */
  vocals?: string[];
  /** Those of `vocals` that hold the player's voice, and drop out on a miss. */
  playerVocals?: string[];
  characters?: Characters;
  cover?: string;
  /** A picture shown behind the notes. */
  background?: string;
  video?: string;
  /** Further files that only the source format has a use for, such as banners and keysounds. */
  attachments?: string[];
  /** Which of `attachments` is the wide picture for a list of songs. */
  banner?: string;
  /** File contents, keyed by the name exactly as the song gives it. */
  assets: Map<string, Uint8Array>;
  charts: Chart[];
  events: SongEvent[];
  hints: Hint[];
  /** Set by the reader. */
  source?: Source;
  edits?: Edits;
  extra?: Extra;
}

/** Where a song was read from. */
export interface Source {
  format: string;
  origin?: Origin;
  /** The name of the rules of the song's own game. */
  ruleset?: string;
  /** The id of the format that writes the song back as it was, where that is not `format`. */
  writer?: string;
  /** What its file was called, without the extension, where a game takes any name and loads them all. */
  name?: string;
  /** The `id` that a scan made of a name, where the game has no ids. Other songs may share it. */
  defaultId?: string;
}

/** One name, as it is written at home and in Latin letters. */
export interface Spellings {
  native: string;
  romanised: string;
}

/** A short sound, such as a keysound. */
export interface Sound {
  file: string;
  /** From 0 to 1, which is the default. */
  volume?: number;
}

/** A sound that plays by itself. */
export interface Sample extends Sound {
  time: number;
  extra?: Extra;
}

/** One difficulty of a song. Its notes are sorted by time, ties in file order. */
export type Chart = GridChart | LaneChart;

/** Where a chart is played: on a 3×3 grid with a cursor, or in lanes with keys. */
export type Field = Chart["field"];

/** What grid and lane charts share. */
export interface ChartBase {
  name: string;
  authors: string[];
  /** The difficulty rating, on the source game's scale. */
  level?: number;
  /** The file to play in place of the song's `audio`. */
  audio?: string;
  /** Sorted by time. A keysounded chart may have these and no `audio`. */
  samples?: Sample[];
  /** How strict the timing is, on osu!'s scale of 0 to 10. */
  overallDifficulty?: number;
  /** Describes the notes; it never overrides their times. */
  timing?: Timing;
  edits?: Edits;
  extra?: Extra;
}

/** A chart played with one cursor. */
export interface GridChart extends ChartBase {
  field: "grid";
  notes: GridNote[];
}

/** A chart played with one key for each lane. */
export interface LaneChart extends ChartBase {
  field: "lanes";
  lanes: number;
  notes: LaneNote[];
  /** Notes shown on the other side of the screen and never judged. */
  opponent?: LaneNote[];
  /** The opponent's number of lanes, where it is not `lanes`. */
  opponentLanes?: number;
  /** The last lane, where that is for a scratch key beside the others. A mirror leaves it alone. */
  scratchLane?: number;
  /** A chart that drives a cabinet's lamps. Nobody plays it. */
  lights?: true;
}

/** (0,0) is the centre of the top-left cell and (2,2) of the bottom-right. Fractions are kept. */
export interface GridNote {
  time: number;
  /** Above 0 for a hold. */
  duration: number;
  x: number;
  y: number;
  /** 1 is the usual size. */
  size: number;
  click: boolean;
  /** The file name of an image to draw the note with. */
  texture?: string;
  /** Played when the note is hit. */
  sounds?: Sound[];
  extra?: Extra;
}

/** A mine is to be avoided, a lift is judged on release, and a fake is drawn but not judged. */
export type LaneNoteKind = "tap" | "hold" | "roll" | "mine" | "lift" | "fake";

/** A hold is one note, and a slide is a hold with a `path`. */
export interface LaneNote {
  time: number;
  duration: number;
  /** Counted from 0 at the left. */
  lane: number;
  kind: LaneNoteKind;
  /** On a hold or slide, the flick is at its end. */
  flick?: "left" | "right" | "up" | "down";
  /** The points of a slide after its head, the last being its end. Lanes may be fractions. */
  path?: { time: number; lane: number }[];
  /** What a fake is drawn as, when not a tap. */
  looksLike?: "hold" | "roll" | "mine" | "lift";
  /** Where the source placed the note. Writers use it only while it still gives `time`. */
  beat?: number;
  /** The same for the end of a hold or roll. */
  endBeat?: number;
  /** Its character sings it with the other set of poses, or not at all. */
  singing?: "alt" | "none";
  /** Played when the note is hit. */
  sounds?: Sound[];
  extra?: Extra;
}

/** How beats map to time and to the screen. Each list is sorted by beat; `tempos` is never empty. */
export interface Timing {
  /** The time of beat 0. */
  start: number;
  tempos: { beat: number; bpm: number }[];
  /** Pauses after the notes on their beat. */
  stops: { beat: number; seconds: number }[];
  /** Pauses before the notes on their beat. */
  delays: { beat: number; seconds: number }[];
  /** Beats that take no time. */
  warps: { beat: number; beats: number }[];
  /** Beats whose notes are not judged. */
  fakes: { beat: number; beats: number }[];
  meters: { beat: number; numerator: number; denominator: number }[];
  /** Scales the drawn distance from that beat on. */
  scrolls: { beat: number; ratio: number }[];
  /** Ramps the spacing of the whole field to a new ratio. */
  speeds: { beat: number; ratio: number; ramp: number; unit: "beats" | "seconds" }[];
}

/** A storyboard command. `fade` and `hold` are seconds, and an empty `file` clears the image. */
export type SongEvent = { time: number; extra?: Extra } & (
  | { type: "bg_color"; hue: number; fade: number }
  | { type: "bg_image"; file: string; fade: number; dim: number }
  | { type: "note_skin"; file: string }
  | { type: "note_scale"; value: number }
  | { type: "flash"; value: number }
  | { type: "shake"; value: number }
  | { type: "zoom"; value: number; fade: number }
  | {
      type: "text";
      value: string;
      hold: number;
      /** Pixels from the centre, like `y`. */
      x?: number;
      y?: number;
      /** An HTML colour. */
      color?: string;
      size?: number;
    }
);

/** Teaching text shown during play. */
export interface Hint {
  time: number;
  text: string;
  extra?: Extra;
}

/**
 * How edits have moved a whole song or chart since it was read. Its `extra` stays in the file's own
 * times and lanes, and a writer brings that up to date with `editMapping`.
 */
export interface Edits {
  /** In the order in which they were made. */
  moves?: Move[];
  flips?: Flip[];
}

/** A change of times: each becomes `time / rate + shift`, or one timing replaces another. */
export type Move =
  { rate: number; shift: number } | { from: Timing; to: Timing; keep: "keep-beats" | "keep-times" };

/** A reflection. Those of a pad swap its arrows, where `"left-right"` reverses all the lanes. */
export type Flip = "left-right" | "up-down" | "pad-left-right" | "pad-up-down";
