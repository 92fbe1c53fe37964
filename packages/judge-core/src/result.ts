/** How a play stands at one moment, counting only what has been judged. */
export interface Standing {
  score: number;
  combo: number;
  maxCombo: number;
  /** 0 to 1, and 1 before anything is judged. */
  accuracy: number;
  /** 0 to 1, like `accuracy`, under a ruleset that has an EX score. */
  exScore?: number;
  rank: string;
  /** 0 to 1. It stays at 0 after a fail, and at 1 under a ruleset that cannot be failed. */
  health: number;
  /** Health reached 0. Judging goes on to the end all the same. */
  failed: boolean;
  /** How many notes have been hit or missed. Mines and fakes are not counted. */
  judged: number;
}

/** One verdict. `note` indexes `chart.notes`, and `time` is when it was decided. */
export interface Judgement {
  note: number;
  grade: string;
  time: number;
}

/** The outcome of a whole play. */
export interface Result {
  score: number;
  /** 0 to 1. */
  accuracy: number;
  /** 0 to 1, under a ruleset that has an EX score. */
  exScore?: number;
  rank: string;
  maxCombo: number;
  /** How often each of the ruleset's grades was scored, zeros included. */
  counts: Record<string, number>;
  /** Health reached 0 at some point. */
  failed: boolean;
  /** In the order decided, ties by note. The end of a lane hold may add a second entry. */
  judgements: Judgement[];
}
