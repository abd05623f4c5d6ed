import { TURN } from '../../core/angle.ts';
import type { Picture } from './feed.ts';

export type Pen = CanvasRenderingContext2D;

/** The first four are those of base.css. */
export const INKS = {
  accent: '#ffb52e',
  danger: '#ff5a48',
  ink: '#14181c',
  paper: '#f5f1e8',
  good: '#7dea8c',
  water: '#5fd0ff',
  sentry: '#c9ced4',
} as const;

export function traceCircle(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
}

/** Through points given as x, y, x, y and so on. */
export function traceLine(pen: Pen, points: readonly number[]): void {
  pen.beginPath();
  for (let i = 0; i < points.length; i += 2) pen.lineTo(points[i], points[i + 1]);
}

export function stroke(pen: Pen, colour: string, width: number, dashes: number[] = []): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dashes);
  pen.stroke();
}

export function fill(pen: Pen, colour: string, alpha = 1): void {
  const before = pen.globalAlpha;
  pen.globalAlpha *= alpha;
  pen.fillStyle = colour;
  pen.fill();
  pen.globalAlpha = before;
}

/** With a dark edge, which shows on any ground. */
export function fillEdged(pen: Pen, colour: string, edgeWidth: number, edge: string = INKS.ink): void {
  pen.closePath();
  stroke(pen, edge, 2 * edgeWidth);
  fill(pen, colour);
}

/** Draws in a frame of its own: moved, turned clockwise and scaled. */
export function placed(pen: Pen, x: number, y: number, angle: number, size: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  pen.scale(size, size);
  draw();
  pen.restore();
}

export function label(pen: Pen, text: string, x: number, y: number, size: number, colour: string): void {
  pen.font = `700 ${size}px "Barlow Semi Condensed", sans-serif`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.setLineDash([]);
  pen.lineWidth = size / 4;
  pen.strokeStyle = INKS.ink;
  pen.strokeText(text, x, y);
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}

/** A picture in a form that a pen can draw from. */
export class Plate {
  readonly canvas = document.createElement('canvas');
  private readonly pen = this.canvas.getContext('2d') as Pen;
  private pattern: CanvasPattern | null = null;

  /** Copies the picture, or a part of it. */
  take({ pixels, width, height }: Picture, x = 0, y = 0, size = Math.max(width, height)): void {
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    this.pen.putImageData(new ImageData(pixels, width, height), 0, 0, x, y, size, size);
    this.pattern = null;
  }

  /** The picture, repeating. A pattern is a copy of it, so one is kept until it changes. */
  patternFor(pen: Pen): CanvasPattern {
    this.pattern ??= pen.createPattern(this.canvas, 'repeat') as CanvasPattern;
    return this.pattern;
  }
}
