import { TOOLS, type ToolId } from '../../content/tools.ts';
import { toWorld } from '../../core/pose.ts';
import { clamp } from '../../core/scalar.ts';
import { add, addScaled, limitLength, subtract, UP, type Vec3, vec3 } from '../../core/vec3.ts';
import { figuresOf } from '../../rules/figures.ts';
import type { Battlefield } from '../battlefield.ts';
import { CUPOLA } from '../sight.ts';
import type { Crew, Tank } from '../state.ts';
import { beaconOf, toolPressOf } from '../weapons/armsViews.ts';
import { openZone } from '../weapons/openZone.ts';
import { runTools } from './runningTools.ts';
import { plantBeacon, plantTool, recall } from './teleport.ts';

/** Tools are let down from the stern. */
const CHUTE = vec3(0, 1.6, -3);

function flareGoal(from: Vec3, aim: Vec3): Vec3 {
  return addScaled(add(from, limitLength(subtract(aim, from), TOOLS.flare.rangeM)), UP, TOOLS.flare.heightM);
}

/** Returns false if the tool can't be used here. */
function use(field: Battlefield, tank: Tank, tool: ToolId, aim: Vec3): boolean {
  const { state } = field;
  const { arms } = tank;
  const { activeTicks } = TOOLS[tool];
  switch (tool) {
    case 'geophone':
    case 'thumper':
      return plantTool(field, tank, tool, CHUTE);
    case 'teleport': {
      const beacon = beaconOf(state, tank);
      return beacon ? recall(field, tank, beacon) : plantBeacon(field, tank);
    }
    case 'smoke':
    case 'flare':
    case 'sonar': {
      const position = toWorld(tank, CUPOLA);
      const goal = tool === 'flare' ? flareGoal(position, aim) : position;
      openZone(state, {
        kind: tool,
        by: tank.id,
        position,
        goal,
        radiusM: TOOLS[tool].radiusM,
        lifeTicks: activeTicks,
      });
      return true;
    }
    case 'boost':
      tank.boostTicks = activeTicks;
      return true;
    case 'jets':
      if (tank.load === 0 && tank.beachedTicks === 0) return false;
      break;
    case 'shield':
      arms.shieldLeft = TOOLS.shield.soaks;
      break;
    case 'repair':
      arms.fire = null;
      arms.corrodedTicks = 0;
  }
  arms.running[tool] = activeTicks;
  return true;
}

function pressTool(field: Battlefield, { intent, lastIntent }: Crew, tank: Tank): void {
  const { tools } = tank.loadout;
  const slot = clamp(intent.toolSlot, 0, tools.length - 1);
  const tool = tools[slot];
  const press = toolPressOf(field.state, tank, tool);
  // Holding Tool must never undo what the press did.
  if (press === 'barred' || (lastIntent.tool && (tool === 'teleport' || tool === 'scuttle'))) return;
  const { position } = tank;
  if (press === 'cancel') tank.arms.running.scuttle = 0;
  if (press === 'cancel' || tank.toolTicks[slot] > 0 || !use(field, tank, tool, intent.aim)) return;
  tank.toolTicks[slot] = tool === 'teleport' && press === 'use' ? 0 : TOOLS[tool].rechargeTicks;
  field.events.push({ type: 'toolUsed', tank: tank.id, tool, position });
}

/** Tools recharge only in the open, as health does. */
export function workTools(field: Battlefield, crew: Crew, tank: Tank): void {
  if (tank.depthM === 0)
    tank.toolTicks = tank.toolTicks.map((left) => Math.max(0, left - figuresOf(tank.loadout).toolRecharge));
  if (crew.intent.tool && tank.loadout.tools.length > 0) pressTool(field, crew, tank);
  runTools(field, tank, crew.intent);
}
