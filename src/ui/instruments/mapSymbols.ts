import type { DeviceKind } from '../../protocol/view.ts';
import { fill, fillEdged, INKS, type Pen, stroke, traceCircle, traceLine } from './pen.ts';

// Each is drawn about the origin, pointing up, with a radius of about 1.

const EDGE = 0.22;

export const TREMOR_INKS = { digging: INKS.accent, engine: INKS.danger, lurker: INKS.danger } as const;

export function tankSymbol(pen: Pen, colour: string, edge: string = INKS.ink): void {
  traceLine(pen, [0, -1.25, 0.9, 0.95, 0, 0.5, -0.9, 0.95]);
  pen.closePath();
  stroke(pen, INKS.ink, 3.6 * EDGE);
  fillEdged(pen, colour, EDGE, edge);
}

export function padSymbol(pen: Pen): void {
  traceCircle(pen, 0, 0, 0.95);
  fillEdged(pen, INKS.good, EDGE);
  pen.beginPath();
  pen.rect(-0.6, -0.19, 1.2, 0.38);
  pen.rect(-0.19, -0.6, 0.38, 1.2);
  fill(pen, INKS.ink);
}

export function sentrySymbol(pen: Pen, colour: string): void {
  traceLine(pen, [-0.8, 0.75, -0.8, -0.6, -0.2, -0.6, -0.2, -1.5, 0.2, -1.5, 0.2, -0.6, 0.8, -0.6, 0.8, 0.75]);
  fillEdged(pen, colour, EDGE);
}

/** A seismograph's trace. */
export function tremorSymbol(pen: Pen, colour: string): void {
  traceLine(pen, [-1.1, 0, -0.6, 0, -0.3, -0.8, 0.2, 0.8, 0.55, 0, 1.1, 0]);
  pen.lineCap = 'round';
  stroke(pen, INKS.ink, 0.75);
  stroke(pen, colour, 0.34);
}

export function lurkerSymbol(pen: Pen): void {
  traceLine(pen, [-1.1, -0.8, 1.1, -0.8, 0, 1.1]);
  fillEdged(pen, INKS.danger, EDGE);
  pen.beginPath();
  pen.rect(-0.14, -0.6, 0.28, 0.65);
  pen.rect(-0.14, 0.2, 0.28, 0.26);
  fill(pen, INKS.paper);
}

export function deviceSymbol(pen: Pen, kind: DeviceKind, colour: string): void {
  if (kind === 'charge') traceLine(pen, [0, -0.8, 0.8, 0, 0, 0.8, -0.8, 0]);
  else if (kind === 'mine') traceCircle(pen, 0, 0, 0.45);
  else if (kind === 'geophone') traceLine(pen, [-0.6, -0.45, 0.6, -0.45, 0, 0.7]);
  else traceLine(pen, [-0.5, -0.5, 0.5, -0.5, 0.5, 0.5, -0.5, 0.5]);
  fillEdged(pen, colour, EDGE);
}

export function coreSymbol(pen: Pen, colour: string): void {
  traceLine(pen, [0, -1.4, 1.2, -0.7, 1.2, 0.7, 0, 1.4, -1.2, 0.7, -1.2, -0.7]);
  fillEdged(pen, colour, EDGE, INKS.paper);
  traceCircle(pen, 0, 0, 0.42);
  fill(pen, INKS.paper);
}

export function jewelSymbol(pen: Pen, colour: string): void {
  traceLine(pen, [-0.7, -1, 0.7, -1, 1.3, -0.25, 0, 1.35, -1.3, -0.25]);
  fillEdged(pen, colour, EDGE, INKS.paper);
}

/** A buried one is dark. */
export function crateSymbol(pen: Pen, isBuried: boolean): void {
  const [face, lines] = isBuried ? [INKS.ink, INKS.accent] : [INKS.accent, INKS.ink];
  traceLine(pen, [-0.65, -0.65, 0.65, -0.65, 0.65, 0.65, -0.65, 0.65]);
  fillEdged(pen, face, EDGE, lines);
  traceLine(pen, [-0.65, 0.65, 0.65, -0.65]);
  stroke(pen, lines, EDGE);
}
