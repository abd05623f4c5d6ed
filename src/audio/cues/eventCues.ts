import { FIRST_SOLID, WATER } from '../../content/palette.ts';
import { EVENT_SIZES } from '../../content/sound.ts';
import { WEAPON_SOUNDS } from '../../content/sounds/catalogue.ts';
import { CRUMBLING, GROUND_SOUNDS, TEXTURES, type Texture, WATER_SOUNDS } from '../../content/sounds/ground.ts';
import { GLANCES } from '../../content/sounds/lingering.ts';
import { ARMOUR_SOUNDS, MACHINE_SOUNDS } from '../../content/sounds/machines.ts';
import type { Recipe } from '../../content/sounds/recipe.ts';
import { SIGNALS } from '../../content/sounds/signals.ts';
import { TOOL_SOUNDS } from '../../content/sounds/tools.ts';
import { clamp, lerp } from '../../core/scalar.ts';
import { distance, type Vec3 } from '../../core/vec3.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import type { TankView } from '../../protocol/view.ts';
import type { BuildKind } from '../../rules/buildPlan.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { type Ear, nearestEar } from '../hearing.ts';
import type { Cue } from './cue.ts';

type EventOf<Type> = Extract<MatchEvent, { type: Type }>;

const { earthLaid, deckLaid, propSet } = GROUND_SOUNDS;
const BUILDING: Record<BuildKind, Recipe> = {
  bridge: deckLaid,
  slab: deckLaid,
  pier: deckLaid,
  ramp: earthLaid,
  wall: earthLaid,
  prop: propSet,
};

/** The texture of a voxel's material, and its pitch. */
export function textureOf(world: VoxelWorld, voxel: number): readonly [Texture, number] {
  return TEXTURES[world.palette[voxel - FIRST_SOLID]?.material ?? 'soil'];
}

function knownTank(ears: readonly Ear[], id: number): TankView | undefined {
  return ears.flatMap(({ view }) => view.tanks).find((tank) => tank.id === id);
}

function isOwn(ears: readonly Ear[], id: number | null): boolean {
  return id !== null && ears.some(({ tankId }) => tankId === id);
}

/** Bigger is louder and lower. */
function sized(recipe: Recipe, position: Vec3, share: number): Cue {
  const size = Math.sqrt(clamp(share, 0, 1));
  return { recipe, position, gain: lerp(EVENT_SIZES.leastGain, 1, size), rate: lerp(...EVENT_SIZES.rates, size) };
}

function crumbling(world: VoxelWorld, position: Vec3, voxel: number, gain: number, afterS = 0): Cue {
  const [texture, rate] = textureOf(world, voxel);
  return { recipe: CRUMBLING[texture], position, gain, rate, afterS };
}

function blastCues({ weapon, position, voxel }: EventOf<'blast'>, world: VoxelWorld): Cue[] {
  const recipe = WEAPON_SOUNDS[weapon].impact;
  const blast = { recipe, position };
  if (voxel === WATER) return [blast, sized(WATER_SOUNDS.spout, position, recipe.level ** 4)];
  return voxel < FIRST_SOLID ? [blast] : [blast, crumbling(world, position, voxel, recipe.level, EVENT_SIZES.falloutS)];
}

function hitCues(hit: EventOf<'damaged' | 'sentryHit'>, position: Vec3 | undefined, ears: readonly Ear[]): Cue[] {
  if (!position || hit.cause === 'drowned') return [];
  const recipe = hit.facing ? ARMOUR_SOUNDS[hit.facing] : MACHINE_SOUNDS.battered;
  const blow = sized(recipe, position, hit.amount / EVENT_SIZES.fullDamage);
  const isScored = isOwn(ears, hit.by) && !(hit.type === 'damaged' && hit.tank === hit.by);
  return isScored ? [blow, { recipe: SIGNALS.hitScored }] : [blow];
}

function jewelSignal({ news, team }: EventOf<'jewel'>, ears: readonly Ear[]): Recipe {
  const isOurs = ears.every(({ view }) => view.team === team);
  if (news === 'taken') return isOurs ? SIGNALS.jewelStolen : SIGNALS.jewelTaken;
  if (news === 'captured') return isOurs ? SIGNALS.jewelLost : SIGNALS.jewelWon;
  return news === 'dropped' ? SIGNALS.jewelDropped : SIGNALS.jewelReturned;
}

/** Shots and blasts are heard whoever caused them. A tank's quiet work is heard only if a listener's view holds it. */
export function eventCues(event: MatchEvent, ears: readonly Ear[], world: VoxelWorld): Cue[] {
  const ifKnown = (id: number, recipe: Recipe, position?: Vec3): Cue[] => {
    const tank = knownTank(ears, id);
    return tank ? [{ recipe, position: position ?? tank.position }] : [];
  };
  switch (event.type) {
    case 'fired':
      return [{ recipe: WEAPON_SOUNDS[event.weapon].fire, position: event.muzzle }];
    case 'blast':
      return blastCues(event, world);
    case 'ray':
      // A railgun's line ends in a blast; an arc's leaps have none.
      return event.weapon === 'arc'
        ? event.points.slice(1).map((position) => ({ recipe: WEAPON_SOUNDS.arc.impact, position }))
        : [];
    case 'bounced':
      return [{ recipe: event.weapon === 'ricochet' ? GLANCES.ricochet : GLANCES.bounce, position: event.position }];
    case 'split':
      return [{ recipe: GLANCES.split, position: event.position }];
    case 'shielded':
      return ifKnown(event.tank, GLANCES.shielded);
    case 'toolUsed':
      return ifKnown(event.tank, TOOL_SOUNDS[event.tool], event.position);
    case 'teleported':
      return [event.from, event.to].flatMap((position) => ifKnown(event.tank, TOOL_SOUNDS.teleport, position));
    case 'scuttled':
      return [{ recipe: WEAPON_SOUNDS.leveller.impact, position: event.position }];
    case 'outOfEnergy':
      return isOwn(ears, event.tank) ? [{ recipe: SIGNALS.drained }] : [];
    case 'splash':
      return [{ recipe: WATER_SOUNDS.splash, position: event.position }];
    case 'damaged':
      return hitCues(event, knownTank(ears, event.tank)?.position, ears);
    case 'sentryHit':
      if (event.isDestroyed) return [{ recipe: MACHINE_SOUNDS.killed, position: event.position }];
      return hitCues(event, event.position, ears);
    case 'killed': {
      const death = { recipe: MACHINE_SOUNDS.killed, position: event.position };
      return isOwn(ears, event.by) && event.by !== event.victim ? [death, { recipe: SIGNALS.killScored }] : [death];
    }
    case 'spawned':
      return ifKnown(event.tank, MACHINE_SOUNDS.spawned, event.position);
    case 'planted':
      return ifKnown(event.by, MACHINE_SOUNDS.planted, event.position);
    case 'built':
      return ifKnown(event.tank, BUILDING[event.kind], event.position);
    case 'crateOpened':
      return ifKnown(event.tank, SIGNALS.crateOpened, event.position);
    case 'buildRefused':
      return isOwn(ears, event.tank) ? [{ recipe: SIGNALS.refused }] : [];
    case 'crumbled':
      return event.cells.slice(0, 1).map(({ position, voxel }) => crumbling(world, position, voxel, 1));
    case 'dust':
      return [crumbling(world, event.position, event.voxel, event.strength / 2)];
    case 'creaked': {
      const recipe = world.materialOf(event.voxel)?.isEarth ? GROUND_SOUNDS.groan : GROUND_SOUNDS.creak;
      return [{ recipe, position: event.position, gain: Math.min(1, event.strain) ** 2 }];
    }
    case 'brokeOff':
      return [sized(GROUND_SOUNDS.breaking, event.position, event.lump.voxels.length / EVENT_SIZES.fullBulk)];
    case 'landed': {
      const share = (event.bulk / EVENT_SIZES.fullBulk) * (event.speedMps / EVENT_SIZES.fullFallMps);
      const recipe = world.voxelAt(event.position) === WATER ? WATER_SOUNDS.spout : GROUND_SOUNDS.landing;
      return [sized(recipe, event.position, share), crumbling(world, event.position, event.voxel, 1)];
    }
    case 'flooded': {
      const awayM = (point: Vec3) => distance(nearestEar(ears, point).position, point);
      const nearest = event.points.toSorted((a, b) => awayM(a) - awayM(b)).slice(0, 1);
      return nearest.map((position) => ({ recipe: WATER_SOUNDS.flood, position }));
    }
    case 'jewel':
      return [{ recipe: jewelSignal(event, ears) }];
    case 'tideTurned':
      return [{ recipe: SIGNALS.siren }];
    default:
      return [];
  }
}
