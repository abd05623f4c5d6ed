import { MOST_BEDS, MOST_MARKERS, SOIL } from '../content/editing.ts';
import { paletteWith } from '../content/mapPalette.ts';
import { THEMES, type ThemeId } from '../content/mapThemes.ts';
import { AIR, FIRST_SOLID, type PaletteEntry, VOXEL, WATER } from '../content/palette.ts';
import type { Strata } from '../content/themes/theme.ts';
import { VOXELS_PER_M } from '../content/units.ts';
import { InputError } from '../core/inputError.ts';
import { clamp } from '../core/scalar.ts';
import { BEDROCK_DEPTH, SKIN_DEPTH } from '../terrain/layers.ts';
import { CHUNK_SIZE, type Chunk } from '../voxel/chunk.ts';
import { cellOf } from '../voxel/world.ts';
import type { EditorDocument, MapSettings } from './document.ts';
import { Geology } from './land/geology.ts';
import { MARKER_KINDS, MARKERS, placesOf, setPlaces } from './markers.ts';
import { MOST_ENTRIES } from './palettes.ts';
import { copyColumns, rewriteColumns } from './rewriting.ts';
import type { Sweep } from './sweep.ts';
import type { ToolContext } from './toolContext.ts';

// Each of these is called within `Workbench.perform` or `Workbench.sweep`, which make it one step and then let the water in.

/** In voxels. Land that is open to the sky floods, and tunnels only if they are open to the water. The beach moves with it. */
export function* setWaterLevel(document: EditorDocument, level: number): Sweep {
  const { world, settings } = document;
  const waterLevel = clamp(Math.round(level), 0, world.size.y - 1);
  const from = settings.waterLevel;
  if (waterLevel === from) return;
  const old = new Geology(settings);
  document.update({ waterLevel });
  const next = new Geology(document.settings);
  const fromY = Math.min(from, waterLevel) - Math.ceil(SOIL.shallowsM * VOXELS_PER_M) - SKIN_DEPTH;
  const toY = Math.max(from, waterLevel) + Math.ceil(old.theme.skins.shoreM * VOXELS_PER_M);
  const isInRange = (floorY: number): boolean => floorY < toY && floorY + CHUNK_SIZE > fromY;
  yield* rewriteColumns(document, isInRange, (column, x, z) => {
    for (let y = waterLevel; y < from; y++) if (column[y] === WATER) column[y] = AIR;
    const top = old.groundTop(world, x, z, world.size.y);
    if (top > toY) return;
    for (let y = Math.max(from, top); y < waterLevel; y++) if (column[y] === AIR) column[y] = WATER;
    if (top >= fromY + SKIN_DEPTH && old.isNaturalSkin[column[top - 1]]) reskin(column, top, next.skinAt(x, z, top));
  });
}

function reskin(column: Uint8Array, top: number, skin: number): void {
  const old = column[top - 1];
  for (let y = top - 1; y >= top - SKIN_DEPTH && column[y] === old; y--) column[y] = skin;
}

/** Its colours, air, beds and ground cover. What was built, planted or painted stays. */
export function setBiome(document: EditorDocument, theme: ThemeId): Sweep {
  const { climate, colours } = THEMES[theme];
  const themed = paletteWith(colours);
  const palette = document.settings.palette.map((entry, at) =>
    themed[at]?.material === entry.material ? themed[at] : entry,
  );
  return relayGround(document, { theme, climate, palette, strata: undefined });
}

export function setStrata(document: EditorDocument, strata: Strata): Sweep {
  if (strata.length === 0 || strata.length > MOST_BEDS) throw new InputError(`A map has 1 to ${MOST_BEDS} beds.`);
  const { y: height } = document.world.size;
  return relayGround(document, {
    strata: strata.map(([name, thickness]) => [name, clamp(Math.round(thickness), 1, height)]),
  });
}

function* relayGround(document: EditorDocument, patch: Partial<MapSettings>): Sweep {
  const { world } = document;
  const old = new Geology(document.settings);
  document.update(patch);
  const next = new Geology(document.settings);
  const beds = new Uint8Array(world.size.y);
  const hasGround = (_: number, { solidCount }: Chunk): boolean => solidCount > 0;
  yield* rewriteColumns(document, hasGround, (column, x, z) => {
    const top = old.groundTop(world, x, z, world.size.y);
    const skin = column[top - 1];
    const hasSkin = old.isNaturalSkin[skin] === 1 && !(old.isBed[skin] && old.isBed[column[top - 1 - SKIN_DEPTH]]);
    let end = hasSkin ? top - SKIN_DEPTH : top;
    // Rock that lies on soil is a boulder, not a bed.
    for (let y = Math.max(0, top - SOIL.deepestVoxels); y < end; y++)
      if (old.isSoil[column[y]] && !old.isBed[column[y]]) end = y;
    next.layBeds(beds, x, z, BEDROCK_DEPTH, end);
    for (let y = BEDROCK_DEPTH; y < end; y++) if (old.isBed[column[y]]) column[y] = beds[y];
    if (hasSkin && next.theme !== old.theme) reskin(column, top, next.skinAt(x, z, top));
  });
}

/** Changes an entry of the palette, or adds one if `voxel` is just past its end. */
export function setPaletteEntry(document: EditorDocument, voxel: number, entry: PaletteEntry): void {
  const palette = [...document.settings.palette];
  const at = voxel - FIRST_SOLID;
  if (at < 0 || at > palette.length || at >= MOST_ENTRIES)
    throw new InputError(`A palette holds ${MOST_ENTRIES} colours.`);
  // The match builds with the standard entries, and counts on what they are.
  if (Object.values(VOXEL).includes(voxel) && entry.material !== palette[at].material) {
    throw new InputError('That entry can change its colour, but not its material. Add a new one instead.');
  }
  palette[at] = entry;
  document.update({ palette });
}

/** Copies the north or west part of the map, with its markers, over its twins. */
export function* symmetrise({ document, twins }: ToolContext): Sweep {
  if (twins.length === 1) throw new InputError('Choose a symmetry first.');
  const { size } = document.world;
  // Of a column and its twins, the original is the one in the earliest quarter.
  const rank = (x: number, z: number): number => Number(z >= size.z / 2) * 2 + Number(x >= size.x / 2);
  const originalOf = (x: number, z: number): number => {
    let best = 0;
    for (let nth = 1; nth < twins.length; nth++) {
      if (rank(twins[nth].x(x, z), twins[nth].z(x, z)) < rank(twins[best].x(x, z), twins[best].z(x, z))) best = nth;
    }
    return best;
  };
  yield* copyColumns(document, (x, z) => twins[originalOf(x, z)]);
  for (const kind of MARKER_KINDS) {
    const places = placesOf(document.settings, kind);
    const kept = places.filter(({ position }) => originalOf(cellOf(position).x, cellOf(position).z) === 0);
    const { hasTeams } = MARKERS[kind];
    const originals = hasTeams ? [...kept, ...places].slice(0, 1) : kept;
    const copies = originals.flatMap((place) =>
      twins.map((twin) => ({ ...place, position: twin.point(place.position), yaw: twin.yaw(place.yaw) })),
    );
    if (places.length > 0) setPlaces(document, kind, copies.slice(0, MOST_MARKERS[kind]));
  }
}
