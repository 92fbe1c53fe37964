/** What two plays must share for their scores to be compared. */
export interface Terms {
  playHash: string;
  ruleset: string;
  /** 1 where it is missing, like `rate`. */
  revision?: number;
  rate?: number;
}

/** The highest score on some terms. */
export interface PersonalBest extends Terms {
  score: number;
  accuracy: number;
  rank: string;
  replay: Uint8Array;
}
