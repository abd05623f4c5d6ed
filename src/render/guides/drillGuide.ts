import { DRILL } from '../../content/earthworks.ts';
import { type Pose, toWorld } from '../../core/pose.ts';
import { smoothstep } from '../../core/scalar.ts';
import { mix, vec3 } from '../../core/vec3.ts';
import { GUIDE_COLOURS } from './guideColours.ts';
import type { Lines } from './pen.ts';
import { levelRing } from './rings.ts';
import type { SurfaceChart } from './surfaceChart.ts';

const FRAMES = 4;
const SPACING_M = 4;
const FRAMES_PER_S = 0.7;
const BRACKET_M = 0.9;
const DOT_EVERY_M = 2;

/** What is drawn here takes a path of this many poses, a metre apart. */
export const PATH_M = 44;

/** Corner brackets of the bore's section and arrows on its floor, which run on ahead along the path. */
export function drawBore(lines: Lines, path: readonly Pose[], timeS: number): void {
  const halfWidthM = DRILL.boreWidthM / 2;
  for (let frame = 0; frame < FRAMES; frame++) {
    const place = frame + ((timeS * FRAMES_PER_S) % 1);
    const opacity = smoothstep(0, 0.4, place) * smoothstep(FRAMES, FRAMES - 1.5, place);
    const ink = { colour: GUIDE_COLOURS.drill, width: 0.007, opacity };
    const metre = Math.floor(place * SPACING_M);
    const at = (x: number, y: number, z = 0) =>
      mix(toWorld(path[metre], vec3(x, y, z)), toWorld(path[metre + 1], vec3(x, y, z)), place * SPACING_M - metre);
    for (const side of [1, -1]) {
      for (const [y, inward] of [
        [0, BRACKET_M],
        [DRILL.boreHeightM, -BRACKET_M],
      ]) {
        const x = side * halfWidthM;
        lines.path([at(x - side * BRACKET_M, y), at(x, y), at(x, y + inward)], ink);
      }
    }
    lines.path([at(BRACKET_M, 0), at(0, 0, BRACKET_M), at(-BRACKET_M, 0)], ink);
  }
}

/** For a drill underground: dots along the path, and a ring where it will come out. */
export function drawWayOut(lines: Lines, chart: SurfaceChart, path: readonly Pose[], opacity: number): void {
  const ink = { colour: GUIDE_COLOURS.drill, width: 0.007, opacity };
  for (const [metre, { position }] of path.entries()) {
    const surface = chart.over(position);
    if (position.y >= surface.y) {
      lines.path(levelRing(surface, DRILL.boreWidthM / 2), { ...ink, width: 0.005 });
      return;
    }
    if (metre % DOT_EVERY_M === 0 && metre > SPACING_M) lines.line(position, position, ink);
  }
}
