import { MAX_PLAYERS } from '../content/modes.ts';
import { vec3 } from '../core/vec3.ts';
import type { Command } from '../protocol/command.ts';

/** In the order of `fieldsOf`: the least and the most of each. */
const ANY = [-0x8000_0000, 0x7fff_ffff];
const RANGES = [ANY, ANY, ANY, [-360, 360], [-127, 127], [-127, 127], [0, 31], [0, 15], [0, 15]];
const FIELD_COUNT = RANGES.length;
const HAS_REFIT = 1 << FIELD_COUNT;
const MOST_REFIT_ITEMS = 64;
/** Of a number's seven bits a byte. */
const MORE = 0x80;
const LONGEST_SHIFT = 28;

/** What changes most often comes first, so that the mask of what changed is mostly one byte. */
function fieldsOf({ aim, digPitchDegrees, throttle, steer, buttons, weaponSlot, toolSlot }: Command): number[] {
  return [aim.x, aim.y, aim.z, digPitchDegrees, throttle, steer, buttons, weaponSlot, toolSlot];
}

/** Packs commands, each as its difference from the same tank's last. docs/formats.md has the layout. */
export class CommandLog {
  private buffer = new Uint8Array(1024);
  private length = 0;
  private tick = 0;
  private readonly last: number[][] = [];

  add(command: Command): void {
    const { tick, tank, refit } = command;
    const fields = fieldsOf(command);
    const steps = fields.map((value, field) => (value - (this.last[tank]?.[field] ?? 0)) | 0);
    this.write(tick - this.tick);
    this.write(tank);
    this.write(steps.reduce((mask, step, field) => mask | (Number(step !== 0) << field), refit ? HAS_REFIT : 0));
    // The sign goes in the lowest bit, so that small steps either way are short.
    for (const step of steps) if (step !== 0) this.write((step << 1) ^ (step >> 31));
    if (refit) for (const value of [refit.length, ...refit]) this.write(value);
    this.tick = tick;
    this.last[tank] = fields;
  }

  bytes(): Uint8Array {
    return this.buffer.slice(0, this.length);
  }

  private write(word: number): void {
    if (this.length + 5 > this.buffer.length) {
      const larger = new Uint8Array(2 * this.buffer.length);
      larger.set(this.buffer);
      this.buffer = larger;
    }
    let rest = word >>> 0;
    for (; rest >= MORE; rest >>>= 7) this.buffer[this.length++] = rest | MORE;
    this.buffer[this.length++] = rest;
  }
}

/** Throws a RangeError on reaching what no `CommandLog` of a battle of `tankCount` tanks writes. */
export function* readCommands(bytes: Uint8Array, tankCount: number): Generator<Command, void> {
  let at = 0;
  const within = (value: number, [least, most]: readonly number[]): number => {
    if (value >= least && value <= most) return value;
    throw new RangeError(`The command at byte ${at} is not valid.`);
  };
  const read = (most = 0xffff_ffff): number => {
    let word = 0;
    for (let shift = 0; ; shift = within(shift + 7, [0, LONGEST_SHIFT])) {
      const byte = bytes[within(at++, [0, bytes.length - 1])];
      word |= (byte & ~MORE) << shift;
      if (byte < MORE) return within(word >>> 0, [0, most]);
    }
  };
  const last = Array.from({ length: tankCount }, () => new Array<number>(FIELD_COUNT).fill(0));
  for (let tick = 0, inTick = 0; at < bytes.length; ) {
    const gap = read();
    tick += gap;
    inTick = within(gap === 0 ? inTick + 1 : 1, [1, MAX_PLAYERS]);
    const tank = read(tankCount - 1);
    const mask = read(2 * HAS_REFIT - 1);
    const fields = last[tank];
    for (let field = 0; field < FIELD_COUNT; field++) {
      const step = (mask >> field) & 1 ? read() : 0;
      fields[field] = within((fields[field] + ((step >>> 1) ^ -(step & 1))) | 0, RANGES[field]);
    }
    const [x, y, z, digPitchDegrees, throttle, steer, buttons, weaponSlot, toolSlot] = fields;
    const command = { tick, tank, throttle, steer, aim: vec3(x, y, z), digPitchDegrees, weaponSlot, toolSlot, buttons };
    yield mask & HAS_REFIT
      ? { ...command, refit: Array.from({ length: read(MOST_REFIT_ITEMS) }, () => read()) }
      : command;
  }
}
