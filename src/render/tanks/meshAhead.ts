import { placeEmplacement } from '../fixtures/emplacements.ts';
import { quadsOf } from '../models/modelQuads.ts';
import type { Model } from '../models/sculpt.ts';
import { placeArmour, placeEquipment } from './assembly.ts';
import { barrelOf } from './barrelModels.ts';
import { placeRunningGear } from './runningGear.ts';
import type { TankFigure } from './tankFigure.ts';

function mesh(model: Model): void {
  quadsOf(model, 'fine');
  quadsOf(model, 'coarse');
}

/** Meshes all that a figure may come to show. Each part takes a millisecond or more, which in play is a long frame. */
export function meshAhead(figure: TankFigure): void {
  const { loadout } = figure;
  if (!loadout) {
    placeEmplacement(figure, mesh);
    return;
  }
  placeArmour(figure, loadout, mesh);
  placeEquipment(figure, loadout, mesh);
  for (const weapon of loadout.weapons) mesh(barrelOf(weapon));
  for (const detail of ['fine', 'coarse'] as const)
    placeRunningGear(figure, loadout.drive, detail, (model) => quadsOf(model, detail));
}
