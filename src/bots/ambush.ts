import { AMBUSH, MINING } from '../content/bots/sapping.ts';
import { DRIVES } from '../content/parts.ts';
import { TICK_S } from '../content/units.ts';
import { WEAPONS, type Weapon } from '../content/weapons.ts';
import { addScaled, dot, flatDistance, length, normalize, subtract } from '../core/vec3.ts';
import { footingM } from '../nav/footing.ts';
import { levelHeading } from '../rules/flight/rolling.ts';
import { canShootFor, orderMine } from './devices.ts';
import { flightTimeS } from './gunnery/weaponChoice.ts';
import type { Situation } from './situation.ts';

/** From the throw until it is armed; 0 if it is no mine. */
function layingS(weapon: Weapon): number {
  if (weapon.trigger.kind !== 'proximity') return 0;
  return flightTimeS(weapon, weapon.usefulRangeM) + weapon.trigger.armingTicks * TICK_S;
}

/** Whichever state drives, throws a mine where an oncoming enemy will be once it has armed and dug itself in. */
export function layAmbush(situation: Situation): void {
  const { world, self, crew, target, mind, skill, devices, tick } = situation;
  if (tick < mind.nextAmbushTick || mind.errand || target?.kind !== 'tank' || target.sightedTick === null) return;
  // It must not hold up a charge that the bot has run in to throw.
  if (mind.current?.state === 'runIn') return;
  if (dot(target.velocity, normalize(subtract(self.position, target.position))) < AMBUSH.closingMps) return;
  // It may still be gathering speed.
  const speedMps = Math.max(length(target.velocity), DRIVES.tracks.roadSpeedMps);
  const readyS = Math.max(...crew.loadout.weapons.map((id) => layingS(WEAPONS[id])));
  if (readyS === 0) return;
  const place = AMBUSH.spareS
    .map((spareS) => (readyS + spareS) * speedMps)
    .filter((leadM) => leadM < flatDistance(self.position, target.position) - AMBUSH.nearestM)
    .map((leadM) => addScaled(target.position, levelHeading(target.velocity), leadM))
    .map(({ x, y, z }) => ({ x, y: footingM(world, x, y, z), z }))
    .find(
      (point) =>
        canShootFor(situation, 'mine', point) &&
        devices.every(({ position }) => flatDistance(position, point) > MINING.spacingM),
    );
  if (!place) return;
  mind.nextAmbushTick = tick + AMBUSH.waitTicks / skill.judgement;
  orderMine(situation, place);
}
