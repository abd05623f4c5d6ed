import { Color } from 'three';

/** How one copy of a model looks. Shares run from 0 to 1. */
export interface ModelLook {
  /** Of its team paint and team lamps; sRGB, as 0xRRGGBB. */
  readonly colour: number;
  /** The height of the ground under it. It is muddy from there up, and clean without. */
  readonly groundM?: number;
  readonly flash?: number;
  readonly shield?: number;
  readonly charred?: number;
  readonly embers?: number;
  readonly vanished?: number;
  readonly seeThrough?: number;
  /** The angle round the crosshair that it leaves clear. */
  readonly peephole?: number;
  readonly lampsOut?: number;
  readonly wear?: number;
  readonly energy?: number;
}

const FAR_BELOW_M = -100;
const colour = new Color();

/** As the material reads it: livery, condition, presence, and the start of state. */
export function lookNumbers(look: ModelLook): number[] {
  const { r, g, b } = colour.set(look.colour);
  const { groundM = FAR_BELOW_M, flash = 0, shield = 0, charred = 0, embers = 0, vanished = 0 } = look;
  const { seeThrough = 0, peephole = 0, lampsOut = 0, wear = 0, energy = 1 } = look;
  return [r, g, b, groundM, flash, shield, charred, embers, vanished, seeThrough, peephole, lampsOut, wear, energy];
}
