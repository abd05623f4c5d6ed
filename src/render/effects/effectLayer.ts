import { Group } from 'three';
import { FIRST_SOLID } from '../../content/palette.ts';
import { LAMP_STRENGTH, PARTICLE_DENSITY } from '../../content/particles.ts';
import { WEAPON_LOOKS } from '../../content/weaponLooks.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { lerp } from '../../core/scalar.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import type { Layer, Stage } from '../layer.ts';
import type { Cast } from '../tanks/cast.ts';
import { BattleEffects } from './battleEffects.ts';
import { ParticleMeshes } from './particleMeshes.ts';
import { RutMesh } from './rutMesh.ts';

const KILL_SCORCH_M = 5;

/** Returns the way to take its soot back, if it leaves any. */
function scorch(stage: Stage, event: MatchEvent): (() => void) | null {
  if (event.type === 'killed' && event.cause !== 'drowned') return stage.scorch(event.position, KILL_SCORCH_M);
  if (event.type !== 'blast' || event.voxel < FIRST_SOLID) return null;
  const { blast, effect, areaM = 0 } = WEAPONS[event.weapon];
  if (effect?.kind === 'flames') return stage.scorch(event.position, areaM);
  const isSooty = blast.craterDepthM > 0 || WEAPON_LOOKS[event.weapon].fireball;
  return isSooty ? stage.scorch(event.position, blast.craterRadiusM) : null;
}

/** Particles, their lights, and the marks that are left on the ground. */
export function effectLayer(stage: Stage, cast: Cast): Layer {
  const effects = new BattleEffects(stage.world, stage.lights);
  const particles = new ParticleMeshes(stage.shading);
  const ruts = new RutMesh();
  /** Each lasts for as long as its event is kept to be shown again. */
  const cleanings = new WeakMap<MatchEvent, () => void>();
  const soil = (event: MatchEvent): void => {
    const clean = scorch(stage, event);
    if (clean) cleanings.set(event, clean);
  };
  return {
    object: new Group().add(particles.object, ruts.object),
    configure({ graphics, comfort }) {
      effects.pool.density = PARTICLE_DENSITY[graphics.effects];
      effects.pool.isCalm = comfort.reducedFlashing;
    },
    play(event) {
      effects.play(event);
      soil(event);
    },
    showSoot(events, isShown) {
      if (isShown) events.forEach(soil);
      else for (const event of events.toReversed()) cleanings.get(event)?.();
    },
    jump(marks) {
      effects.clear(marks !== undefined);
      for (const event of marks ?? []) scorch(stage, event);
    },
    advance(view, dtS) {
      effects.pool.lampStrength = lerp(...LAMP_STRENGTH, stage.shading.uniforms.night.value);
      effects.advance(view, cast, dtS);
    },
    update(camera) {
      stage.showFalling(effects.pieces.shown());
      particles.update(effects.pool, camera);
      ruts.update(effects.ruts, camera);
    },
    dispose() {
      particles.dispose();
      ruts.dispose();
    },
  };
}
