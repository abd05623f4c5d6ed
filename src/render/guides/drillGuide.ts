import { DRILL } from '../../content/earthworks.ts';
import { HULL_BOX } from '../../content/tankShape.ts';
import { facing, headingOf, type Pose, toWorld } from '../../core/pose.ts';
import { smoothstep } from '../../core/scalar.ts';
import { vec3 } from '../../core/vec3.ts';
import { borePitch } from '../../rules/digging.ts';
import { GUIDE_COLOURS } from './guideColours.ts';
import type { Pen } from './pen.ts';

const FRAMES = 4;
const SPACING_M = 4;
const FRAMES_PER_S = 0.7;
const BRACKET_M = 0.9;

/** Corner brackets of the bore's section and arrows on its floor, which run on ahead along the slope to be cut. */
export function drawDrillPath(pen: Pen, tank: Pose, digPitch: number, timeS: number): void {
  const nose = toWorld(tank, vec3(0, 0, HULL_BOX.halfSize.z));
  const bore = { position: nose, rotation: facing(headingOf(tank), borePitch(digPitch)) };
  const halfWidthM = DRILL.boreWidthM / 2;
  for (let frame = 0; frame < FRAMES; frame++) {
    const place = frame + ((timeS * FRAMES_PER_S) % 1);
    const opacity = smoothstep(0, 0.4, place) * smoothstep(FRAMES, FRAMES - 1.5, place);
    const ink = { colour: GUIDE_COLOURS.drill, width: 0.007, opacity };
    const at = (x: number, y: number, ahead = 0) => toWorld(bore, vec3(x, y, place * SPACING_M + ahead));
    for (const side of [1, -1]) {
      for (const [y, inward] of [
        [0, BRACKET_M],
        [DRILL.boreHeightM, -BRACKET_M],
      ]) {
        const x = side * halfWidthM;
        pen.path([at(x - side * BRACKET_M, y), at(x, y), at(x, y + inward)], ink);
      }
    }
    pen.path([at(BRACKET_M, 0), at(0, 0, BRACKET_M), at(-BRACKET_M, 0)], ink);
  }
}
