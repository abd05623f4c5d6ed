import { WATER } from '../content/palette.ts';
import { type Command, decodeCommand } from '../protocol/command.ts';
import { recordActivity } from './activity.ts';
import type { Battlefield } from './battlefield.ts';
import { growConstructions, workBuilder } from './earthworks/building.ts';
import { crumbleLoosePieces } from './earthworks/crumbling.ts';
import { drill } from './earthworks/drill.ts';
import { findBreaches, spreadFlood } from './earthworks/flooding.ts';
import { winners } from './modes/skirmish.ts';
import { updateSight } from './sight.ts';
import { respawnWhenDue } from './spawning.ts';
import { allChassis, type Crew, type Tank } from './state.ts';
import { crushObstacles } from './tank/crushing.ts';
import { driveTank, settleWreck } from './tank/driving.ts';
import { applyHazards } from './tank/hazards.ts';
import { workGuns } from './weapons/gunnery.ts';
import { flyShells } from './weapons/shells.ts';

function workTank(field: Battlefield, crew: Crew, tank: Tank): void {
  const { intent } = crew;
  workGuns(field, crew, tank);
  workBuilder(field, crew, tank);
  if (intent.dig) drill(field, tank, intent);
  else if (!tank.layingSlabs) tank.grade = null;
  crushObstacles(field, tank);
  driveTank(field.world, tank, intent);
}

function ageWrecks({ world, state, physics }: Battlefield): void {
  state.wrecks = state.wrecks.filter((wreck) => {
    if (--wreck.ticksLeft > 0) settleWreck(world, wreck);
    else physics.remove(wreck);
    return wreck.ticksLeft > 0;
  });
}

/** What this tick's edits cut loose crumbles, and water finds whatever was opened to it. */
function settleGround(field: Battlefield): void {
  spreadFlood(field);
  const editCount = field.edits.length;
  // Crumbling adds edits as this goes. They can let water in, but can't loosen anything more.
  for (let i = 0; i < field.edits.length; i++) {
    const edit = field.edits[i];
    if (edit.kind !== 'carve' && edit.voxel === WATER) continue;
    const { changedVoxels } = field.changes[i];
    if (i < editCount) crumbleLoosePieces(field, changedVoxels);
    findBreaches(field, changedVoxels);
  }
}

/** One sixtieth of a second. The order of these steps is part of the rules. */
export function runTick(field: Battlefield, commands: readonly Command[]): void {
  const { state } = field;
  state.tick++;
  for (const crew of state.crews) crew.lastIntent = crew.intent;
  for (const command of commands) state.crews[command.tank].intent = decodeCommand(command);

  for (const crew of state.crews) {
    if (crew.tank) workTank(field, crew, crew.tank);
    else respawnWhenDue(field, crew);
  }
  ageWrecks(field);
  flyShells(field);
  growConstructions(field);
  settleGround(field);
  field.physics.step(allChassis(state), state.tick);

  for (const crew of state.crews) {
    if (!crew.tank) continue;
    recordActivity(crew, crew.tank, state.tick);
    applyHazards(field, crew.tank);
  }
  updateSight(field);
  state.winners ??= winners(state);
}
