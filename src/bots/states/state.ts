import type { Intent } from '../../protocol/command.ts';
import type { Situation } from '../situation.ts';

/** Leave out `throttle` to stand still on purpose, and `aim` to leave the turret to the gunner. */
export type Orders = Partial<Intent>;

/** `Plan` is what the state keeps between decisions. It is plain data, and goes when the state does. */
export interface BotState<Plan extends object> {
  /** 0 when the state has nothing to do. `plan` is null unless it is the current state. Changes nothing. */
  weight(situation: Situation, plan: Plan | null): number;
  begin(situation: Situation): Plan;
  act(situation: Situation, plan: Plan): Orders;
}
