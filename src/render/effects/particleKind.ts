import { Color } from 'three';
import type { Emitter, Range, Shape } from '../../content/particles.ts';
import { expectFractions } from '../../core/expectFractions.ts';

const NONE: Range = [0, 0];
const SPARK_TAIL_S = 0.035;
/** These come in crowds, whose size varies with the settings. Each of the others is one thing, of one size. */
const SPREADS: Partial<Record<Shape, Range>> = {
  puff: [0.75, 1.2],
  spark: [0.6, 1.3],
  block: [0.6, 1.3],
  bubble: [0.4, 1.3],
};

/** An emitter with nothing left out. Emitters have too many hidden classes to be read quickly in every frame. */
export type ParticleKind = ReturnType<typeof fillIn>;

function fillIn(emitter: Emitter) {
  const { shape, lifeS, radiusM, colour, course } = emitter;
  return {
    emitter,
    shape,
    count: emitter.count,
    isSteady: !lifeS,
    lifeS: lifeS ?? NONE,
    firstRadiusM: radiusM[0],
    lastRadiusM: radiusM[1],
    swells: shape === 'puff' && course !== 'reaching' && radiusM[1] > radiusM[0],
    spread: (lifeS && SPREADS[shape]) ?? null,
    /** Its own first and last colours; or none, if it takes them from its source. */
    colours: typeof colour === 'string' ? null : colour.map((hex) => new Color(hex)),
    borrows: typeof colour === 'string' ? colour : null,
    speedMps: emitter.speedMps ?? NONE,
    coneDegrees: emitter.coneDegrees ?? NONE,
    startM: emitter.startM ?? NONE,
    delayS: emitter.delayS ?? NONE,
    weight: emitter.weight ?? 0,
    drag: emitter.drag ?? 0,
    opacity: emitter.opacity ?? 1,
    burns: emitter.burns ?? 0,
    hasLamp: emitter.lamp !== undefined,
    flicker: emitter.flicker ?? 0,
    everyS: emitter.everyS ?? 0,
    course: course ?? null,
    tailS: emitter.tailS ?? SPARK_TAIL_S,
    stretch: emitter.stretch ?? 1,
    jagM: emitter.jagM ?? 0,
    isVital: emitter.isVital ?? false,
  };
}

expectFractions(fillIn({ shape: 'puff', count: 1, radiusM: NONE, colour: 'dust' }));

const known = new WeakMap<Emitter, ParticleKind>();

export function kindOf(emitter: Emitter): ParticleKind {
  let kind = known.get(emitter);
  if (!kind) {
    kind = fillIn(emitter);
    known.set(emitter, kind);
  }
  return kind;
}
