import { FULL_HEALTH } from '../../content/tank.ts';
import { facing } from '../../core/pose.ts';
import { buildBunker } from '../fixtures/bunker.ts';
import { newSentry } from '../freshState.ts';
import { basesOf } from './bases.ts';
import type { ModeRules } from './modeRules.ts';

/** A side's score is the damage done to the other's core. */
export const SIEGE: ModeRules = {
  open(field) {
    const { state, physics } = field;
    basesOf(field.setup).forEach(({ position }, team) => {
      buildBunker(field, position);
      const body = physics.addHull({ position, rotation: facing(0) });
      state.sentries.push(Object.assign(newSentry(state.nextId++, body), { coreOf: team }));
    });
  },
  teamScore({ sentries }, team) {
    const core = sentries.find(({ coreOf }) => coreOf === 1 - team);
    return FULL_HEALTH - Math.ceil(core?.health ?? 0);
  },
};
