import { addScaled, distance, mix } from '../../core/vec3.ts';
import type { Lights } from '../scenery/light/lights.ts';
import type { ParticleKind } from './particleKind.ts';
import type { FullSource } from './source.ts';

const MOST_ALONG_A_LINE = 6;
/** A flash's light outlasts its glow by this factor, since the fire after it still shines. */
const AFTERGLOW = 2.2;
/** A burst on the ground lights it from this share of its reach above, or it would only graze it. */
const LIFT = 0.08;

/** Lights the world with an emitter's lamp, if it has one: at its source, or all along a source that is a line. */
export function lightLamp(
  lights: Lights,
  { emitter, colours }: ParticleKind,
  source: FullSource,
  brightness: number,
): void {
  const { lamp, lifeS, startM, shape } = emitter;
  if (!lamp || source.isDark || !colours) return;
  const { position, to, direction, scale } = source;
  const light = colours[0]
    .clone()
    .lerp(colours[1], 0.85)
    .multiplyScalar(lamp.strength * brightness);
  const reachM = lamp.reachM * Math.sqrt(scale);
  const end = shape === 'ray' && to !== position ? to : undefined;
  const count = end ? Math.min(MOST_ALONG_A_LINE, Math.ceil(distance(position, end) / reachM)) : 1;
  for (let index = 0; index < count; index++) {
    const place = end
      ? mix(position, end, (index + 0.5) / count)
      : addScaled(position, direction, startM?.[0] ?? LIFT * reachM);
    if (lifeS) lights.flash(place, light, reachM, (end ? 1 : AFTERGLOW) * lifeS[0]);
    else lights.shine(place, light, reachM);
  }
}
