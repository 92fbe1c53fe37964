import { firstLight } from "./first-light.ts";
import { nightTransit } from "./night-transit.ts";
import { paperLanterns } from "./paper-lanterns.ts";
import type { Piece } from "./piece.ts";
import { whistleStop } from "./whistle-stop.ts";

/** The songs that come with the game, in the order to try them. */
export const bundledPieces = (): Piece[] => [
  firstLight(),
  nightTransit(),
  paperLanterns(),
  whistleStop(),
];
