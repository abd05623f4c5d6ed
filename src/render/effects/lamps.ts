import { Color } from 'three';
import type { Emitter } from '../../content/particles.ts';
import { addScaled, distance, mix, UP } from '../../core/vec3.ts';
import type { Lights } from '../scenery/light/lights.ts';
import type { Source } from './source.ts';

const MOST_ALONG_A_LINE = 6;
/** A flash's light outlasts its glow by this factor, since the fire after it still shines. */
const AFTERGLOW = 2.2;
/** A burst on the ground lights it from this share of its reach above, or it would only graze it. */
const LIFT = 0.08;
const LAST_COLOUR = new Color();

/** Lights the world with an emitter's lamp, if it has one: at its source, or all along a source that is a line. */
export function lightLamp(lights: Lights, emitter: Emitter, source: Source, brightness: number): void {
  const { lamp, lifeS, colour, startM, shape } = emitter;
  if (!lamp || source.isDark || typeof colour === 'string') return;
  const { position, to, direction = UP, scale = 1 } = source;
  const light = new Color(colour[0]).lerp(LAST_COLOUR.set(colour[1]), 0.85).multiplyScalar(lamp.strength * brightness);
  const reachM = lamp.reachM * Math.sqrt(scale);
  const end = shape === 'ray' ? to : undefined;
  const count = end ? Math.min(MOST_ALONG_A_LINE, Math.ceil(distance(position, end) / reachM)) : 1;
  for (let index = 0; index < count; index++) {
    const place = end
      ? mix(position, end, (index + 0.5) / count)
      : addScaled(position, direction, startM?.[0] ?? LIFT * reachM);
    if (lifeS) lights.flash(place, light, reachM, (end ? 1 : AFTERGLOW) * lifeS[0]);
    else lights.shine(place, light, reachM);
  }
}
