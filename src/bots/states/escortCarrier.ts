import { ROLES } from '../../content/bots/errands.ts';
import { STATE_WEIGHTS } from '../../content/bots/stateWeights.ts';
import { flatDistance } from '../../core/vec3.ts';
import type { TankView } from '../../protocol/view.ts';
import type { Situation } from '../situation.ts';
import { goTo } from '../wayfaring.ts';
import type { BotState } from './state.ts';

function carrierOf({ view, self, others }: Situation): TankView | undefined {
  return others.find(({ id, team }) => team === self.team && view.jewels.some(({ carrier }) => carrier === id));
}

/** Keeps near a friend who has the jewel, out of its way, to fight its pursuers and take over if it falls. */
export const escortCarrier: BotState<object> = {
  weight(situation) {
    const carrier = situation.role !== 'guard' && carrierOf(situation);
    if (!carrier) return 0;
    const isLeftBehind = flatDistance(situation.self.position, carrier.position) > ROLES.leashM;
    return isLeftBehind ? STATE_WEIGHTS.objective : STATE_WEIGHTS.escort;
  },

  begin: () => ({}),

  act(situation) {
    const carrier = carrierOf(situation);
    const isNear = !carrier || flatDistance(situation.self.position, carrier.position) < ROLES.escortM;
    return isNear ? {} : goTo(situation, carrier.position);
  },
};
