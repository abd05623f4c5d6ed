import { type Command, decodeCommand, decodeRefit } from '../protocol/command.ts';
import { recordActivity } from './activity.ts';
import { followUpEdits } from './aftermath.ts';
import type { Battlefield } from './battlefield.ts';
import { movePieces } from './collapse/falling.ts';
import { settleRubble } from './collapse/heaping.ts';
import { dropLooseGround } from './collapse/looseGround.ts';
import { loadSpans, weighOverhangs } from './collapse/spans.ts';
import { growConstructions, workBuilder } from './earthworks/building.ts';
import { drill, isDrillEngaged } from './earthworks/drill.ts';
import { spreadFlood } from './earthworks/flooding.ts';
import { workCrates } from './fixtures/crates.ts';
import { workPads } from './fixtures/pads.ts';
import { workSentry } from './fixtures/sentries.ts';
import { RULES, winners } from './modes/referee.ts';
import { refit } from './refit.ts';
import { lookAbout } from './sensing/survey.ts';
import { feelTremors } from './sensing/tremors.ts';
import { updateSight } from './sight.ts';
import { respawnWhenDue } from './spawning.ts';
import { allChassis, type Crew, livingTanks, type Tank } from './state.ts';
import { workAfflictions } from './tank/afflictions.ts';
import { crushObstacles } from './tank/crushing.ts';
import { driveTank, holdStill } from './tank/driving.ts';
import { applyHazards } from './tank/hazards.ts';
import { surveyShelter } from './tank/shelter.ts';
import { workTools } from './tank/tools.ts';
import { workDevices } from './weapons/devices.ts';
import { workGuns } from './weapons/gunnery.ts';
import { flyShells } from './weapons/shells.ts';
import { workZones } from './weapons/zones.ts';

/** Low enough that a tank can shove a wreck out of its way. */
const WRECK_GRIP = 0.4;

function workTank(field: Battlefield, crew: Crew, tank: Tank): void {
  const { intent } = crew;
  workGuns(field, crew, tank);
  workTools(field, crew, tank);
  // It may have scuttled itself.
  if (!crew.tank) return;
  workBuilder(field, crew, tank);
  if (intent.dig) drill(field, tank, intent);
  else if (!tank.layingSlabs && !isDrillEngaged(tank, intent, field.state.tick)) tank.grade = null;
  crushObstacles(field, tank);
  driveTank(field, tank, intent);
  loadSpans(field, tank);
}

function ageWrecks(field: Battlefield): void {
  const { state, physics } = field;
  state.wrecks = state.wrecks.filter((wreck) => {
    if (--wreck.ticksLeft > 0) holdStill(field, wreck, WRECK_GRIP);
    else physics.remove(wreck);
    return wreck.ticksLeft > 0;
  });
}

/** One sixtieth of a second. The order of these steps is part of the rules. */
export function runTick(field: Battlefield, commands: readonly Command[]): void {
  const { state } = field;
  state.tick++;
  for (const crew of state.crews) crew.lastIntent = crew.intent;
  for (const command of commands) {
    const crew = state.crews[command.tank];
    const intent = decodeCommand(command);
    crew.intent = RULES[field.setup.mode].allowed?.(field, crew, intent) ?? intent;
    if (command.refit) refit(field, crew, decodeRefit(command.refit));
  }

  for (const crew of state.crews) {
    if (crew.tank) workTank(field, crew, crew.tank);
    else respawnWhenDue(field, crew);
  }
  for (const sentry of state.sentries) workSentry(field, sentry);
  ageWrecks(field);
  flyShells(field);
  workDevices(field);
  workZones(field);
  for (const tank of livingTanks(state)) workAfflictions(field, tank);
  growConstructions(field);
  movePieces(field);
  settleRubble(field);
  weighOverhangs(field);
  dropLooseGround(field);
  spreadFlood(field);
  RULES[field.setup.mode].step?.(field);
  followUpEdits(field);
  field.physics.step(allChassis(state), state.collapse.pieces, state.tick);

  for (const crew of state.crews) {
    if (!crew.tank) continue;
    recordActivity(crew, crew.tank, state.tick);
    surveyShelter(field.world, crew, crew.tank, state.tick);
    applyHazards(field, crew.tank);
  }
  workPads(field);
  workCrates(field);
  updateSight(field);
  feelTremors(field);
  lookAbout(field);
  state.winners ??= winners(field);
}
