import { MAP_VOXEL } from '../../content/mapPalette.ts';
import type { Grove, Heading, MapDressing, PlannedStructure, Spot } from '../../content/maps/dressing.ts';
import { OBSTACLES, STRUCTURES, type StructureKind } from '../../content/maps/structures.ts';
import { MAP_SIDE } from '../../content/maps.ts';
import { THEMES } from '../../content/mapThemes.ts';
import type { Species, Theme } from '../../content/themes/theme.ts';
import { VOXEL_M } from '../../content/units.ts';
import { TURN } from '../../core/angle.ts';
import { compose, facing } from '../../core/pose.ts';
import { pick, type RandomStream, random, randomBetween, randomStream } from '../../core/random.ts';
import { scale, type Vec3, vec3 } from '../../core/vec3.ts';
import { PropBuilder, type PropPart } from './part.ts';
import { GROWERS } from './plants.ts';
import { type Landscape, Site } from './site.ts';
import { BUILDERS } from './structures/builders.ts';

const TRIES_PER_PLACE = 60;
const OBSTACLE_COUNT = 8;
export const HEADINGS: readonly Heading[] = ['x', 'z', '-x', '-z'];
const TREE_RADIUS_M = 2.8;
const GROVE_REACH_M = 11;
const UNDERGROWTH_PER_GROVE = 3;
const UPLAND_M = 9;
const TREE_LINE_M = 28;
/** Coral grows where it is covered, and out of the way of a wading tank. */
const REEF_DEPTH_M = 2.2;

export function scatterProps(landscape: Landscape, dressing: MapDressing, seed: number): PropPart[] {
  const site = new Site(landscape, dressing.fields);
  const theme = THEMES[dressing.theme];
  const stream = randomStream(seed, 'props');
  const areaShare = landscape.ground.values.length / (MAP_SIDE * MAP_SIDE);
  const repeat = (count: number, make: () => PropPart[]): PropPart[] =>
    Array.from({ length: Math.round(count * areaShare) }, make).flat();
  const structures =
    dressing.structures.length > 0
      ? dressing.structures.flatMap((structure) => raise(site, stream, structure))
      : [
          ...theme.landmarks.flatMap((kind) => raiseSomewhere(site, stream, kind)),
          ...repeat(OBSTACLE_COUNT, () => raiseSomewhere(site, stream, pick(stream, OBSTACLES))),
        ];
  return [
    ...structures,
    ...dressing.groves.flatMap((grove) => plantGrove(site, stream, theme, grove, [grove.species])),
    ...repeat(theme.groves - dressing.groves.length, () => plantGroveSomewhere(site, stream, theme)),
    ...repeat(theme.boulderClusters, () => strewBoulders(site, stream)),
    ...repeat(theme.reefs ?? 0, () => growReef(site, stream)),
  ];
}

function findSpot(propose: () => Spot, suits: (at: Spot) => boolean, tries = TRIES_PER_PLACE): Spot | null {
  for (let tried = 0; tried < tries; tried++) {
    const at = propose();
    if (suits(at)) return at;
  }
  return null;
}

function near(stream: RandomStream, [xM, zM]: Spot, reachM: number): Spot {
  return [xM + randomBetween(stream, -reachM, reachM), zM + randomBetween(stream, -reachM, reachM)];
}

function raise(site: Site, stream: RandomStream, structure: PlannedStructure): PropPart[] {
  const prop = new PropBuilder(site.claimFor(structure), structure.along);
  BUILDERS[structure.kind](prop, stream);
  return prop.parts;
}

function raiseSomewhere(site: Site, stream: RandomStream, kind: StructureKind): PropPart[] {
  const [radiusM] = STRUCTURES[kind].halfM;
  // Level under it and drivable all round, so that it never plugs a pass.
  const suits = (at: Spot): boolean =>
    site.isGentlerThan(0.22, at, radiusM * 0.7) &&
    site.isGentlerThan(0.5, at, radiusM + 5) &&
    site.hasRoom(at, radiusM + 1);
  const at = findSpot(() => site.anywhere(stream), suits, 8 * TRIES_PER_PLACE);
  return at ? raise(site, stream, { kind, at, along: pick(stream, HEADINGS) }) : [];
}

function grow(stream: RandomStream, species: Species, foot: Vec3): PropPart[] {
  const prop = new PropBuilder(foot, pick(stream, HEADINGS));
  GROWERS[species](prop, stream);
  return prop.parts;
}

function growReef(site: Site, stream: RandomStream): PropPart[] {
  const at = findSpot(
    () => site.anywhere(stream),
    (spot) => site.aboveWaterM(spot) < -REEF_DEPTH_M && !site.isGentlerThan(0.15, spot, 5),
  );
  return at ? grow(stream, 'coral', site.claim(at, 1)) : [];
}

function suitsTree(site: Site, at: Spot): boolean {
  return site.aboveWaterM(at) < TREE_LINE_M && site.isGentlerThan(0.62, at, 1.5) && site.hasRoom(at, TREE_RADIUS_M);
}

function plantGroveSomewhere(site: Site, stream: RandomStream, theme: Theme): PropPart[] {
  const at = findSpot(
    () => site.anywhere(stream),
    (spot) => suitsTree(site, spot) && site.hasRoom(spot, 7),
  );
  if (!at) return [];
  const kinds = site.aboveWaterM(at) > UPLAND_M ? theme.uplandSpecies : theme.lowlandSpecies;
  const grove = { at, species: pick(stream, kinds), trees: Math.floor(randomBetween(stream, 2, 8)) };
  return plantGrove(site, stream, theme, grove, kinds);
}

/** Its trees, a few of them `strays`, and undergrowth between. Those that find no room are left out. */
function plantGrove(
  site: Site,
  stream: RandomStream,
  theme: Theme,
  grove: Grove,
  strays: readonly Species[],
): PropPart[] {
  const parts: PropPart[] = [];
  for (let plant = 0; plant < grove.trees + UNDERGROWTH_PER_GROVE; plant++) {
    const reachM = plant === 0 ? 0 : GROVE_REACH_M;
    const at = findSpot(
      () => near(stream, grove.at, reachM),
      (spot) => suitsTree(site, spot),
      16,
    );
    if (!at) continue;
    const isTree = plant < grove.trees;
    const kinds = isTree ? (random(stream) < 0.75 ? [grove.species] : strays) : theme.undergrowth;
    parts.push(...grow(stream, pick(stream, kinds), site.claim(at, isTree ? TREE_RADIUS_M : 1)));
  }
  return parts;
}

/** One large boulder and a few small ones, by choice where the ground is broken already. */
function strewBoulders(site: Site, stream: RandomStream): PropPart[] {
  const suits = (at: Spot): boolean => site.isGentlerThan(0.6, at, 2) && site.hasRoom(at, 3);
  const anywhere = (): Spot => site.anywhere(stream);
  const middle = findSpot(anywhere, (at) => !site.isGentlerThan(0.45, at, 5) && suits(at)) ?? findSpot(anywhere, suits);
  if (!middle) return [];
  const small = [near(stream, middle, 4), near(stream, middle, 4)].filter((at) => site.hasRoom(at, 1.5));
  return [
    boulder(stream, site.claim(middle, 2.5), randomBetween(stream, 1.2, 1.9)),
    ...small.map((at) => boulder(stream, site.claim(at, 1), randomBetween(stream, 0.6, 0.9))),
  ];
}

/** A tilted block, half sunk. */
export function boulder(stream: RandomStream, foot: Vec3, sizeM: number): PropPart {
  const tilt = (): number => randomBetween(stream, 0.2, 0.5);
  const rotation = compose(facing(random(stream) * TURN, tilt()), facing(random(stream) * TURN, tilt()));
  const halfSize = vec3(sizeM, sizeM, sizeM * randomBetween(stream, 0.7, 1));
  const volume = { shape: 'box', position: scale(foot, VOXEL_M), rotation, halfSize } as const;
  return { volume, voxel: MAP_VOXEL.rock, fit: 'footed' };
}
