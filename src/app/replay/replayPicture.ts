import { BattleSound } from '../../audio/battleSound.ts';
import { hourAt } from '../../content/daylight.ts';
import type { Settings } from '../../content/settings.ts';
import type { Box } from '../../core/box.ts';
import type { Opening } from '../../match/replayer.ts';
import type { Landing } from '../../match/screening.ts';
import type { MeshService } from '../../meshing/meshService.ts';
import type { Frame } from '../../protocol/frame.ts';
import type { TeamView } from '../../protocol/view.ts';
import { BattleRenderer } from '../../render/battleRenderer.ts';
import { cutOf, withoutCut } from '../../render/section.ts';
import { ShownGround } from '../../render/shownGround.ts';
import { applyEdit } from '../../voxel/edit.ts';
import { VoxelWorld } from '../../voxel/world.ts';
import { pictureOf, Viewport } from '../battle/viewport.ts';

/** What is seen and heard of a replay. */
export class ReplayPicture {
  readonly world: VoxelWorld;
  readonly ground: ShownGround;
  readonly viewport: Viewport;
  readonly renderer: BattleRenderer;
  readonly sound: BattleSound;
  private hasChanged = false;
  private section: Box | null = null;

  constructor(
    { map, from }: Opening,
    private readonly hour: number,
    meshes: MeshService,
    private settings: Settings,
  ) {
    const canvas = document.createElement('canvas');
    this.world = new VoxelWorld(from?.world ?? map.world);
    this.ground = new ShownGround(this.world);
    const options = { ...pictureOf(settings), hour, climate: map.climate };
    this.renderer = new BattleRenderer(canvas, this.ground.world, meshes, options);
    this.viewport = new Viewport(canvas, this.renderer, 0);
    this.viewport.use(settings);
    this.sound = new BattleSound(this.world, settings.volumes, map.climate);
    this.sound.pause();
  }

  configure(settings: Settings): void {
    if (settings === this.settings) return;
    this.settings = settings;
    this.renderer.configure(pictureOf(settings));
    this.viewport.use(settings);
    this.sound.setVolumes(settings.volumes);
  }

  land({ frame, chunks, waterLevel, marks }: Landing): void {
    const { world, renderer } = this;
    world.waterLevel = waterLevel;
    for (const [index, chunk] of chunks) {
      world.chunks[index] = chunk;
      world.noteWritten(index);
    }
    for (const result of this.ground.show(world, chunks.keys())) renderer.terrainChanged(result);
    this.hasChanged = true;
    renderer.jump(marks);
    renderer.play(frame.events);
  }

  play(frames: readonly Frame[]): void {
    for (const { edits, events } of frames) {
      for (const edit of edits) {
        const result = applyEdit(this.world, edit);
        if (!result) continue;
        this.hasChanged = true;
        this.ground.follow(result);
        this.renderer.terrainChanged(result);
      }
      this.renderer.play(events);
      this.sound.play(events);
    }
  }

  cutAway(section: Box | null): void {
    if (section === this.section) return;
    this.hasChanged = true;
    this.section = section;
    for (const result of this.ground.cutAway(section && cutOf(section))) this.renderer.terrainChanged(result);
  }

  /** Whether the ground has changed since this was last asked. */
  takeChange(): boolean {
    const { hasChanged } = this;
    this.hasChanged = false;
    return hasChanged;
  }

  /** Returns the view as it is drawn. */
  advance(whole: TeamView, dtS: number): TeamView {
    const view = this.section ? withoutCut(whole, this.section) : whole;
    this.viewport.fit();
    this.renderer.advance(view, [], dtS);
    const { position, look } = this.renderer.rig.eyeOf(0);
    this.sound.advance(view, [{ position, yaw: look.yaw, tank: null }], hourAt(this.hour, view.tick), dtS);
    return view;
  }

  dispose(): void {
    this.sound.dispose();
    this.viewport.dispose();
  }
}
