import { type Chart, ChartError, type GridNote, type LaneNote, type Song } from "@rhythmkit/chart";
import { unexpected } from "@rhythmkit/chart/format";
import { Announcer } from "./announcer.ts";
import { checkInput, inputAsJudged } from "./inputs.ts";
import type { Play } from "./play/play.ts";
import { setUp } from "./setup.ts";
import type { Input, Judge, PlayOptions } from "./types.ts";
import { toMs } from "./units.ts";

/** An input later than this, in milliseconds, takes the clock back to its own time. */
const LONGEST_CATCH_UP = 1000;

/**
 * Starts a play that is judged as its inputs come in.
 * @throws ChartError for a malformed chart or option.
 */
export function createJudge<Played extends Chart>(
  song: Song,
  chart: Played,
  options?: PlayOptions,
): Judge<Played["notes"][number]>;
export function createJudge(song: Song, chart: Chart, options?: PlayOptions): Judge {
  const { play: either, ...terms } = setUp(song, chart, options);
  const play: Play = either;
  const { agenda, journal, tally } = play;
  const announcer = new Announcer(play);
  const inputs: Input[] = [];
  let lastInput = Number.NEGATIVE_INFINITY;
  let advancedTo = Number.NEGATIVE_INFINITY;
  let isFinished = false;

  // What time decides after the last input is provisional: a late input may still come before it.
  const runAhead = (limit: number) => {
    advancedTo = Math.max(advancedTo, limit);
    journal.open();
    announcer.provisionally(() => agenda.runBefore(advancedTo));
    return announcer.collect();
  };

  return {
    ...terms,
    notes: play.notes,
    total: play.notes.filter(isCounted).length,
    endTime: announcer.endTime / 1000,
    inputs,
    get score() {
      return tally.standing().score;
    },
    get combo() {
      return tally.standing().combo;
    },
    get maxCombo() {
      return tally.standing().maxCombo;
    },
    get accuracy() {
      return tally.standing().accuracy;
    },
    get exScore() {
      return tally.standing().exScore;
    },
    get isFullCombo() {
      return tally.isFullCombo;
    },
    get rank() {
      return tally.standing().rank;
    },
    get health() {
      return tally.standing().health;
    },
    get failed() {
      return tally.standing().failed;
    },
    get judged() {
      return tally.judged;
    },
    get counts() {
      return tally.counts();
    },
    get cursor() {
      return { ...play.cursor };
    },
    isDown: (lane) => play.isDown(lane),

    input(input) {
      if (isFinished) {
        throw new ChartError("invalid-input", "Expected no input after finish(), got one");
      }
      lastInput = checkInput(input, inputs.length, lastInput, play.lanes);
      inputs.push(inputAsJudged(input, lastInput));
      if (agenda.lastWake >= lastInput) {
        journal.rollBack();
        announcer.retract();
      } else {
        journal.commit();
        announcer.confirm();
      }
      // Catching up after each input of a long backlog would be quadratic.
      if (advancedTo - lastInput > LONGEST_CATCH_UP) advancedTo = lastInput;
      play.input(input, lastInput);
      return runAhead(lastInput);
    },

    advance(time) {
      if (typeof time !== "number" || Number.isNaN(time)) {
        throw unexpected("a time in seconds", time, "advance", "invalid-input");
      }
      return runAhead(toMs(time));
    },

    finish() {
      isFinished = true;
      runAhead(Number.POSITIVE_INFINITY);
      return play.result();
    },
  };
}

function isCounted(note: GridNote | LaneNote): boolean {
  return !("kind" in note) || (note.kind !== "mine" && note.kind !== "fake");
}
