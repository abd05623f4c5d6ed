import { VOXEL } from '../../content/palette.ts';
import { FULL_HEALTH } from '../../content/tank.ts';
import { CAST, COOK_OFF, COVER, type Course, POSTS, type Post, SAFETY } from '../../content/training.ts';
import { TICK_S } from '../../content/units.ts';
import { facing } from '../../core/pose.ts';
import { add, addScaled, direction, flatDistance, subtract, UP, vec3, yawOf } from '../../core/vec3.ts';
import { IDLE_INTENT, type Intent } from '../../protocol/command.ts';
import type { Start } from '../../protocol/setup.ts';
import { figuresOf } from '../../rules/figures.ts';
import { depthOnRangeM, needsWinch, onRange, sideOfGorge } from '../../rules/rangeGround.ts';
import { type Battlefield, editTerrain } from '../battlefield.ts';
import { buildBunker } from '../fixtures/bunker.ts';
import type { Crew, Tank } from '../state.ts';
import type { ModeRules } from './modeRules.ts';

const BUNKER_FLOOR = onRange(POSTS[CAST.recruit].at);

function startAt(post: Post): Start {
  const position = onRange(post.at);
  return { position, yaw: yawOf(subtract(onRange(post.facing), position)) };
}

function buildCover(field: Battlefield): void {
  const { position, yaw } = startAt(POSTS[CAST.coveredTarget]);
  const volume = {
    shape: 'box',
    position: addScaled(position, direction(yaw), COVER.aheadM),
    rotation: facing(yaw),
    halfSize: vec3(COVER.widthM / 2, COVER.heightM, COVER.thicknessM / 2),
  } as const;
  editTerrain(field, { kind: 'fill', volume, voxel: VOXEL.concrete }, null);
}

function blowWallsOut(field: Battlefield): void {
  const { fromM, toM, halfSideM, cornerM } = COOK_OFF;
  const position = addScaled(BUNKER_FLOOR, UP, (fromM + toM) / 2);
  const halfSize = vec3(halfSideM, (toM - fromM) / 2, halfSideM);
  editTerrain(
    field,
    { kind: 'carve', volume: { shape: 'box', position, rotation: facing(0), halfSize }, resistanceM: 0 },
    null,
  );
  for (const x of [-cornerM, cornerM]) {
    for (const z of [-cornerM, cornerM]) {
      const corner = add(position, vec3(x, 0, z));
      field.events.push({
        type: 'blast',
        by: null,
        weapon: 'mortar',
        position: corner,
        normal: UP,
        voxel: VOXEL.concrete,
      });
    }
  }
}

function lookAfter({ state, physics }: Battlefield, crew: Crew, tank: Tank): void {
  tank.health = Math.min(FULL_HEALTH, tank.health + SAFETY.healthPerS * TICK_S);
  if (tank.stock < figuresOf(tank.loadout).startStock) tank.stock += SAFETY.stockPerS * TICK_S;
  if (state.tick % SAFETY.winch.everyTicks !== 0 || !needsWinch(tank.position)) return;
  physics.remove(tank);
  crew.tank = null;
  crew.respawnTicks = 1;
}

function assisted({ levelsAtM, farThrottle }: Course, { position, grade }: Tank, intent: Intent): Intent {
  if (!intent.dig && sideOfGorge(position) === 'far')
    return { ...intent, throttle: Math.min(intent.throttle, farThrottle) };
  return grade && depthOnRangeM(grade.head) >= levelsAtM
    ? { ...intent, digPitch: Math.max(0, intent.digPitch) }
    : intent;
}

/** A bunkered recruit beyond the range's gorge, targets that come back, and a pupil who can't get stuck. The page's lessons end it. */
export function courseRules(course: Course): ModeRules {
  return {
    isEndless: true,
    open(field) {
      buildBunker(field, BUNKER_FLOOR);
      if (field.state.crews[CAST.coveredTarget]) buildCover(field);
    },
    postOf({ state }, { id, life }) {
      if (id !== CAST.recruit) return startAt(POSTS[id] ?? course.start);
      const pupil = state.crews[CAST.pupil].tank;
      const isInTheWay = life > 0 && pupil && flatDistance(pupil.position, BUNKER_FLOOR) < SAFETY.reliefClearM;
      return isInTheWay ? null : { ...startAt(POSTS[id]), isIndoors: true };
    },
    allowed({ state }, { id, tank }, intent) {
      if (id === CAST.pupil) return tank ? assisted(course, tank, intent) : intent;
      const pupil = state.crews[CAST.pupil].tank;
      const mayFire = pupil?.depthM === 0 && flatDistance(pupil.position, BUNKER_FLOOR) < course.underFireM;
      return { ...IDLE_INTENT, aim: intent.aim, fire: intent.fire && mayFire };
    },
    step(field) {
      const { state } = field;
      const [pupil, recruit] = state.crews;
      for (const event of field.events) {
        if (event.type === 'spawned' && event.tank === recruit.id) buildBunker(field, BUNKER_FLOOR);
        if (event.type === 'killed' && event.victim === recruit.id && event.cause === 'charge') blowWallsOut(field);
        if (event.type === 'fired' && event.tank === recruit.id)
          recruit.tank?.reloadTicks.fill(SAFETY.recruitReloadTicks);
      }
      for (const wreck of state.wrecks) wreck.ticksLeft = Math.min(wreck.ticksLeft, SAFETY.wreckTicks);
      // The slit is lower than a cupola, and the lessons aim at what is hidden.
      for (const crew of [pupil, recruit, state.crews.at(CAST.coveredTarget)]) crew?.seenUntil.fill(state.tick + 1);
      if (pupil.tank) lookAfter(field, pupil, pupil.tank);
    },
  };
}
