import type { ChartErrorCode } from "./error.ts";

/** What a loss costs: the song will not work, it plays differently, or only a detail is gone. */
export type Severity = "unplayable" | "play" | "detail";

/** The severity of each well-known loss. A format states it for a code of its own. */
export const LOSS_CODES = {
  unplayable: ["no-charts", "unplayable-audio"],
  play: [
    "audio-dropped",
    "chart-audio-dropped",
    "charts-dropped",
    "charts-replaced",
    "chords-merged",
    "clicks-dropped",
    "early-notes-dropped",
    "extra-stale",
    "fake-segments-dropped",
    "fakes-dropped",
    "flicks-dropped",
    "grid-holds-dropped",
    "holds-shortened",
    "holds-to-taps",
    "keysounds-dropped",
    "lanes-added",
    "lanes-changed",
    "lifts-as-taps",
    "lifts-to-taps",
    "mines-dropped",
    "moved-to-grid",
    "moved-to-lanes",
    "notes-collide",
    "notes-dropped",
    "notes-snapped",
    "opponent-dropped",
    "origin-assumed",
    "path-moved",
    "pauses-dropped",
    "players-merged",
    "position-snapped",
    "rolls-as-holds",
    "rolls-to-holds",
    "samples-dropped",
    "scrolling-dropped",
    "shape-dropped",
    "sizes-dropped",
    "slides-dropped",
    "stacked-notes",
    "stacked-notes-merged",
    "vocals-dropped",
  ],
  detail: [
    "artist-changed",
    "artist-dropped",
    "attachments-dropped",
    "authors-dropped",
    "background-dropped",
    "beats-renumbered",
    "bpm-dropped",
    "characters-dropped",
    "chart-name-dropped",
    "chart-tags-dropped",
    "charts-renamed",
    "cover-dropped",
    "delays-as-stops",
    "empty-charts-dropped",
    "events-as-text",
    "events-dropped",
    "extra-dropped",
    "hints-dropped",
    "hue-dropped",
    "id-changed",
    "keysounds-to-samples",
    "late-changes-dropped",
    "length-dropped",
    "level-dropped",
    "level-rounded",
    "lights-dropped",
    "link-dropped",
    "markers-dropped",
    "metadata-dropped",
    "meters-dropped",
    "missing-file",
    "note-details-dropped",
    "overall-difficulty-dropped",
    "preview-dropped",
    "spellings-dropped",
    "split-timing-dropped",
    "subtitle-dropped",
    "tempo-adjusted",
    "tempo-changes-dropped",
    "tempo-fitted",
    "textures-dropped",
    "timing-dropped",
    "timing-replaced",
    "title-changed",
    "title-dropped",
    "too-many-events",
    "unknown-event",
    "unplayable-cover",
    "video-dropped",
  ],
} as const satisfies Record<Severity, string[]>;

type WarningCode =
  | "audio-replaced"
  | "backward-hold"
  | "blank-entry"
  | "branched-hold"
  | "broken-custom-data"
  | "broken-hold"
  | "cell-wrapped"
  | "circular-link"
  | "clock-notes"
  | "custom-data-repaired"
  | "dangling-link"
  | "duplicate-entry"
  | "duplicate-id"
  | "events-file-ignored"
  | "events-file-keys"
  | "extra-columns"
  | "extra-players"
  | "file-ignored"
  | "file-outside"
  | "file-too-large"
  | "files-skipped"
  | "forward-link"
  | "hold-end-moved"
  | "hurt-by-number"
  | "hurt-length"
  | "incomplete-chart"
  | "invalid-bpm"
  | "invalid-difficulty"
  | "invalid-entry"
  | "invalid-event"
  | "invalid-length"
  | "invalid-note"
  | "invalid-number"
  | "invalid-position"
  | "invalid-speed"
  | "invalid-timing"
  | "key-case"
  | "lane-moved"
  | "lanes-guessed"
  | "missing-bpm"
  | "missing-field"
  | "missing-id"
  | "missing-metadata"
  | "missing-semicolon"
  | "negative-hold"
  | "no-must-hit-section"
  | "no-notes"
  | "raw-cover"
  | "repaired-entry"
  | "reserved-bytes"
  | "songs-skipped"
  | "stale-chart"
  | "text-skipped"
  | "timing-ignored"
  | "trailing-comma"
  | "trailing-data"
  | "unclosed-hold"
  | "undecodable-name"
  | "undecodable-text"
  | "unknown-flick"
  | "unknown-format"
  | "unknown-mode"
  | "unknown-note"
  | "unknown-steps-type"
  | "unknown-time-format"
  | "unknown-version"
  | "unlisted-difficulty"
  | "unmatched-tail"
  | "unreadable-file"
  | "unsorted-notes"
  | "wrapped-position"
  | "wrong-count"
  | "wrong-hash"
  | "wrong-pointers";

type ProblemCode =
  | "empty-chart"
  | "event-out-of-range"
  | "note-before-audio"
  | "note-during-hold"
  | "note-past-end"
  | "unreachable-jump";

/** The well-known codes of diagnostics. Any other string is a code too, so a format can add its own. */
export type DiagnosticCode =
  | (typeof LOSS_CODES)[Severity][number]
  | WarningCode
  | ProblemCode
  | ChartErrorCode
  | (string & {});
