import type { Spot } from '../../content/maps/dressing.ts';
import { distanceToSegment } from '../curve.ts';
import type { Footprint } from './structures/footprint.ts';

const PLOT_M = 16;
/** More than the plots along any map's side, with those beyond its edges. */
const PLOTS_PER_ROW = 1024;

/** The ground that is taken, filed by square plots, so that asking costs the same on a map of any size. */
export class Claims {
  private readonly byPlot = new Map<number, Footprint[]>();

  add(claim: Footprint): void {
    for (const plot of plotsUnder(claim)) {
      const claims = this.byPlot.get(plot);
      if (claims) claims.push(claim);
      else this.byPlot.set(plot, [claim]);
    }
  }

  isClear(at: Spot, radiusM: number): boolean {
    const isApart = (claim: Footprint): boolean =>
      distanceToSegment(at[0], at[1], claim.from, claim.to) > claim.radiusM + radiusM;
    return plotsUnder({ from: at, to: at, radiusM }).every((plot) => this.byPlot.get(plot)?.every(isApart) ?? true);
  }
}

function plotsUnder({ from, to, radiusM }: Footprint): number[] {
  const first = (axis: number): number => Math.floor((Math.min(from[axis], to[axis]) - radiusM) / PLOT_M);
  const last = (axis: number): number => Math.floor((Math.max(from[axis], to[axis]) + radiusM) / PLOT_M);
  const plots = [];
  for (let z = first(1); z <= last(1); z++) {
    for (let x = first(0); x <= last(0); x++) plots.push(z * PLOTS_PER_ROW + x);
  }
  return plots;
}
