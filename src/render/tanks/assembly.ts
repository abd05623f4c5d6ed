import { Matrix4 } from 'three';
import type { Loadout } from '../../content/kits.ts';
import type { ModuleId } from '../../content/parts.ts';
import type { ArmourFacing } from '../../content/tank.ts';
import { MOUNTS, type MountId, TURRET_PIVOT } from '../../content/tankShape.ts';
import { DEGREE } from '../../core/angle.ts';
import { lerp, smoothstep } from '../../core/scalar.ts';
import { mix, vec3 } from '../../core/vec3.ts';
import type { ModelLook } from '../models/modelLook.ts';
import type { ModelPool } from '../models/modelPool.ts';
import type { Detail } from '../models/modelQuads.ts';
import type { Model } from '../models/sculpt.ts';
import { barrelOf } from './barrelModels.ts';
import { DRILL_MODELS } from './drillModels.ts';
import { MODULE_MODELS, PLATE_MODELS, SNORKEL_MODEL } from './fittingModels.ts';
import { HULL_MODELS } from './hullModels.ts';
import { child, type Place, setToPose } from './placement.ts';
import { placeRunningGear } from './runningGear.ts';
import type { TankFigure } from './tankFigure.ts';
import { TURRET_MODELS } from './turretModels.ts';

const RECOIL_M: Record<MountId, number> = { gun: 0.6, mortar: 0.3 };
/** The left drill. At work it reaches out and up, where the driver sees it beside the turret. */
const AUGER = {
  stowed: vec3(0.52, 0.75, 2.75),
  working: vec3(1.3, 1.45, 4),
  workingYaw: 17 * DEGREE,
  workingPitch: 13 * DEGREE,
  workingScale: 1.8,
};
/** On the deck, clear of the turret's sweep. */
const MODULE_BAYS = [vec3(1.2, 1.75, -2.55), vec3(-1.2, 1.75, -2.55), vec3(-1.1, 1.9, 2.3)];
/** In turret space. */
const SNORKEL_FOOT = vec3(-0.75, 0.7, -1.1);
const MODULE_GROWTH = 0.14;

const hull = new Matrix4();
const turret = new Matrix4();
const slide = new Matrix4();

/** Good until the next call. */
export function turretMatrix(figure: TankFigure): Matrix4 {
  if (figure.looseTurret) return setToPose(turret, figure.looseTurret.pose);
  return turret.copy(child(setToPose(hull, figure.pose), TURRET_PIVOT, figure.turretYaw));
}

export function placeBarrel(figure: TankFigure, mount: MountId, barrel: Model, place: Place): void {
  slide.makeTranslation(0, 0, -RECOIL_M[mount] * figure.recoil(mount));
  place(barrel, child(turretMatrix(figure), MOUNTS[mount].pivot, 0, figure.mountPitch[mount]).multiply(slide));
}

/** What shells can hit. */
export function placeArmour(figure: TankFigure, loadout: Loadout, place: Place): void {
  const { shell, skirts } = HULL_MODELS[loadout.hull];
  place(TURRET_MODELS[loadout.turret], turretMatrix(figure));
  place(shell, setToPose(hull, figure.pose));
  if (loadout.drive === 'tracks') place(skirts, hull);
  for (const [facing, level] of Object.entries(loadout.plates) as [ArmourFacing, number][]) {
    if (level > 0) place(PLATE_MODELS[facing][level - 1], facing === 'top' ? turret : hull);
  }
}

export function placeEquipment(figure: TankFigure, loadout: Loadout, place: Place): void {
  for (const mount of ['gun', 'mortar'] as const) {
    const weapon = figure.mounted[mount];
    if (weapon) placeBarrel(figure, mount, barrelOf(weapon), place);
  }
  if (figure.snorkelOut > 0)
    place(SNORKEL_MODEL, child(turretMatrix(figure), SNORKEL_FOOT, 0, 90 * DEGREE, 0, figure.snorkelOut));
  place(HULL_MODELS[loadout.hull].rigging, setToPose(hull, figure.pose));
  (Object.entries(loadout.modules) as [ModuleId, number][])
    .filter(([, level]) => level > 0)
    .slice(0, MODULE_BAYS.length)
    .forEach(([module, level], bay) => {
      place(MODULE_MODELS[module], child(hull, MODULE_BAYS[bay], 0, 0, 0, 1 + MODULE_GROWTH * (level - 1)));
    });
  const out = smoothstep(0, 1, figure.augerOut);
  const { x, y, z } = mix(AUGER.stowed, AUGER.working, out);
  const scale = lerp(1, AUGER.workingScale, out);
  for (const side of [1, -1]) {
    const yaw = side * out * AUGER.workingYaw;
    const matrix = child(hull, vec3(side * x, y, z), yaw, out * AUGER.workingPitch, side * figure.augerAngle, scale);
    place(DRILL_MODELS[loadout.drill], matrix);
  }
}

interface Showing {
  readonly look: ModelLook;
  readonly seen: Detail | null;
  readonly shadow: Detail | null;
}

export function addTank(pool: ModelPool, figure: TankFigure, loadout: Loadout, { look, seen, shadow }: Showing): void {
  const place: Place = (model, matrix) => pool.add(model, matrix, look, seen, shadow);
  placeArmour(figure, loadout, place);
  placeEquipment(figure, loadout, place);
  const { drive } = loadout;
  if (seen) placeRunningGear(figure, drive, seen, (model, matrix) => pool.add(model, matrix, look, seen, null));
  if (shadow) placeRunningGear(figure, drive, shadow, (model, matrix) => pool.add(model, matrix, look, null, shadow));
}
