/** A place: in pixels, or in cells as for notes. */
export interface Point {
  x: number;
  y: number;
}

/** A rectangle in CSS pixels from the canvas's top left corner. */
export interface Box extends Point {
  width: number;
  height: number;
}
