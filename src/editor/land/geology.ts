import { SOIL } from '../../content/editing.ts';
import { MAP_VOXEL } from '../../content/mapPalette.ts';
import { THEMES, type ThemeId } from '../../content/mapThemes.ts';
import { MATERIALS } from '../../content/materials.ts';
import { FIRST_SOLID } from '../../content/palette.ts';
import type { Strata, Theme } from '../../content/themes/theme.ts';
import { VOXEL_M } from '../../content/units.ts';
import { Beds, type LayUpTo, laySoil, SKIN_DEPTH } from '../../terrain/layers.ts';
import { OpenSkins } from '../../terrain/openSkins.ts';
import { floorBelow } from '../../voxel/columns.ts';
import { centreM } from '../../voxel/volumeRuns.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import type { MapSettings } from '../document.ts';
import { mapVoxelsIn } from '../palettes.ts';

/** Snow on a roof is no thicker. */
const DUSTING = 2;

/** A map that names no biome has the first of its climate. */
export function themeIdOf({ theme, climate }: Pick<MapSettings, 'theme' | 'climate'>): ThemeId {
  return theme ?? (Object.keys(THEMES) as ThemeId[]).find((id) => THEMES[id].climate === climate) ?? 'meadow';
}

export function strataOf(settings: MapSettings): Strata {
  return settings.strata ?? THEMES[themeIdOf(settings)].strata;
}

/** What a map's own ground is made of, so that new ground matches what was generated. */
export class Geology {
  readonly theme: Theme;
  /** These are all by voxel. */
  readonly mapVoxel: Uint8Array;
  readonly isEarth = new Uint8Array(256);
  readonly isSoil = new Uint8Array(256);
  readonly isPlant = new Uint8Array(256);
  readonly isBed = new Uint8Array(256);
  /** The biome would put it on the surface somewhere. */
  readonly isNaturalSkin = new Uint8Array(256);
  private readonly beds: Beds;
  private readonly openSkins: OpenSkins;
  private readonly waterLevel: number;

  constructor(settings: MapSettings) {
    const { palette, seed = 0 } = settings;
    this.waterLevel = settings.waterLevel;
    this.theme = THEMES[themeIdOf(settings)];
    this.mapVoxel = mapVoxelsIn(palette);
    palette.forEach(({ material }, entry) => {
      this.isEarth[FIRST_SOLID + entry] = Number(MATERIALS[material].isEarth === true);
      this.isPlant[FIRST_SOLID + entry] = Number(MATERIALS[material].crushable === true);
      this.isSoil[FIRST_SOLID + entry] = Number(material === 'soil' || material === 'grass' || material === 'sand');
    });
    this.beds = new Beds(seed, strataOf(settings));
    for (const [name] of strataOf(settings)) this.isBed[this.mapVoxel[MAP_VOXEL[name]]] = 1;
    const { ground, drifts, heights } = this.theme.skins;
    for (const name of [ground, drifts, 'sand', 'riverbed', ...heights.map((zone) => zone[1])] as const) {
      this.isNaturalSkin[this.mapVoxel[MAP_VOXEL[name]]] = 1;
    }
    this.openSkins = new OpenSkins(seed, this.theme.skins);
  }

  /** The y just above the highest earth under `ceiling`: plants and buildings are not ground. */
  groundTop(world: VoxelWorld, x: number, z: number, ceiling: number): number {
    const { isEarth } = this;
    for (let top = floorBelow(world, x, ceiling - 1, z); top > 0; top = floorBelow(world, x, top - 2, z)) {
      if (isEarth[world.voxel(x, top - 1, z)]) {
        const under = world.voxel(x, top - 1 - DUSTING, z);
        if (under < FIRST_SOLID || isEarth[under]) return top;
      }
      if (top === 1) break;
    }
    return 0;
  }

  /** Fills `column` from `fromY` to `toY - 1` with the beds. */
  layBeds(column: Uint8Array, x: number, z: number, fromY: number, toY: number): void {
    if (fromY >= toY) return;
    this.beds.moveTo(x, z);
    this.beds.lay(toY, this.layerOn(column, fromY));
  }

  /** Fills `depth` voxels of `column`, up to `top`, with subsoil, soil and the skin. */
  laySoil(column: Uint8Array, top: number, depth: number, skin: number): void {
    laySoil(top - depth, top, this.layerOn(column, top - depth));
    column.fill(skin, top - Math.min(depth, SKIN_DEPTH), top);
  }

  /** What the biome puts on ground of this height, in voxels. */
  skinAt(x: number, z: number, height: number): number {
    const { skins } = this.theme;
    const aboveWaterM = (height - this.waterLevel) * VOXEL_M;
    if (aboveWaterM < -SOIL.shallowsM) return this.mapVoxel[MAP_VOXEL.riverbed];
    if (aboveWaterM < skins.shoreM) return this.mapVoxel[MAP_VOXEL.sand];
    return this.mapVoxel[this.openSkins.at(centreM(x), centreM(z), aboveWaterM)];
  }

  private layerOn(column: Uint8Array, fromY: number): LayUpTo {
    let y = fromY;
    return (toY, voxel) => {
      for (; y < toY; y++) column[y] = this.mapVoxel[voxel];
    };
  }
}
