import { clamp } from '../../../core/scalar.ts';

/** The least share of a side's texels that its focus gets. */
const FOCUS_SHARE = 0.75;

/** A run of texels over which the map is linear, and the places at its two ends. */
export interface Stretch {
  readonly fromTexel: number;
  readonly toTexel: number;
  readonly from: number;
  readonly to: number;
  readonly isFocus: boolean;
}

/**
 * One side of a shadow map. Places on it run from 0 to 1 across the world as the sun sees it; those in the focus get
 * most of the texels, and the two ends are squeezed alike. A place's texel, as a share of them all, is
 * `place * squeeze + (clamp(place, from, to) - from) * gain`.
 */
export class ShadowAxis {
  readonly from: number;
  readonly to: number;
  readonly squeeze: number;
  readonly gain: number;
  private readonly firstTexel: number;
  private readonly endTexel: number;

  /** The focus is moved a little, to begin and end between texels. */
  constructor(
    from: number,
    to: number,
    private readonly texels: number,
  ) {
    const span = clamp(to - from, 0, 1);
    const inside = Math.round(texels * Math.max(FOCUS_SHARE, span));
    const outside = texels - inside;
    this.squeeze = outside === 0 ? 1 : outside / texels / (1 - span);
    this.firstTexel = clamp(Math.round(from * this.squeeze * texels), 0, outside);
    this.endTexel = this.firstTexel + inside;
    this.from = this.firstTexel / texels / this.squeeze;
    this.to = outside === 0 ? 1 : this.from + span;
    this.gain = inside / texels / (this.to - this.from) - this.squeeze;
  }

  shareAt(place: number): number {
    return place * this.squeeze + (clamp(place, this.from, this.to) - this.from) * this.gain;
  }

  /** Cuts a run of texels where the focus begins and ends. */
  stretches(firstTexel: number, endTexel: number): Stretch[] {
    const cuts = [0, this.firstTexel, this.endTexel, this.texels].map((cut) => clamp(cut, firstTexel, endTexel));
    return [0, 1, 2]
      .filter((part) => cuts[part] < cuts[part + 1])
      .map((part) => {
        const [fromTexel, toTexel] = [cuts[part], cuts[part + 1]];
        return { fromTexel, toTexel, from: this.placeOf(fromTexel), to: this.placeOf(toTexel), isFocus: part === 1 };
      });
  }

  private placeOf(texel: number): number {
    const inside = clamp(texel, this.firstTexel, this.endTexel) - this.firstTexel;
    return ((texel - inside) / this.squeeze + inside / (this.squeeze + this.gain)) / this.texels;
  }
}
