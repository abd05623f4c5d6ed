import {
  type FogExp2,
  Group,
  type IUniform,
  type PerspectiveCamera,
  type Texture,
  type Vector3,
  type WebGLRenderer,
} from 'three';
import { CLIMATES, type Climate, type ClimateId, DEFAULT_CLIMATE } from '../../content/climates.ts';
import { hourAt } from '../../content/daylight.ts';
import { WATER } from '../../content/palette.ts';
import { CALM_PACE, FISH, RIPPLES } from '../../content/waterLife.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import type { TeamView } from '../../protocol/view.ts';
import type { EditResult } from '../../voxel/edit.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { rehearseBatch } from '../instanceBatch.ts';
import type { Layer, PictureOptions } from '../layer.ts';
import { FishMesh } from './fish/fishMesh.ts';
import { Shoals } from './fish/shoals.ts';
import { Atmosphere } from './light/atmosphere.ts';
import { type Daylight, daylightAt } from './light/daylight.ts';
import type { SharedShading } from './sharedShading.ts';
import { CloudBanks } from './sky/cloudBanks.ts';
import { FarPeaks } from './sky/farPeaks.ts';
import { liesInOpenSea } from './sky/openSea.ts';
import { RimMist } from './sky/rimMist.ts';
import { SkyDome } from './sky/skyDome.ts';
import { Ripples } from './water/ripples.ts';
import { Tide } from './water/tide.ts';
import { Water } from './water/water.ts';

/** The light moves on in steps too small to see, between which no shader is sent its colours again. */
const DAYLIGHT_STEP_TICKS = 4;

/** The time of day, the sky, the water with its fish, and all that lies beyond the map's rim. */
export class Outdoors implements Layer {
  readonly object = new Group();
  readonly uniforms: Record<string, IUniform>;
  readonly fog: FogExp2;
  daylight: Daylight;
  private readonly climate: Climate;
  private readonly atmosphere: Atmosphere;
  private readonly tide: Tide;
  private readonly ripples: Ripples;
  private readonly shoals: Shoals;
  private readonly startHour: number;
  private hour: number;
  private pace = 1;
  private drawn: {
    water: Water;
    fish: FishMesh;
    clouds: CloudBanks;
    dome: SkyDome;
    peaks: FarPeaks;
    mist: RimMist;
  } | null = null;

  constructor(
    private readonly world: VoxelWorld,
    options: { hour: number; climate?: ClimateId },
  ) {
    this.climate = CLIMATES[options.climate ?? DEFAULT_CLIMATE];
    this.startHour = this.hour = options.hour;
    this.daylight = daylightAt(this.hour, this.climate);
    this.atmosphere = new Atmosphere(this.climate, world.sizeM);
    this.uniforms = this.atmosphere.uniforms;
    this.fog = this.atmosphere.fog;
    this.tide = new Tide(world);
    this.ripples = new Ripples(world);
    this.shoals = new Shoals(world, (position) => this.ripples.start(position, RIPPLES.fish));
  }

  /** Makes the meshes. It is a step of its own because `shared` and the terrain are made from `uniforms`. */
  build(shared: SharedShading, relief: Texture): void {
    const { world, climate } = this;
    const isOpenSea = liesInOpenSea(world);
    const seaM = isOpenSea ? this.tide.surfaceM : null;
    this.drawn = {
      water: new Water(world, shared, relief, climate, isOpenSea),
      fish: new FishMesh(shared, climate.fish),
      clouds: new CloudBanks(world.sizeM, shared, seaM),
      dome: new SkyDome(shared, isOpenSea),
      mist: new RimMist(world.sizeM, shared),
      peaks: new FarPeaks(world, shared, seaM),
    };
    this.drawn.mist.object.visible = !isOpenSea;
    this.object.add(...Object.values(this.drawn).map(({ object }) => object));
  }

  configure({ graphics, comfort }: PictureOptions): void {
    for (const part of ['water', 'fish', 'clouds', 'peaks'] as const) this.drawn?.[part].configure(graphics.water);
    this.pace = comfort.reducedMotion ? CALM_PACE : 1;
    this.uniforms.twinkle.value = Number(!comfort.reducedFlashing);
  }

  play(event: MatchEvent): void {
    this.ripples.play(event);
    this.shoals.play(event);
  }

  terrainChanged({ changedVoxels }: EditResult): void {
    this.drawn?.water.changed(changedVoxels);
  }

  async settled(): Promise<void> {
    await this.drawn?.water.settled();
  }

  advance({ tick, tanks }: TeamView, dtS: number): void {
    const hour = hourAt(this.startHour, tick - (tick % DAYLIGHT_STEP_TICKS));
    if (hour !== this.hour) this.daylight = daylightAt(hour, this.climate);
    this.hour = hour;
    this.uniforms.timeS.value += this.pace * dtS;
    this.tide.advance(dtS);
    this.ripples.advance(tanks, dtS);
    for (const { position } of tanks) this.shoals.scare(position, FISH.tankScareM);
    this.shoals.advance(dtS, this.tide.surfaceM);
  }

  /** Once a frame, before its panes. */
  refresh(renderer: WebGLRenderer, eyes: readonly Vector3[]): void {
    this.shoals.watchers = eyes;
    this.drawn?.water.refresh(renderer, this.ripples.rings, eyes[0]);
  }

  update(camera: PerspectiveCamera): void {
    const { position } = camera;
    const isUnderwater = position.y < this.tide.surfaceM && this.world.voxelAt(position) === WATER;
    this.atmosphere.update(this.daylight, this.hour, position.y, isUnderwater);
    this.uniforms.surfaceM.value = this.tide.surfaceM;
    this.drawn?.water.seenFrom(position.y < this.tide.surfaceM ? 'below' : 'above');
    this.drawn?.dome.update(this.daylight.night > 0);
    this.drawn?.fish.update(this.shoals.all, camera);
    this.drawn?.clouds.update(camera);
    this.drawn?.peaks.followPalette();
  }

  /** After `update`: gives every shader something to draw. */
  rehearse(): void {
    if (!this.drawn) return;
    this.drawn.water.rehearse();
    this.drawn.dome.rehearse();
    rehearseBatch(this.drawn.fish.object);
  }

  dispose(): void {
    for (const part of [this.atmosphere, ...Object.values(this.drawn ?? {})]) part.dispose();
  }
}
