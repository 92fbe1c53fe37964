import type { Point } from "../geometry.ts";

/** What a device can do to a play. Each call carries the timestamp of its own event. */
export interface Controls {
  move(timeStamp: number, cell: Point): void;
  click(timeStamp: number): void;
  /** `holder` names the key, finger or button, since several may hold one lane. */
  press(timeStamp: number, holder: string, lane: number): void;
  /** A finger that is already down has moved over this lane. */
  slide?(timeStamp: number, holder: string, lane: number): void;
  release(timeStamp: number, holder: string): void;
}
