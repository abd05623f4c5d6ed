import { Color, Group } from 'three';
import { FLASH_REACH } from '../content/effects.ts';
import { FIRST_SOLID } from '../content/palette.ts';
import { WEAPONS } from '../content/weapons.ts';
import { addScaled } from '../core/vec3.ts';
import { BattleEffects } from './effects/battleEffects.ts';
import { ParticleMeshes } from './effects/particleMeshes.ts';
import { RutMesh } from './effects/rutMesh.ts';
import { Guides } from './guides/guides.ts';
import type { Layer, Stage } from './layer.ts';
import { modelLayer } from './models/modelLayer.ts';
import { Cast } from './tanks/cast.ts';

const KILL_SCORCH_M = 5;
const BLAST_LIGHT = new Color(5, 2.5, 0.8);
const BLAST_LIGHT_S = 0.35;

/** All that stands on the scenery, in the order in which it is moved on. */
export function battleLayers(stage: Stage): Layer[] {
  const cast = new Cast();
  return [
    modelLayer(stage, cast),

    effectLayer(stage, cast),

    guideLayer(stage),
  ];
}

function effectLayer(stage: Stage, cast: Cast): Layer {
  const effects = new BattleEffects(stage.world);
  const particles = new ParticleMeshes();
  const ruts = new RutMesh();
  return {
    object: new Group().add(particles.object, ruts.object),
    play(event) {
      effects.play(event);
      if (event.type === 'blast' && event.voxel >= FIRST_SOLID) {
        const { craterRadiusM } = WEAPONS[event.weapon].blast;
        stage.scorch(event.position, craterRadiusM);
        const above = addScaled(event.position, event.normal, 1);
        stage.lights.flash(above, BLAST_LIGHT, 2 * FLASH_REACH * craterRadiusM, BLAST_LIGHT_S);
      }
      if (event.type === 'killed' && event.cause !== 'drowned') stage.scorch(event.position, KILL_SCORCH_M);
    },
    advance: (view, dtS) => effects.advance(view, cast, dtS),
    update(camera) {
      stage.showFalling(effects.pieces.shown());
      particles.update(effects.pool, effects.tracers.values(), camera);
      ruts.update(effects.ruts, camera);
    },
    dispose() {
      particles.dispose();
      ruts.dispose();
    },
  };
}

function guideLayer({ world }: Stage): Layer {
  const guides = new Guides(world);
  let clockS = 0;
  return {
    object: guides.object,
    play: (event) => guides.play(event, clockS),
    advance(_view, dtS) {
      clockS += dtS;
    },
    update: (_camera, { sights, timeS }) => guides.update(sights, timeS),
    dispose: () => guides.dispose(),
  };
}
