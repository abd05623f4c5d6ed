import { STATE_WEIGHTS } from '../content/bots/stateWeights.ts';
import { IDLE_INTENT, type Intent } from '../protocol/command.ts';
import { layAmbush } from './ambush.ts';
import { workDevices } from './devices.ts';
import { trackProgress } from './driving/progress.ts';
import { workGuns } from './gunner.ts';
import type { Mind } from './mind.ts';
import { reachForTool } from './reflexes.ts';
import type { Situation } from './situation.ts';
import { assaultCore } from './states/assaultCore.ts';
import { attack } from './states/attack.ts';
import { climb } from './states/climb.ts';
import { collectCrate } from './states/collectCrate.ts';
import { counterMine } from './states/counterMine.ts';
import { cutBridge } from './states/cutBridge.ts';
import { digIn } from './states/digIn.ts';
import { escortCarrier } from './states/escortCarrier.ts';
import { finishShortcut } from './states/finishShortcut.ts';
import { flank } from './states/flank.ts';
import { getUnstuck } from './states/getUnstuck.ts';
import { giveWay } from './states/giveWay.ts';
import { guardBase } from './states/guardBase.ts';
import { huntLurker } from './states/huntLurker.ts';
import { layMines } from './states/layMines.ts';
import { moveOff } from './states/moveOff.ts';
import { moveToEnemy } from './states/moveToEnemy.ts';
import { patrol } from './states/patrol.ts';
import { recoverJewel } from './states/recoverJewel.ts';
import { repair } from './states/repair.ts';
import { retreat } from './states/retreat.ts';
import { runIn } from './states/runIn.ts';
import { runJewel } from './states/runJewel.ts';
import { screen } from './states/screen.ts';
import { shell } from './states/shell.ts';
import type { BotState } from './states/state.ts';
import { undermine } from './states/undermine.ts';

/** A new behaviour is a file in states/ and a name here. The earlier of two equal weights wins. */
const STATES: Readonly<Record<string, BotState<object>>> = {
  patrol,
  moveToEnemy,
  finishShortcut,
  attack,
  digIn,
  guardBase,
  collectCrate,
  layMines,
  assaultCore,
  runJewel,
  escortCarrier,
  recoverJewel,
  shell,
  flank,
  screen,
  runIn,
  huntLurker,
  counterMine,
  cutBridge,
  climb,
  retreat,
  undermine,
  repair,
  giveWay,
  moveOff,
  getUnstuck,
};

const STATE_NAMES = Object.keys(STATES);
const STATE_LIST = Object.values(STATES);
const LOGGED_SWITCHES = 8;

function heaviestState(situation: Situation): string {
  const { mind } = situation;
  let heaviest = 0;
  for (let index = 0; index < STATE_NAMES.length; index++) {
    const plan = mind.current?.state === STATE_NAMES[index] ? mind.current.plan : null;
    const weight = STATE_LIST[index].weight(situation, plan);
    mind.weights[index] = plan && weight > 0 ? weight + STATE_WEIGHTS.hysteresis : weight;
    if (mind.weights[index] > mind.weights[heaviest]) heaviest = index;
  }
  return STATE_NAMES[heaviest];
}

/** The weights of a bot's last decision, by state. */
export function namedWeights({ weights }: Mind): Record<string, number> {
  return Object.fromEntries(weights.map((weight, index) => [STATE_NAMES[index], weight]));
}

/** One decision: the gunner works the turret, and the heaviest state drives. */
export function decide(situation: Situation): Intent {
  const { mind, tick } = situation;
  const guns = workGuns(situation);
  const state = heaviestState(situation);
  if (mind.current?.state !== state) {
    mind.journey = null;
    mind.current = { state, plan: STATES[state].begin(situation) };
    mind.switches = [...mind.switches, { tick, state }].slice(-LOGGED_SWITCHES);
  }
  // What one decision finds is offered to the next alone.
  mind.blockerId = null;
  const orders = STATES[state].act(situation, mind.current.plan);
  trackProgress(situation, orders);
  layAmbush(situation);
  const turret = orders.aim ? { ...guns, fire: false } : (workDevices(situation) ?? guns);
  return Object.assign({ ...IDLE_INTENT }, turret, reachForTool(situation), orders);
}
