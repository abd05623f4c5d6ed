import { BUILDING } from '../../../content/earthworks.ts';
import { RANGE_SPOTS } from '../../../content/maps/range.ts';
import { COURSES, TEACHING } from '../../../content/training.ts';
import { DEGREE } from '../../../core/angle.ts';
import { facing, toLocal, toWorld } from '../../../core/pose.ts';
import { addScaled, flatDistance, mix, subtract, UP, vec3, yawOf } from '../../../core/vec3.ts';
import { onRange, sideOfGorge } from '../../../rules/rangeGround.ts';
import { floorHeightM } from '../../../voxel/columns.ts';
import type { Lesson } from '../../hud/hudPresenter.ts';
import { type Bridge, ONE_BRIDGE_TICKS } from '../deeds.ts';
import { climbOut, driveTo, IN_THE_GROUND_M, signAt } from '../guidance.ts';
import type { LessonPlan, Moment } from '../lessonPlan.ts';

const APPROACH = onRange(COURSES.debut.start.at);
const [NEAR_Z, FAR_Z] = [RANGE_SPOTS.nearRim[1], RANGE_SPOTS.farRim[1]];
/** A deck ends within this distance of a rim. */
const RIM_SLACK_M = 5;
/** The mark that leads on to a bridge stands this far before it. */
const LINE_UP_M = 12;
const MOST_MISS_M = 1.6;
/** A tank this near has its nose on the deck. */
const ON_DECK_M = 4;
/** A more slanting bridge is dear, and hard to drive on to. */
const MOST_SLANT = 30 * DEGREE;

function isWhole({ pilot }: Moment, { from, to }: Bridge): boolean {
  const lengthM = flatDistance(from, to);
  for (let atM = 0; atM < lengthM; atM++) {
    const over = addScaled(mix(from, to, atM / lengthM), UP, 1);
    if (over.y - floorHeightM(pilot.world, over) > 1 + IN_THE_GROUND_M) return false;
  }
  return true;
}

function spansGorge({ from, to }: Bridge): boolean {
  return from.z > NEAR_Z - RIM_SLACK_M && to.z < FAR_Z + RIM_SLACK_M;
}

function soundBridge(moment: Moment): Bridge | undefined {
  return moment.deeds.bridges.findLast((bridge) => spansGorge(bridge) && isWhole(moment, bridge));
}

function driveOver(moment: Moment, { from, to }: Bridge): Lesson {
  const deck = { position: from, rotation: facing(yawOf(subtract(to, from))) };
  const { x: asideM, z: alongM } = toLocal(deck, moment.own.position);
  const landingM = flatDistance(from, to) + TEACHING.arrivalM;
  // How far off the deck's middle a straight drive to the landing would meet it.
  const missM = (Math.abs(asideM) * landingM) / (landingM - alongM);
  const isLinedUp =
    alongM > -ON_DECK_M ? Math.abs(asideM) < BUILDING.deckWidthM / 2 || alongM > 0 : missM < MOST_MISS_M;
  if (!isLinedUp) return driveTo(moment, toWorld(deck, vec3(0, 0, -LINE_UP_M)), 'Line up with your bridge');
  const landing = toWorld(deck, vec3(0, 0, landingM));
  return driveTo(moment, landing, 'Drive across', 'Stop here');
}

/** From anywhere short of the far side. */
export function crossGorge(moment: Moment): Lesson {
  const { own, pilot, deeds, view } = moment;
  const bridge = soundBridge(moment);
  if (bridge) return driveOver(moment, bridge);
  if (deeds.bridges.some(({ tick }) => view.tick - tick <= ONE_BRIDGE_TICKS)) return { text: 'There it goes…' };
  const farBank = onRange([own.position.x, FAR_Z]);
  const plan = pilot.aim?.plan;
  const isOffered = plan?.kind === 'bridge' && Math.abs(yawOf(subtract(plan.from, plan.to))) < MOST_SLANT;
  if (isOffered && plan.refusal === 'noStock')
    return { text: 'More earth is on its way', aside: 'digging earns it too' };
  const mark = signAt(farBank, 'Far side');
  if (isOffered && plan.refusal === null && !plan.isTooWeak) {
    const text = deeds.bridges.some(spansGorge) ? 'Your bridge is broken: build again' : 'Bridge the gorge';
    return climbOut(moment) ?? { controls: ['build'], text, aside: 'press, and let go', mark };
  }
  if (sideOfGorge(own.position) === 'between') return driveTo(moment, farBank, 'Drive across');
  const isInReach =
    own.position.z <= APPROACH.z + TEACHING.arrivalM && Math.abs(own.position.x - APPROACH.x) < 2 * TEACHING.arrivalM;
  if (isInReach) return climbOut(moment) ?? { controls: ['aim'], text: 'Look across the gorge', mark };
  return driveTo(moment, APPROACH, 'Drive near the gorge', 'Stop here');
}

export function isAcross({ own: { position } }: Moment): boolean {
  return sideOfGorge(position) === 'far';
}

export const BRIDGING: LessonPlan = {
  name: 'Bridge',
  icon: 'build',
  steps: () => [
    {
      guide: crossGorge,
      isDone: (moment) => isAcross(moment) || soundBridge(moment) !== undefined,
      praise: { text: 'A fine bridge!' },
    },
    {
      guide: crossGorge,
      isDone: isAcross,
      praise: { text: 'Across!', aside: 'now get under that bunker' },
    },
  ],
};
