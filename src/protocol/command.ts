import { BARE_LOADOUT, type Loadout } from '../content/kits.ts';
import { DEGREE } from '../core/angle.ts';
import { clamp } from '../core/scalar.ts';
import { scale, type Vec3, vec3, ZERO } from '../core/vec3.ts';
import { ALL_ITEMS, itemsOf, keyOf, withItem } from '../rules/loadout.ts';

/** What a player or a bot wants of its tank now. */
export interface Intent {
  /** -1 (reverse) to 1 (forward). */
  readonly throttle: number;
  /** -1 (right) to 1 (left). */
  readonly steer: number;
  /** The point to shoot at and build toward, in metres. */
  readonly aim: Vec3;
  /** The slope to dig at, in radians; up is positive. The match snaps and limits it. */
  readonly digPitch: number;
  /** An index into the loadout. */
  readonly weaponSlot: number;
  /** An index into the kit's tools. */
  readonly toolSlot: number;
  /** Fires as soon as the weapon is loaded and laid on `aim`. A press of one tick is enough. */
  readonly fire: boolean;
  readonly dig: boolean;
  /** Let go to build what `planBuild` proposes; hold while driving to lay slabs. */
  readonly build: boolean;
  /** Build is being let go of without building. */
  readonly cancelBuild?: boolean;
  readonly tool: boolean;
  /** The loadout wanted for the next life, if the mode allows it. Once is enough. */
  readonly refit?: Loadout;
}

export const IDLE_INTENT: Intent = {
  throttle: 0,
  steer: 0,
  aim: ZERO,
  digPitch: 0,
  weaponSlot: 0,
  toolSlot: 0,
  fire: false,
  dig: false,
  build: false,
  tool: false,
};

/** An intent as whole numbers. It holds from `tick` until the tank's next command. */
export interface Command {
  readonly tick: number;
  readonly tank: number;
  readonly throttle: number;
  readonly steer: number;
  readonly aim: Vec3;
  readonly digPitchDegrees: number;
  readonly weaponSlot: number;
  readonly toolSlot: number;
  readonly buttons: number;
  /** Indices into `ALL_ITEMS`. */
  readonly refit?: readonly number[];
}

const ITEM_KEYS = ALL_ITEMS.map(keyOf);
const UNARMED: Loadout = { ...BARE_LOADOUT, weapons: [] };
const AXIS_STEPS = 127;
const AIM_STEPS_PER_M = 64;
const BUTTON = { fire: 1, dig: 2, build: 4, tool: 8, cancelBuild: 16 } as const;

/** `| 0` also turns NaN and -0 into 0. */
function whole(value: number): number {
  return Math.round(value) | 0;
}

export function encodeCommand(tick: number, tank: number, intent: Intent): Command {
  const aim = scale(intent.aim, AIM_STEPS_PER_M);
  return {
    tick,
    tank,
    throttle: whole(clamp(intent.throttle, -1, 1) * AXIS_STEPS),
    steer: whole(clamp(intent.steer, -1, 1) * AXIS_STEPS),
    aim: vec3(whole(aim.x), whole(aim.y), whole(aim.z)),
    digPitchDegrees: whole(intent.digPitch / DEGREE),
    weaponSlot: whole(intent.weaponSlot),
    toolSlot: whole(intent.toolSlot),
    buttons:
      (intent.fire ? BUTTON.fire : 0) |
      (intent.dig ? BUTTON.dig : 0) |
      (intent.build ? BUTTON.build : 0) |
      (intent.cancelBuild ? BUTTON.cancelBuild : 0) |
      (intent.tool ? BUTTON.tool : 0),
    ...(intent.refit && { refit: itemsOf(intent.refit).map((item) => ITEM_KEYS.indexOf(keyOf(item))) }),
  };
}

export function decodeCommand(command: Command): Intent {
  return {
    throttle: command.throttle / AXIS_STEPS,
    steer: command.steer / AXIS_STEPS,
    aim: scale(command.aim, 1 / AIM_STEPS_PER_M),
    digPitch: command.digPitchDegrees * DEGREE,
    weaponSlot: command.weaponSlot,
    toolSlot: command.toolSlot,
    fire: (command.buttons & BUTTON.fire) !== 0,
    dig: (command.buttons & BUTTON.dig) !== 0,
    build: (command.buttons & BUTTON.build) !== 0,
    cancelBuild: (command.buttons & BUTTON.cancelBuild) !== 0,
    tool: (command.buttons & BUTTON.tool) !== 0,
  };
}

export function decodeRefit(refit: readonly number[]): Loadout {
  return refit.flatMap((index) => ALL_ITEMS[index] ?? []).reduce((loadout, item) => withItem(loadout, item), UNARMED);
}
