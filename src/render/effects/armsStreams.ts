import { STREAMS } from '../../content/effects.ts';
import type { ZoneLook } from '../../content/looks/weaponLook.ts';
import { AIR, WATER } from '../../content/palette.ts';
import { TOOL_ZONES } from '../../content/toolLooks.ts';
import { TICK_S } from '../../content/units.ts';
import { WEAPON_LOOKS } from '../../content/weaponLooks.ts';
import { lerp } from '../../core/scalar.ts';
import { atHeight, DOWN, length, normalize, scale, subtract, UP, type Vec3 } from '../../core/vec3.ts';
import type { BeamView, ZoneKind, ZoneView } from '../../protocol/arms.ts';
import type { ShellView } from '../../protocol/view.ts';
import { surfaceOverM } from '../../rules/cover.ts';
import { castRay } from '../../voxel/ray.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { groundColours } from './groundColours.ts';
import type { ParticlePool } from './particlePool.ts';

/** A beam that has not ramped up yet is this share of its full width. */
const COLD_BEAM = 0.5;
/** A borer cuts well ahead of itself. */
const GROUND_REACH_M = 5;

function coloursBehind(world: VoxelWorld, point: Vec3, inward: Vec3): number[] {
  return groundColours(world, castRay(world, point, inward, GROUND_REACH_M)?.voxel ?? AIR);
}

/** A shell and its trail; or over a burrower, the ground that it lifts. */
export function streamFromShell(
  pool: ParticlePool,
  world: VoxelWorld,
  shell: ShellView,
  ageS: number,
  dtS: number,
): void {
  const { position, velocity, stage } = shell;
  const look = WEAPON_LOOKS[shell.weapon];
  const speedMps = length(velocity);
  const flownM = speedMps * Math.min(ageS, dtS);
  const direction = speedMps > 0 ? normalize(velocity) : UP;
  const colours = coloursBehind(world, position, stage === 'burrowing' ? direction : DOWN);
  const source = { position, direction, colours, ageS, carriedAt: velocity, amount: flownM };
  if (stage === 'burrowing' || stage === 'clinging') {
    pool.emit(look.lodged, { position, direction, colours, ageS, amount: dtS });
    const y = stage === 'burrowing' ? surfaceOverM(world, position) : null;
    if (y === null) return;
    const surface = atHeight(position, y);
    pool.emit(look.overBurrow, { position: surface, colours: coloursBehind(world, surface, DOWN), amount: flownM });
    return;
  }
  const isSunk = world.voxelAt(position) === WATER;
  if (isSunk) pool.emit(STREAMS.cavitation, source);
  pool.emit((shell.isFragment && look.fragment) || look.flying, isSunk ? { ...source, amount: 0 } : source);
}

export function streamFromBeam(pool: ParticlePool, world: VoxelWorld, beam: BeamView, dtS: number): void {
  const { from, to } = beam;
  const look = WEAPON_LOOKS[beam.weapon];
  const direction = normalize(subtract(to, from));
  const shared = { amount: dtS, scale: lerp(COLD_BEAM, 1, beam.power) };
  pool.emit(look.ray, { ...shared, position: from, to, direction });
  if (beam.strikes === 'nothing') return;
  const colours = coloursBehind(world, to, direction);
  pool.emit(look.contact, { ...shared, position: to, direction: scale(direction, -1), colours });
}

function zoneLook(kind: ZoneKind): ZoneLook | undefined {
  return kind === 'smoke' || kind === 'flare' || kind === 'sonar' ? TOOL_ZONES[kind] : WEAPON_LOOKS[kind].zone;
}

export function streamFromZone(pool: ParticlePool, world: VoxelWorld, zone: ZoneView, ageS: number, dtS: number): void {
  const look = zoneLook(zone.kind);
  if (!look) return;
  const { position } = zone;
  pool.emit(look.stream, {
    position,
    ageS,
    amount: dtS,
    strength: Math.min(1, ((zone.lifeTicks - zone.ageTicks) * TICK_S) / look.fadeS),
    colours: coloursBehind(world, position, DOWN),
    isDark: zone.id % (look.oneLampIn ?? 1) !== 0,
  });
}
