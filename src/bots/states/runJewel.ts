import { ROLES } from '../../content/bots/errands.ts';
import { STATE_WEIGHTS } from '../../content/bots/stateWeights.ts';
import { distance } from '../../core/vec3.ts';
import { driveOver } from '../wayfaring.ts';
import type { BotState } from './state.ts';

/** Fetches the enemy's jewel and brings it home. Only a runner keeps out of a fight, and goes round it, to do so. */
export const runJewel: BotState<object> = {
  weight({ view, self, role }) {
    const jewel = view.jewels.find(({ team }) => team !== self.team);
    if (jewel?.carrier === self.id) return STATE_WEIGHTS.carry;
    if (jewel?.carrier !== null) return 0;
    if (role === 'runner' || distance(self.position, jewel.position) < ROLES.snatchM) return STATE_WEIGHTS.objective;
    return role === 'guard' ? 0 : STATE_WEIGHTS.escort;
  },

  begin: () => ({}),

  act(situation) {
    const { view, self } = situation;
    const { carrier, position } = view.jewels[1 - self.team];
    const enemies =
      situation.role !== 'runner' || carrier === self.id
        ? []
        : situation.mind.contacts.filter((contact) => distance(contact.position, position) > ROLES.leashM);
    const avoid = enemies.map((contact) => ({ position: contact.position, radiusM: ROLES.sneakM }));
    return driveOver(situation, carrier === self.id ? view.jewels[self.team].home : position, avoid);
  },
};
