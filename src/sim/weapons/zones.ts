import { WEAPONS } from '../../content/weapons.ts';
import type { Battlefield } from '../battlefield.ts';
import { pingSonar, shineFlare } from '../sensing/revealing.ts';
import type { Zone } from './armsState.ts';
import { corrode } from './effects/corrode.ts';
import { flow } from './effects/flames.ts';
import { raiseMound, raiseWall } from './effects/heap.ts';
import { shaveHill } from './effects/level.ts';
import { pullHulls } from './effects/pull.ts';
import { shakeGround } from './effects/quake.ts';

/** Earth is moved and ground is shaken in one tick of this many, each zone taking its turn. */
const WORK_EVERY_TICKS = 4;

function work(field: Battlefield, zone: Zone): void {
  const { kind } = zone;
  const isTurn = (zone.lifeTicks - zone.ageTicks) % WORK_EVERY_TICKS === 0;
  if (kind === 'smoke') return;
  if (kind === 'flare' || kind === 'sonar') {
    (kind === 'flare' ? shineFlare : pingSonar)(field, zone, isTurn);
    return;
  }
  const { effect } = WEAPONS[kind];
  if (effect?.kind === 'flames') flow(field, zone, effect);
  else if (effect?.kind === 'pull') pullHulls(field, zone, effect);
  else if (!isTurn) return;
  else if (effect?.kind === 'corrode') corrode(field, zone, effect);
  else if (effect?.kind === 'quake') shakeGround(field, zone, effect, WORK_EVERY_TICKS / zone.lifeTicks);
  else if (effect?.kind === 'level') shaveHill(field, zone);
  else if (effect?.kind === 'heap') raiseMound(field, zone);
  else if (effect?.kind === 'wall') raiseWall(field, zone, effect);
}

export function workZones(field: Battlefield): void {
  field.state.zones = field.state.zones.filter((zone) => {
    zone.ageTicks++;
    work(field, zone);
    return zone.ageTicks < zone.lifeTicks;
  });
}
