import { type PerspectiveCamera, Vector3 } from 'three';
import { type Graphics, QUALITIES } from '../../../src/content/quality.ts';
import { TICK_S } from '../../../src/content/units.ts';
import type { Vec3 } from '../../../src/core/vec3.ts';
import type { MeshService } from '../../../src/meshing/meshService.ts';
import type { TeamView } from '../../../src/protocol/view.ts';
import { spectatorSight } from '../../../src/render/localSight.ts';
import { Painter } from '../../../src/render/painter.ts';
import { WHOLE_PICTURE } from '../../../src/render/pane.ts';
import { Scenery } from '../../../src/render/scenery/scenery.ts';
import { floorHeightM } from '../../../src/voxel/columns.ts';
import type { EditResult } from '../../../src/voxel/edit.ts';
import type { VoxelWorld } from '../../../src/voxel/world.ts';
import { tankView, teamView } from '../../../tests/scenes/views.ts';
import { type Contender, FRAME_TICKS, PICTURE, START_HOUR } from './contender.ts';

/** 'terrain' leaves out what the baseline lacks: sky, water, glow and smoothed edges. Its terrain is drawn just the same. */
export type Scope = 'terrain' | 'frame';

const TANK_AHEAD_M = 12;
const BALANCED = QUALITIES.balanced.graphics;
const GRAPHICS: Readonly<Record<Scope, Graphics>> = {
  terrain: { ...BALANCED, water: 'plain', antialias: 'off', bloom: 'off' },
  frame: BALANCED,
};

/** The game's own scenery and painter, in `balanced`. */
export class OurPicture implements Contender {
  readonly canvas = document.createElement('canvas');
  readonly scenery: Scenery;
  readonly painter: Painter;

  constructor(world: VoxelWorld, meshes: MeshService, scope: Scope) {
    const options = { graphics: GRAPHICS[scope], comfort: { reducedMotion: false, reducedFlashing: false } };
    this.scenery = new Scenery(world, meshes, { ...options, hour: START_HOUR });
    this.scenery.outdoors.object.visible = scope === 'frame';
    this.painter = new Painter(this.canvas, this.scenery, [], options);
    this.painter.resize(PICTURE.width, PICTURE.height);
  }

  cratered(result: EditResult, centre: Vec3, radiusM: number): Promise<void> {
    this.scenery.terrainChanged(result);
    this.scenery.scorch(centre, radiusM);
    return this.scenery.settled();
  }

  draw(camera: PerspectiveCamera, tick: number): ReturnType<Contender['draw']> {
    // No tank is drawn, but the ground near one looks for its shadow, as in play.
    const ahead = camera.getWorldDirection(new Vector3()).multiplyScalar(TANK_AHEAD_M).add(camera.position);
    const tanks = [tankView({ position: { ...ahead, y: floorHeightM(this.scenery.world, ahead) } })];
    const view = teamView({ tick, tanks }) as TeamView;
    const shot = { sight: spectatorSight(view, { yaw: 0, pitch: 0 }), sights: [], view, timeS: tick * TICK_S };
    this.scenery.advance(view, FRAME_TICKS * TICK_S);
    this.painter.paint([{ camera, pane: WHOLE_PICTURE, shot }]);
    return this.painter.stats();
  }
}
