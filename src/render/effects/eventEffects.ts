import { BURSTS } from '../../content/effects.ts';
import { FIRST_SOLID, paletteEntry } from '../../content/palette.ts';
import { SENTRY_COLOUR, teamColour } from '../../content/teams.ts';
import { CONDITION_STREAMS, TOOL_BURSTS, TOOL_EVENTS } from '../../content/toolLooks.ts';
import { WEAPON_LOOKS } from '../../content/weaponLooks.ts';
import { addScaled, normalize, subtract, UP, type Vec3 } from '../../core/vec3.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import type { TankView, TeamView } from '../../protocol/view.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { showEarthEvent } from './earthEffects.ts';
import { groundColours } from './groundColours.ts';
import type { ParticlePool } from './particlePool.ts';
import { scrapColours, showBlast, showRay, showShot, showSunkenBlast } from './weaponEffects.ts';

const MIDDLE_HEIGHT_M = 1.2;
const CONCRETE = 0xb4b0a6;
const CORE_SCALE = 1.7;
/** A shield flares fully at a blow of this much. Beams and fire strike it lightly, many times a second. */
const FULL_SHIELD_BLOW = 12;

const middleOver = (foot: Vec3): Vec3 => addScaled(foot, UP, MIDDLE_HEIGHT_M);

function showShieldStruck(pool: ParticlePool, tank: TankView, from: Vec3, blow: number): void {
  const position = middleOver(tank.position);
  const direction = normalize(subtract(from, position));
  const source = { velocity: tank.velocity, amount: Math.min(1, blow / FULL_SHIELD_BLOW) };
  const skin = addScaled(position, direction, CONDITION_STREAMS.shield[0].radiusM[0]);
  pool.emit(TOOL_EVENTS.shieldFlares, { ...source, position });
  pool.emit(TOOL_EVENTS.shieldStruck, { ...source, position: skin, direction });
}

/** The bursts that go with events. `before` is the last view before them, which still has what they destroyed. */
export function showEvent(
  pool: ParticlePool,
  world: VoxelWorld,
  before: Pick<TeamView, 'tanks' | 'cores'>,
  event: MatchEvent,
): void {
  const { tanks, cores } = before;
  const tankOf = (id: number | null): TankView | undefined => tanks.find((tank) => tank.id === id);

  switch (event.type) {
    case 'fired':
      showShot(pool, world, event, tankOf(event.tank));
      break;
    case 'blast':
      showBlast(pool, world, event, tanks);
      break;
    case 'ray':
      showRay(pool, event);
      break;
    case 'bounced':
      pool.emit(WEAPON_LOOKS[event.weapon].turn, {
        position: event.position,
        direction: event.normal,
        colours: groundColours(world, event.voxel),
      });
      break;
    case 'split':
      pool.emit(WEAPON_LOOKS[event.weapon].turn, { position: event.position });
      break;
    case 'splash':
      pool.emit(BURSTS.splash, { position: event.position });
      break;

    case 'toolUsed':
      // An unseen enemy's tool must not give it away.
      if (tankOf(event.tank)) pool.emit(TOOL_BURSTS[event.tool], { position: middleOver(event.position) });
      break;
    case 'shielded': {
      const tank = tankOf(event.tank);
      if (tank) showShieldStruck(pool, tank, event.from, event.amount);
      break;
    }
    case 'teleported':
      if (tankOf(event.tank)) pool.emit(TOOL_EVENTS.vanished, { position: middleOver(event.from) });
      pool.emit(TOOL_EVENTS.appeared, { position: middleOver(event.to) });
      break;
    case 'scuttled':
      pool.emit(TOOL_EVENTS.scuttled, { position: middleOver(event.position) });
      break;

    case 'killed': {
      const position = middleOver(event.position);
      if (event.cause === 'drowned') showSunkenBlast(pool, world, position, 1);
      else pool.emit(BURSTS.kill, { position, colours: scrapColours(tankOf(event.victim)) });
      break;
    }
    case 'sentryHit': {
      if (!event.isDestroyed) break;
      const position = middleOver(event.position);
      const core = cores.find(({ id }) => id === event.sentry);
      if (core) pool.emit(BURSTS.meltdown, { position });
      const colours = [core ? teamColour(core.team) : SENTRY_COLOUR, CONCRETE, CONCRETE];
      pool.emit(BURSTS.kill, { position, colours, scale: core ? CORE_SCALE : 1 });
      break;
    }
    case 'spawned':
      pool.emit(BURSTS.spawn, { position: middleOver(event.position) });
      break;
    case 'crateOpened':
      pool.emit(BURSTS.crate, { position: middleOver(event.position) });
      break;
    case 'jewel':
      pool.emit(event.news === 'captured' ? BURSTS.captured : BURSTS.jewel, {
        position: middleOver(event.position),
        colours: [teamColour(event.team)],
      });
      break;
    case 'crumbled':
      for (const { position, voxel } of event.cells) {
        const isLeaf = voxel >= FIRST_SOLID && paletteEntry(world.palette, voxel).material === 'foliage';
        pool.emitIfRoom(isLeaf ? BURSTS.leaves : BURSTS.crumb, { position, colours: groundColours(world, voxel) });
      }
      break;
    case 'built':
      pool.emit(BURSTS.built, event);
      break;
    default:
      showEarthEvent(pool, world, tanks, event);
  }
}
