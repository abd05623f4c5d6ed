import { HIDING, TREMORS } from '../../content/sensing.ts';
import { VOXEL_M } from '../../content/units.ts';
import { TURN } from '../../core/angle.ts';
import { random } from '../../core/random.ts';
import { lerp } from '../../core/scalar.ts';
import { addScaled, direction, distance, length, UP, type Vec3, vec3 } from '../../core/vec3.ts';
import type { TremorView } from '../../protocol/view.ts';
import { surfaceOverM } from '../../rules/cover.ts';
import { figuresOf } from '../../rules/figures.ts';
import type { Battlefield } from '../battlefield.ts';
import { livingTanks, type SimState, type Tank } from '../state.ts';
import { isExposed } from '../tank/shelter.ts';

interface Source {
  readonly key: string;
  readonly team: number;
  readonly position: Vec3;
  readonly kind: 'digging' | 'engine';
  readonly loudness: number;
  readonly isExposed: boolean;
}

interface Ear {
  readonly team: number;
  readonly position: Vec3;
  readonly isStill: boolean;
  readonly hearing: number;
  /** Engines are too faint for a tank on the surface. */
  readonly hearsEngines: boolean;
}

function keyOfTank(id: number): string {
  return `tank ${id}`;
}

function isStill(tank: Tank): boolean {
  return length(tank.velocity) < TREMORS.stillBelowMps;
}

function sources({ crews, devices, tick }: SimState, tanks: readonly Tank[]): Source[] {
  const { loudness } = TREMORS;
  const ofTanks = tanks.map((tank): Source => {
    const { team, intent } = crews[tank.id];
    const { noise } = figuresOf(tank.loadout);
    const known = { key: keyOfTank(tank.id), team, position: tank.position, isExposed: isExposed(tank) };
    if (tick - tank.cutTick < TREMORS.everyTicks) {
      const pace = Math.abs(intent.throttle);
      return { kind: 'digging', loudness: noise * lerp(loudness.slowDrill, loudness.fastDrill, pace * pace), ...known };
    }
    return {
      kind: 'engine',
      loudness: noise * (isStill(tank) ? loudness.idleEngine : loudness.movingEngine),
      ...known,
    };
  });
  const ofThumpers = devices
    .filter((device) => device.kind === 'thumper')
    .map(
      ({ id, team, position }): Source => ({
        key: `device ${id}`,
        team,
        position,
        kind: 'digging',
        loudness: loudness.thumper,
        isExposed: false,
      }),
    );
  return [...ofTanks, ...ofThumpers];
}

function ears({ crews, devices }: SimState, tanks: readonly Tank[]): Ear[] {
  return [
    ...tanks.map((tank) => ({
      team: crews[tank.id].team,
      position: tank.position,
      isStill: isStill(tank),
      hearing: figuresOf(tank.loadout).hearing,
      hearsEngines: tank.depthM > 0,
    })),
    ...devices
      .filter((device) => device.kind === 'geophone')
      .map(({ team, position }) => ({ team, position, isStill: true, hearing: 1, hearsEngines: true })),
  ];
}

/** How far off an ear's reading of a source may be; Infinity if it feels nothing. */
function errorM(ear: Ear, source: Source): number {
  const distanceM = distance(ear.position, source.position);
  const rangeM = TREMORS.rangeM * source.loudness * ear.hearing * (ear.isStill ? TREMORS.stillRange : 1);
  if (distanceM > rangeM || (source.kind === 'engine' && !ear.hearsEngines)) return Infinity;
  return TREMORS.baseErrorM + (distanceM * TREMORS.errorPerM) / (ear.isStill ? TREMORS.stillSharpness : 1);
}

function raiseDust({ world, events }: Battlefield, { position, loudness }: Source): void {
  const surface = vec3(position.x, surfaceOverM(world, addScaled(position, UP, 1)) ?? position.y, position.z);
  events.push({
    type: 'dust',
    position: surface,
    voxel: world.voxelAt(addScaled(surface, UP, -VOXEL_M / 2)),
    strength: Math.min(1, loudness),
  });
}

/** Everyone is told of a kill, so no team goes on feeling the dead. */
function silenceDead({ state, events }: Battlefield): void {
  for (const event of events) {
    if (event.type === 'killed') for (const { tremors } of state.teams) tremors.delete(keyOfTank(event.victim));
  }
}

/** Twice a second each team takes a rough reading of each enemy source that its best ear can feel. */
export function feelTremors(field: Battlefield): void {
  const { state } = field;
  const { tick } = state;
  silenceDead(field);
  if (tick % TREMORS.everyTicks !== 0) return;
  const tanks = livingTanks(state);
  const allSources = sources(state, tanks);
  const allEars = ears(state, tanks);
  for (const source of allSources) if (source.kind === 'digging') raiseDust(field, source);

  state.teams.forEach(({ tremors }, team) => {
    const ownEars = allEars.filter((ear) => ear.team === team);
    for (const [key, tremor] of tremors) if (tick - tremor.tick >= TREMORS.lingerTicks) tremors.delete(key);
    for (const source of allSources) {
      let feltM = Infinity;
      for (const ear of ownEars) feltM = Math.min(feltM, errorM(ear, source));
      const radiusM = Math.min(feltM, source.isExposed ? HIDING.exposedErrorM : Infinity);
      if (source.team === team || radiusM === Infinity) continue;
      const position = addScaled(
        source.position,
        direction(TURN * random(state.random)),
        radiusM * random(state.random),
      );
      const kind: TremorView['kind'] = source.isExposed ? 'lurker' : source.kind;
      tremors.set(source.key, { id: tremors.get(source.key)?.id ?? state.nextId++, kind, position, radiusM, tick });
    }
  });
}
