import { Color, Vector3 } from 'three';
import { ageOf, FIRST_COLOUR, OPACITY, PARTICLE_NUMBERS, radiusOf, SPAN } from '../../src/render/effects/particle.ts';

/** A pool's particles, as objects. */
export function particlesIn({ kinds, numbers }) {
  return kinds.map((kind, index) => {
    const at = PARTICLE_NUMBERS * index;
    return {
      emitter: kind.emitter,
      position: new Vector3().fromArray(numbers, at),
      span: new Vector3().fromArray(numbers, at + SPAN),
      firstColour: new Color().fromArray(numbers, at + FIRST_COLOUR),
      opacity: numbers[at + OPACITY],
      age: ageOf(numbers, at),
      radiusM: radiusOf(kind, numbers, at),
    };
  });
}
