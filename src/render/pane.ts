/** A camera's part of the canvas, from 0 to 1, measured from the top left. */
export interface Pane {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export const WHOLE_PICTURE: Pane = { x: 0, y: 0, width: 1, height: 1 };
