import type { Spread } from '../../core/percentile.ts';

export interface BenchmarkResult {
  readonly gpu: string;
  readonly browser: string;
  /** The quality's name, and any parts that differ from it. */
  readonly quality: string;
  readonly widthPx: number;
  readonly heightPx: number;
  readonly frames: number;
  readonly lengthS: number;
  /** From the start of one frame to the next. */
  readonly frameMs: Spread;
  /** The page's own work in a frame. */
  readonly scriptMs: Spread;
  /** Means of a frame. */
  readonly drawCalls: number;
  readonly triangles: number;
  /** Under 1 where the match could not keep up with the clock. */
  readonly battlePace: number;
}

export const SPREAD_NAMES: Readonly<Record<keyof Spread, string>> = {
  p50: 'Median',
  p95: '95%',
  p99: '99%',
  max: 'Worst',
};
export const SPREAD_PARTS = Object.keys(SPREAD_NAMES) as (keyof Spread)[];

export function framesPerS({ frames, lengthS }: BenchmarkResult): string {
  return (frames / lengthS).toFixed(frames < 10 * lengthS ? 1 : 0);
}

export function factsOf(result: BenchmarkResult): [name: string, value: string][] {
  const { gpu, quality, widthPx, heightPx, drawCalls, triangles, frames, lengthS, battlePace } = result;
  return [
    ['GPU', gpu],
    ['Picture', `${quality}, ${widthPx} × ${heightPx}`],
    ['A frame', `${Math.round(drawCalls)} draws, ${Math.round(triangles / 1000)}k triangles`],
    ['Run', `${frames} frames in ${lengthS.toFixed(1)} s, battle at ${Math.round(100 * battlePace)}% speed`],
  ];
}

/** For pasting into a report. */
export function resultText(result: BenchmarkResult): string {
  const listed = (spread: Spread): string =>
    SPREAD_PARTS.map((part) => `${part} ${spread[part].toFixed(1)}`).join(', ');
  return [
    `Overburden benchmark: ${framesPerS(result)} frames a second`,
    `Frame ms: ${listed(result.frameMs)}`,
    `Script ms: ${listed(result.scriptMs)}`,
    ...factsOf(result).map((fact) => fact.join(': ')),
    `Browser: ${result.browser}`,
  ].join('\n');
}
