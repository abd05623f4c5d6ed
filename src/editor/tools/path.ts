import { PATHS } from '../../content/editing.ts';
import { FOOTING } from '../../content/navigation.ts';
import { VOXEL_M } from '../../content/units.ts';
import { InputError } from '../../core/inputError.ts';
import { flatDistance, type Vec3 } from '../../core/vec3.ts';
import { Geology } from '../land/geology.ts';
import { standingAt } from '../markers.ts';
import { choice, metres } from '../options.ts';
import { BRIDGE } from '../paths/bridge.ts';
import { RIVER, ROAD } from '../paths/earthPaths.ts';
import { decksAlong, groundAlong, lineThrough, type PathKind, vergesOf } from '../paths/route.ts';
import { TUNNEL } from '../paths/tunnel.ts';
import type { Twin } from '../symmetry.ts';
import type { Tool } from '../tool.ts';
import type { ToolContext } from '../toolContext.ts';

const KINDS: Readonly<Record<string, PathKind>> = { road: ROAD, river: RIVER, tunnel: TUNNEL, bridge: BRIDGE };

function floorsOf({ document, values, cutawayM, twins }: ToolContext, line: readonly Vec3[], twin: Twin): number[] {
  const { world, settings } = document;
  const geology = new Geology(settings);
  const groundM = groundAlong(world, geology, twin, line);
  const isUnderground = cutawayM !== null;
  const decksM = KINDS[values.pathKind] === ROAD ? decksAlong(world, twin, line) : [];
  // Where the map isn't symmetrical yet, a twin's ends still meet its own ground.
  const ownM = groundAlong(world, geology, twins[0], line);
  const lifted = line.map((point, at) => (isUnderground ? point : { ...point, y: point.y + groundM[at] - ownM[at] }));
  return KINDS[values.pathKind].floors({
    line: lifted,
    groundM: groundM.map((heightM, at) => decksM[at] ?? heightM),
    waterM: settings.waterLevel * VOXEL_M,
    isUnderground,
  });
}

function isTooSteep(line: readonly Vec3[], floorsM: readonly number[]): boolean {
  const mostM = FOOTING.easyGrade * flatDistance(line[0], line[1]);
  return floorsM.some((floorM, at) => at > 0 && Math.abs(floorM - floorsM[at - 1]) > mostM);
}

function build(bench: ToolContext): void {
  const { document, values, twins } = bench;
  const kind = KINDS[values.pathKind];
  const line = lineThrough(bench.pathPoints);
  if (line.length < 3) throw new InputError('That path is too short.');
  const routes = twins.map((twin) => {
    // A road takes the bridges that are on its way, and doesn't fill in under them.
    const decksM = kind === ROAD && bench.cutawayM === null ? decksAlong(document.world, twin, line) : [];
    return { twin, floorsM: floorsOf(bench, line, twin).map((floorM, at) => (decksM[at] ? Number.NaN : floorM)) };
  });
  const halfWidthM = values.widthM / 2;
  kind.build(bench.canvases()[0], vergesOf(document.world.size, line, routes, halfWidthM + kind.reachM), halfWidthM);
  bench.pathPoints = [];
  if (isTooSteep(line, routes[0].floorsM)) bench.notice = 'It is too steep for tanks. A longer way round would not be.';
  if (kind === RIVER && document.settings.waterLevel === 0) bench.notice = 'The river is dry: raise the water level.';
}

/** A tree under the pointer counts as the ground that it stands on. */
function onGround({ document: { world } }: ToolContext, point: Vec3): Vec3 {
  return standingAt(world, point, 0).position;
}

export const PATH: Tool = {
  name: 'Path',
  hint: 'Tap or drag out a line, move its points, and then build it.',
  group: 'build',
  shortcut: 'KeyP',
  options: [choice('pathKind', 'Kind', KINDS), metres('widthM', 'Width', 3, 32)],
  preview(bench, pointer) {
    const { pathPoints: handles, values } = bench;
    if (handles.length === 0) {
      return pointer ? [{ kind: 'ring', tone: 'neutral', centre: pointer.point, radiusM: values.widthM / 2 }] : [];
    }
    // Only the second point is guessed at: after that the preview is what Build would make.
    const line = lineThrough(handles.length === 1 && pointer ? [...handles, onGround(bench, pointer.point)] : handles);
    const floorsM = floorsOf(bench, line, bench.twins[0]);
    const tone = line.length > 1 && isTooSteep(line, floorsM) ? 'refused' : 'add';
    const points = line.map((point, at) => ({ ...point, y: floorsM[at] }));
    return [{ kind: 'ribbon', tone, points, handles, widthM: values.widthM, heightM: KINDS[values.pathKind].heightM }];
  },
  press(bench, { point, reachM = 0 }) {
    const { pathPoints: before } = bench;
    const held = before.findIndex((handle) => flatDistance(handle, point) < Math.max(PATHS.grabM, reachM));
    if (held < 0 && before.length >= PATHS.mostHandles) throw new InputError('Build this path before adding to it.');
    const laid = held < 0 ? [...before, onGround(bench, point)] : [...before];
    bench.pathPoints = [...laid];
    return {
      drag(pointer) {
        const at = onGround(bench, pointer.point);
        if (held >= 0) {
          bench.pathPoints = laid.with(held, at);
          return;
        }
        const awayM = flatDistance(laid[laid.length - 1], at);
        if (awayM >= PATHS.handleEveryM && laid.length < PATHS.mostHandles) laid.push(at);
        bench.pathPoints = awayM > PATHS.grabM && laid.at(-1) !== at ? [...laid, at] : [...laid];
      },
      cancel() {
        bench.pathPoints = before;
      },
    };
  },
  actions(bench) {
    const { length } = bench.pathPoints;
    const keep = (count: number) => (): void => {
      bench.pathPoints = bench.pathPoints.slice(0, count);
    };
    const name = `Build ${KINDS[bench.values.pathKind].name.toLowerCase()}`;
    return [
      { id: 'build', name, shortcut: 'Enter', isEnabled: length > 1, run: () => build(bench) },
      { id: 'back', name: 'Remove last point', shortcut: 'Backspace', isEnabled: length > 0, run: keep(length - 1) },
      { id: 'clear', name: 'Clear', shortcut: 'Delete', isEnabled: length > 0, run: keep(0) },
    ];
  },
};
