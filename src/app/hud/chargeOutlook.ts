import { HINTS } from '../../content/hud.ts';
import { ARMOUR_WEAKNESS, FULL_HEALTH } from '../../content/tank.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { facing } from '../../core/pose.ts';
import { flatDistance, type Vec3 } from '../../core/vec3.ts';
import type { TeamView, TremorView } from '../../protocol/view.ts';
import { forceOn } from '../../rules/blastForce.ts';
import { figuresOf } from '../../rules/figures.ts';
import { TANK_RADIUS_M, type TankPose } from '../../rules/tankGeometry.ts';
import type { ChargeState } from '../../ui/hud/hudState.ts';
import type { Pilot } from '../battle/pilot.ts';
import type { Target } from '../battle/targeting.ts';

/** What a player's charge would do, going only by what that player sees and senses. */
export interface ChargeOutlook {
  /** null until it is placed. */
  readonly state: ChargeState | null;
  /** Whom it would destroy where it is, or else where it would now stick. */
  readonly doomed: readonly (Target | TremorView)[];
  /** How far above the tank a target is, if one is overhead. */
  readonly overheadM: number | null;
}

/** A tremor is taken for a whole tank. */
function hullOf(contact: Target | TremorView): TankPose & { readonly health: number } {
  return 'health' in contact
    ? contact
    : { position: contact.position, rotation: facing(0), turretYaw: 0, health: FULL_HEALTH };
}

export function chargeOutlook(pilot: Pilot, view: TeamView, tremors: readonly TremorView[]): ChargeOutlook {
  const { world, aim, lastAlive: own } = pilot;
  const crew = pilot.ownCrew(view);
  const { blast } = WEAPONS.charge;
  const contacts = [...pilot.targets, ...tremors];
  const doomedBy = (point: Vec3): (Target | TremorView)[] =>
    contacts.filter((contact) => {
      const hull = hullOf(contact);
      const { share, isUnderBelly } = forceOn(world, blast, point, point, hull);
      // No one charge destroys a whole core, so one that has its full force on it counts.
      if (contact.kind === 'core') return isUnderBelly && share >= HINTS.coreForceShare;
      const weakness = 'loadout' in contact && contact.loadout ? figuresOf(contact.loadout).weakness : ARMOUR_WEAKNESS;
      return isUnderBelly && blast.damage * share * weakness.belly >= hull.health;
    });

  const placed = view.devices.find(({ kind, by }) => kind === 'charge' && by === pilot.tank);
  if (placed) {
    const doomed = doomedBy(placed.position);
    const isTooClose = forceOn(world, blast, placed.position, placed.position, own).share > 0;
    const armed = doomed.length > 0 ? 'lethal' : 'armed';
    return { state: isTooClose ? 'tooClose' : placed.armed ? armed : 'arming', doomed, overheadM: null };
  }
  const isLoaded = crew.reloadTicks[crew.loadout.weapons.indexOf('charge')] === 0;
  const impact = isLoaded && pilot.weaponId === 'charge' ? aim?.shot.impact : null;
  const overhead = contacts.find(
    ({ position }) =>
      position.y > own.position.y + TANK_RADIUS_M && flatDistance(position, own.position) <= HINTS.overheadM,
  );
  return {
    state: null,
    doomed: impact ? doomedBy(impact.point) : [],
    overheadM: overhead && isLoaded && crew.depthM > 0 ? overhead.position.y - own.position.y : null,
  };
}
