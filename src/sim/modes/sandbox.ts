import { figuresOf } from '../../rules/figures.ts';
import { livingTanks } from '../state.ts';
import type { ModeRules } from './modeRules.ts';
import { SKIRMISH } from './skirmish.ts';

export const SANDBOX: ModeRules = {
  ...SKIRMISH,
  isEndless: true,
  step({ state }) {
    for (const tank of livingTanks(state)) {
      const { maxEnergy, maxStock } = figuresOf(tank.loadout);
      tank.energy = maxEnergy;
      tank.stock = maxStock;
    }
  },
};
