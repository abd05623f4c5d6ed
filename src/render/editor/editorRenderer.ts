import type { ClimateId } from '../../content/climates.ts';
import { ticksUntil } from '../../content/daylight.ts';
import type { MeshService } from '../../meshing/meshService.ts';
import type { TeamView } from '../../protocol/view.ts';
import type { EditResult } from '../../voxel/edit.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import type { PictureOptions } from '../layer.ts';
import { spectatorSight } from '../localSight.ts';
import { Painter } from '../painter.ts';
import { WHOLE_PICTURE } from '../pane.ts';
import { Scenery } from '../scenery/scenery.ts';
import type { OrbitCamera } from './orbitCamera.ts';
import { pieceLayer } from './pieceLayer.ts';
import { Sketch } from './sketch.ts';
import { sketchLayer } from './sketchLayer.ts';

// biome-ignore format: nothing, in rows
const NO_BATTLE: TeamView = {
  tick: 0, team: 0, ticksLeft: Infinity, winners: null, standings: [], teamScores: [],
  tanks: [], crews: [], shells: [], beams: [], zones: [], wrecks: [], sentries: [], cores: [],
  jewels: [], crates: [], pads: [], devices: [], pieces: [], tremors: [],
};

/** The battle's scenery with the editor's marks on it. Time stands still, so a picture changes only with the map. */
export class EditorRenderer {
  readonly painter: Painter;
  private readonly scenery: Scenery;
  private sketch = new Sketch();
  private view = NO_BATTLE;

  constructor(
    canvas: HTMLCanvasElement,
    world: VoxelWorld,
    meshes: MeshService,
    options: PictureOptions & { readonly climate?: ClimateId },
  ) {
    // The day starts at midnight, and the view's tick tells the hour.
    this.scenery = new Scenery(world, meshes, { ...options, hour: 0 });
    const layers = [pieceLayer(this.scenery, () => this.sketch.pieces), sketchLayer(() => this.sketch)];
    this.painter = new Painter(canvas, this.scenery, layers, options);
  }

  setHour(hour: number): void {
    this.view = { ...NO_BATTLE, tick: ticksUntil(hour) };
    this.scenery.advance(this.view, 0);
  }

  terrainChanged(result: EditResult): void {
    this.scenery.terrainChanged(result);
  }

  draw(camera: OrbitCamera, sketch: Sketch): void {
    const { view } = this;
    this.sketch = sketch;
    const shot = { sight: spectatorSight(view, camera.look), sights: [], view, timeS: 0 };
    this.painter.paint([{ camera: camera.forDrawing(), pane: WHOLE_PICTURE, shot }]);
  }
}
