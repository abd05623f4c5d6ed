import { Group } from 'three';
import type { TankView } from '../../protocol/view.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import type { LocalSight } from '../localSight.ts';
import { BuildGhost } from './buildGhost.ts';
import { drawDrillPath } from './drillGuide.ts';
import { drawLob } from './lobGuide.ts';
import { Pen } from './pen.ts';

/** What a player is about to do, drawn into the world. */
export class Guides {
  readonly object = new Group();
  private readonly pen = new Pen();
  private readonly ghost = new BuildGhost();

  constructor(private readonly world: VoxelWorld) {
    this.object.add(...this.pen.meshes, this.ghost.mesh);
  }

  /** A dead player has no `tank`, and no guides. */
  update(sight: LocalSight, tank: TankView | undefined, timeS: number): void {
    this.ghost.show(tank ? sight.ghost : null, this.pen, timeS);
    if (tank && sight.shot) drawLob(this.pen, this.world, sight.shot, tank.weapon, timeS);
    if (tank && sight.digPitch !== null) drawDrillPath(this.pen, tank, sight.digPitch, timeS);
    this.pen.flush();
  }

  dispose(): void {
    this.pen.dispose();
    this.ghost.dispose();
  }
}
