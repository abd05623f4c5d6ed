import { DRILL } from '../../content/earthworks.ts';
import { SHORTCUTS } from '../../content/navigation.ts';
import { DEGREE, tan } from '../../core/angle.ts';
import { facing } from '../../core/pose.ts';
import { addScaled, direction, flatDistance, type Vec3, vec3, yawOf } from '../../core/vec3.ts';
import { footingM, isOffMap, isTooDeep, traceGround } from '../../nav/footing.ts';
import { planBuild } from '../../rules/buildPlan.ts';
import { bearingTo, stoppingM } from '../driving/steering.ts';
import { hasArrived, remainingM } from '../driving/travel.ts';
import type { Shortcut } from '../mind.ts';
import type { Situation } from '../situation.ts';

const BEARINGS = [0, 20, -20, 45, -45].map((degrees) => degrees * DEGREE);
const BORE_PITCHES = [0, 0.5, -0.5, 1, -1].map((share) => share * DRILL.maxPitch);
/** Work starts this far short of the obstacle, on ground that the tank can line up on. */
const STAND_OFF_M = 8;
/** There has to be this much open ground where a shortcut comes out. */
const RUN_OUT_M = 8;
/** What the work costs in time, as metres of driving. */
const BRIDGING_COST_M = 25;
const BORING_COST_PER_M = 1.5;
const BORE_STEP_M = 2;
const FOOTPRINT = [vec3(3, 0, 0), vec3(-3, 0, 0), vec3(0, 0, 3), vec3(0, 0, -3)];

/** When the journey's route is long or falls short, looks toward the goal for a gap to bridge or a hill to drill. */
export function surveyShortcut(situation: Situation): void {
  const { mind, self, world, tick } = situation;
  const { journey } = mind;
  if (!journey || journey.route.status === 'provisional') return;
  const { goal, route } = journey;
  // At the route's end the bot is about to give up on its goal, so it takes one last look.
  if (tick < mind.nextSurveyTick && !hasArrived(situation)) return;
  mind.nextSurveyTick = tick + SHORTCUTS.surveyIntervalTicks;
  const straightM = flatDistance(self.position, goal);
  // Without a whole route, any shortcut that ends nearer to the goal is a gain.
  let bestM = route.status === 'complete' ? remainingM(journey) - SHORTCUTS.savingM : Infinity;
  if (bestM < straightM || tick - mind.setbackTick < SHORTCUTS.setbackTicks) return;
  for (const offset of BEARINGS) {
    const along = direction(bearingTo(situation, goal) + offset);
    const approach = traceGround(world, self.position, along, Math.min(straightM, SHORTCUTS.approachM));
    if (!approach.obstacle || approach.obstacle === 'edge') continue;
    const siteM = Math.max(0, approach.lengthM - STAND_OFF_M);
    const { x, z } = addScaled(self.position, along, siteM);
    const site = vec3(x, approach.floorsM[siteM], z);
    if (siteM < stoppingM(situation) - 1 || !isFirm(situation, site)) continue;
    const shortcut =
      (approach.obstacle === 'wall' ? null : bridgeFrom(situation, site, along)) ?? tunnelFrom(situation, site, along);
    if (!shortcut || flatDistance(shortcut.exit, goal) >= straightM) continue;
    if (traceGround(world, shortcut.exit, along, RUN_OUT_M).obstacle) continue;
    const spanM = flatDistance(site, shortcut.exit);
    const workM = shortcut.kind === 'bridge' ? BRIDGING_COST_M : spanM * BORING_COST_PER_M;
    const totalM = siteM + spanM + workM + flatDistance(shortcut.exit, goal);
    if (totalM >= bestM) continue;
    bestM = totalM;
    mind.shortcut = shortcut;
  }
}

/** Level enough to pivot on. */
function isFirm({ world }: Situation, site: Vec3): boolean {
  return FOOTPRINT.every(({ x, z }) => Math.abs(footingM(world, site.x + x, site.y, site.z + z) - site.y) <= 1);
}

function bridgeFrom({ world, crew }: Situation, site: Vec3, along: Vec3): Shortcut | null {
  const pose = { position: site, rotation: facing(yawOf(along)) };
  const plan = planBuild(world, pose, addScaled(site, along, SHORTCUTS.approachM), crew.stock);
  return plan.kind === 'bridge' && !plan.refusal && !plan.isTooWeak ? { kind: 'bridge', site, exit: plan.to } : null;
}

/** The gentlest straight bore that goes into the ground and comes out again on a floor. */
function tunnelFrom({ world }: Situation, site: Vec3, along: Vec3): Shortcut | null {
  for (const pitch of BORE_PITCHES) {
    let isInside = false;
    for (let metres = BORE_STEP_M; metres <= SHORTCUTS.longestBoreM; metres += BORE_STEP_M) {
      const { x, z } = addScaled(site, along, metres);
      const boreM = site.y + Math.max(0, metres - BORE_STEP_M) * tan(pitch);
      const floorM = footingM(world, x, boreM, z);
      if (isOffMap(world, x, z) || floorM < boreM - 1.5 || isTooDeep(world, x, floorM, z)) break;
      if (floorM > boreM + 2) isInside = true;
      else if (isInside && floorM <= boreM + 0.5) return { kind: 'tunnel', site, exit: vec3(x, floorM, z) };
    }
  }
  return null;
}
