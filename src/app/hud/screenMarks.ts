import { SENTRIES } from '../../content/fixtures.ts';
import { MARKS } from '../../content/hud.ts';
import { FULL_HEALTH } from '../../content/tank.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { wrapAngle } from '../../core/angle.ts';
import { clamp } from '../../core/scalar.ts';
import { addScaled, flatDistance, subtract, UP, type Vec3, yawOf } from '../../core/vec3.ts';
import type { TeamView, TremorView } from '../../protocol/view.ts';
import type { Combatant, Mark } from '../../ui/hud/hudState.ts';
import type { Pilot } from '../battle/pilot.ts';
import { isSameTarget } from '../battle/targeting.ts';
import type { ChargeOutlook } from './chargeOutlook.ts';
import { type Goal, goalsOf } from './goalMarks.ts';

const HEIGHT_M = { hull: 3.6, tremor: 1.3, pad: 2, lesson: 0 };
const SCREEN_MARGIN = 0.04;
/** The oval that the arrows stand on, as shares of the screen: under the hint, and narrow to miss a cutaway or thumbs. */
const ARROW_OVAL = { side: 0.42, narrowSide: 0.16, up: 0.15, overheadUp: 0.3 };
/** The crosshair's longest word reaches nearly this far to its side. */
const CLEAR_OF_WORD_PX = 180;
/** Two labels overlap within this many pixels. */
const LABEL_PX = { width: 58, height: 28 };

export interface MarkSources {
  readonly combatants: readonly Combatant[];
  readonly tremors: readonly TremorView[];
  readonly charge: ChargeOutlook;
  readonly lesson?: { readonly position: Vec3; readonly label: string };
}

/** Where a point lies round the tank, clockwise from the way that is up on the screen. */
export function screenBearing(pilot: Pilot, from: Vec3, point: Vec3): number {
  return wrapAngle(pilot.gaze.screenYaw - yawOf(subtract(point, from)));
}

function placeOf(pilot: Pilot, ground: Vec3, heightM: number, underground: boolean): Pick<Mark, 'at' | 'arrowAngle'> {
  const { x, y, inFront } = pilot.lens.project(addScaled(ground, UP, heightM));
  const onScreen = inFront && Math.max(Math.abs(x - 0.5), Math.abs(y - 0.5)) < 0.5 - SCREEN_MARGIN;
  if (onScreen) return { at: { x, y }, arrowAngle: null };
  // A thing in front leaves by the screen's edge, and its arrow has to appear near that place.
  const angle = inFront ? Math.atan2(x - 0.5, 0.5 - y) : screenBearing(pilot, pilot.lastAlive.position, ground);
  const { side, narrowSide } = ARROW_OVAL;
  const touchSide = clamp(CLEAR_OF_WORD_PX / pilot.lens.sizePx().x, narrowSide, side);
  const right = Math.sin(angle) * (underground ? narrowSide : pilot.controls.device === 'touch' ? touchSide : side);
  const up = Math.cos(angle) * (pilot.gaze.isOverhead ? ARROW_OVAL.overheadUp : ARROW_OVAL.up);
  return { at: { x: 0.5 + right, y: 0.5 - up }, arrowAngle: angle };
}

/** Of marks that would be written over each other, the first keeps its words. */
function legible(pilot: Pilot, marks: readonly Mark[]): Mark[] {
  const size = pilot.lens.sizePx();
  // A tank's name and a lesson's word stand over their place, and any other under it.
  const labelPx = ({ at, subject }: Mark): number =>
    at.y * size.y + (['hull', 'friend', 'lesson'].includes(subject.kind) ? -1 : 0.5) * LABEL_PX.height;
  const overlap = (a: Mark, b: Mark): boolean =>
    Math.abs(a.at.x - b.at.x) * size.x < LABEL_PX.width && Math.abs(labelPx(a) - labelPx(b)) < LABEL_PX.height;
  const worded: Mark[] = [];
  return marks.map((mark) => {
    const isCrowded = !mark.doomed && worded.some((other) => overlap(mark, other));
    if (!isCrowded) worded.push(mark);
    return { ...mark, isCrowded };
  });
}

/** Least pressing first, so that enemies are drawn over the rest. */
export function screenMarks(
  pilot: Pilot,
  view: TeamView,
  { combatants, tremors, charge, lesson }: MarkSources,
): Mark[] {
  const own = pilot.ownTank(view) ?? pilot.watch.followed;
  if (!own) return [];
  const crew = pilot.ownCrew(view);
  const underground = crew.depthM > 0;
  const gapM = ({ position }: { position: Vec3 }): number => flatDistance(position, own.position);
  const nearest = <Thing extends { position: Vec3 }>(things: readonly Thing[], count: number): Thing[] =>
    things.toSorted((a, b) => gapM(a) - gapM(b)).slice(0, count);

  const hulls = nearest(pilot.targets, Infinity).flatMap((target): Mark[] => {
    const isTank = target.kind === 'tank';
    const place = placeOf(pilot, target.position, HEIGHT_M.hull, underground);
    const isHarmless = !isTank && place.arrowAngle !== null && gapM(target) > WEAPONS.sentry.maxRangeM;
    if (target.kind === 'core' || isHarmless) return [];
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
        doomed: charge.doomed.includes(target),
      },
    ];
  });
  // From overhead the player's own tank is one of many, and has to be picked out too.
  const named = view.tanks.filter(({ id, team }) =>
    id === pilot.tank ? pilot.gaze.isOverhead : team === view.team || pilot.watch.isOut,
  );
  const friends = named.map((tank): Mark => {
    const depthM = Math.round(view.crews.find(({ id }) => id === tank.id)?.depthM ?? 0);
    return {
      key: `tank ${tank.id}`,
      subject: { kind: 'friend', who: combatants[tank.id], healthShare: tank.health / FULL_HEALTH, depthM },
      ...placeOf(pilot, tank.position, HEIGHT_M.hull, underground),
      distanceM: null,
      doomed: false,
    };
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
      doomed: charge.doomed.includes(tremor),
    };
  });
  const goalMarks = (goals: readonly Goal[]): Mark[] =>
    goals.flatMap(({ key, subject, position, heightM, pointed }) => {
      const place = placeOf(pilot, position, heightM, underground);
      const doomed = charge.doomed.some((contact) => contact.position === position);
      return pointed || place.arrowAngle === null
        ? { key, subject, ...place, distanceM: Math.round(gapM({ position })), doomed }
        : [];
    });
  const needsPad = own.health <= FULL_HEALTH * MARKS.padBelowShare && !crew.repairing && !pilot.watch.isOut;
  const pads = nearest(view.pads, Number(needsPad)).map(
    ({ id, position }): Goal => ({
      key: `pad ${id}`,
      subject: { kind: 'pad' },
      position,
      heightM: HEIGHT_M.pad,
      pointed: true,
    }),
  );
  const taught: Goal[] = lesson
    ? [
        {
          key: 'lesson',
          subject: { kind: 'lesson', label: lesson.label },
          position: lesson.position,
          heightM: HEIGHT_M.lesson,
          pointed: true,
        },
      ]
    : [];
  const isSelf = ({ subject }: Mark): boolean => subject.kind === 'friend' && subject.who.isSelf;
  return legible(pilot, [
    ...friends.filter(isSelf),
    ...goalMarks(taught),
    ...hulls,
    ...felt,
    ...goalMarks([...goalsOf(pilot.world, view, own), ...pads]),
    ...friends.filter((mark) => !isSelf(mark) && mark.arrowAngle === null),
  ]).reverse();
}
