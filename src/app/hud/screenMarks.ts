import { SENTRIES } from '../../content/fixtures.ts';
import { MARKS } from '../../content/hud.ts';
import { FULL_HEALTH } from '../../content/tank.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { wrapAngle } from '../../core/angle.ts';
import { addScaled, flatDistance, subtract, UP, type Vec3, yawOf } from '../../core/vec3.ts';
import type { TeamView, TremorView } from '../../protocol/view.ts';
import type { Combatant, Mark } from '../../ui/hud/hudState.ts';
import type { Pilot } from '../battle/pilot.ts';
import { isSameTarget } from '../battle/targeting.ts';
import type { ChargeOutlook } from './chargeOutlook.ts';

const HEIGHT_M = { hull: 3.6, tremor: 1.3, pad: 2 };
const SCREEN_MARGIN = 0.04;
/** The oval that the arrows stand on, as shares of the screen: under the hint, and narrow to miss a cutaway or thumbs. */
const ARROW_OVAL = { side: 0.42, narrowSide: 0.16, up: 0.15 };
/** Two arrows' labels overlap within this share of the screen. */
const ARROW_LABEL = { width: 0.08, height: 0.04 };

/** Where a point lies round the tank, clockwise from the way that the player looks. */
export function screenBearing(pilot: Pilot, from: Vec3, point: Vec3): number {
  return wrapAngle(pilot.gaze.look.yaw - yawOf(subtract(point, from)));
}

function placeOf(pilot: Pilot, ground: Vec3, heightM: number, underground: boolean): Pick<Mark, 'at' | 'arrowAngle'> {
  const { x, y, inFront } = pilot.lens.project(addScaled(ground, UP, heightM));
  const onScreen = inFront && Math.max(Math.abs(x - 0.5), Math.abs(y - 0.5)) < 0.5 - SCREEN_MARGIN;
  if (onScreen) return { at: { x, y }, arrowAngle: null };
  // A thing in front leaves by the screen's edge, and its arrow has to appear near that place.
  const angle = inFront ? Math.atan2(x - 0.5, 0.5 - y) : screenBearing(pilot, pilot.lastAlive.position, ground);
  const isNarrow = underground || pilot.controls.device === 'touch';
  const right = Math.sin(angle) * (isNarrow ? ARROW_OVAL.narrowSide : ARROW_OVAL.side);
  const up = Math.cos(angle) * ARROW_OVAL.up;
  return { at: { x: 0.5 + right, y: 0.5 - up }, arrowAngle: angle };
}

function arrowsOverlap(a: Mark, b: Mark): boolean {
  if (a.arrowAngle === null || b.arrowAngle === null) return false;
  return Math.abs(a.at.x - b.at.x) < ARROW_LABEL.width && Math.abs(a.at.y - b.at.y) < ARROW_LABEL.height;
}

export function screenMarks(
  pilot: Pilot,
  view: TeamView,
  combatants: readonly Combatant[],
  tremors: readonly TremorView[],
  { doomed }: ChargeOutlook,
): Mark[] {
  const own = pilot.ownTank(view);
  if (!own) return [];
  const crew = pilot.ownCrew(view);
  const underground = crew.depthM > 0;
  const gapM = ({ position }: { position: Vec3 }): number => flatDistance(position, own.position);
  const nearest = <Thing extends { position: Vec3 }>(things: readonly Thing[], count: number): Thing[] =>
    things.toSorted((a, b) => gapM(a) - gapM(b)).slice(0, count);

  const hulls = pilot.targets.flatMap((target): Mark[] => {
    const isTank = target.kind === 'tank';
    const place = placeOf(pilot, target.position, HEIGHT_M.hull, underground);
    if (!isTank && place.arrowAngle !== null && gapM(target) > WEAPONS.sentry.maxRangeM) return [];
    return [
      {
        key: `${target.kind} ${target.id}`,
        subject: {
          kind: 'hull',
          enemy: isTank ? combatants[target.id] : null,
          healthShare: target.health / (isTank ? FULL_HEALTH : SENTRIES.health),
          tracked: isSameTarget(target, pilot.gaze.tracked),
        },
        ...place,
        distanceM: underground ? Math.round(gapM(target)) : null,
        doomed: doomed.includes(target),
      },
    ];
  });
  const felt = nearest(tremors, MARKS.tremors).map((tremor): Mark => {
    const [low, high] = [-1, 1].map((side) =>
      pilot.lens.project(addScaled(tremor.position, UP, side * tremor.radiusM)),
    );
    return {
      key: `tremor ${tremor.id}`,
      subject: { kind: 'tremor', source: tremor.kind, size: Math.abs(low.y - high.y) },
      ...placeOf(pilot, tremor.position, HEIGHT_M.tremor, underground),
      distanceM: Math.round(gapM(tremor)),
      doomed: doomed.includes(tremor),
    };
  });
  const legible = felt.filter((mark, rank) => !felt.slice(0, rank).some((nearer) => arrowsOverlap(mark, nearer)));
  const needsPad = own.health <= FULL_HEALTH * MARKS.padBelowShare && !crew.repairing;
  const pads = nearest(view.pads, Number(needsPad)).map(
    (pad): Mark => ({
      key: `pad ${pad.id}`,
      subject: { kind: 'pad' },
      ...placeOf(pilot, pad.position, HEIGHT_M.pad, underground),
      distanceM: Math.round(gapM(pad)),
      doomed: false,
    }),
  );
  return [...pads, ...legible, ...hulls];
}
