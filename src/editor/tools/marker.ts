import { MOST_MARKERS } from '../../content/editing.ts';
import { InputError } from '../../core/inputError.ts';
import { clamp } from '../../core/scalar.ts';
import {
  addScaled,
  direction,
  distance,
  flatDistance,
  scale,
  subtract,
  type Vec3,
  vec3,
  yawOf,
} from '../../core/vec3.ts';
import type { Start } from '../../protocol/setup.ts';
import { MARKERS, type Marker, type MarkerKind, markersOf, placesOf, setPlaces, standingAt } from '../markers.ts';
import { choice, toggle } from '../options.ts';
import { type Twin, twinsOf } from '../symmetry.ts';
import type { Pointer, Stroke, Tool } from '../tool.ts';
import type { ToolContext } from '../toolContext.ts';

const GRAB_M = 4;
const EDGE_M = 4;

/** The nearest marker whose `handleOf` is within the pointer's reach. One of the chosen kind comes before any other. */
function markerNear(
  bench: ToolContext,
  { point, reachM = 0 }: Pointer,
  handleOf = (marker: Marker): Vec3 => marker.position,
): Marker | undefined {
  const awayM = (marker: Marker): number => distance(handleOf(marker), point);
  const near = markersOf(bench.document.settings)
    .filter((marker) => awayM(marker) < Math.max(GRAB_M, reachM))
    .sort((a, b) => awayM(a) - awayM(b));
  return near.find(({ kind }) => kind === bench.values.marker) ?? near[0];
}

function isErasing({ values }: ToolContext, pointer: Pointer): boolean {
  return values.isErasing || pointer.isInverted === true;
}

/** The marker that a press would take hold of, and whether by its nose, which turns it. */
function grip(bench: ToolContext, pointer: Pointer): { marker: Marker; isNose: boolean } | null {
  const noseOf = ({ kind, position, yaw }: Marker): Vec3 => addScaled(position, direction(yaw), MARKERS[kind].noseM);
  const body = markerNear(bench, pointer);
  if (isErasing(bench, pointer)) return body ? { marker: body, isNose: false } : null;
  const nose = markerNear(bench, pointer, (marker) => ({ ...noseOf(marker), y: pointer.point.y }));
  const isNose =
    nose?.kind === bench.values.marker &&
    (!body || flatDistance(noseOf(nose), pointer.point) < flatDistance(body.position, pointer.point));
  if (nose && isNose) return { marker: nose, isNose };
  // A core or a jewel may well be wanted on its team's base.
  const isStacking =
    body &&
    body.kind !== bench.values.marker &&
    MARKERS[body.kind].hasTeams &&
    MARKERS[bench.values.marker as MarkerKind].hasTeams;
  return body && !isStacking ? { marker: body, isNose: false } : null;
}

function placeAt({ document: { world } }: ToolContext, { point, normal }: Pointer, yaw?: number): Start {
  const { x, y, z } = addScaled(point, normal, 0.01);
  const at = vec3(clamp(x, EDGE_M, world.sizeM.x - EDGE_M), y, clamp(z, EDGE_M, world.sizeM.z - EDGE_M));
  return standingAt(world, at, yaw ?? yawOf(subtract(scale(world.sizeM, 0.5), at)));
}

/** A team's marker has one twin, the other team's. Bases come in pairs, so the first has a twin even with no symmetry. */
function twinsFor({ twins, document }: ToolContext, kind: MarkerKind): Twin[] {
  const needsPair = kind === 'goal' && !document.settings.goals && twins.length === 1;
  return needsPair ? twinsOf('halfTurn', document.world.size) : twins.slice(0, MARKERS[kind].hasTeams ? 2 : undefined);
}

/** Each team gets one in turn, and after that the nearer is moved. */
function nextIndex(places: readonly Start[], kind: MarkerKind, point: Vec3): number {
  if (!MARKERS[kind].hasTeams || places.length < 2) return places.length;
  return Number(distance(places[1].position, point) < distance(places[0].position, point));
}

/** Of a marker and of those that stand at its twins; -1 where none does. */
function indicesWith(places: readonly Start[], kind: MarkerKind, index: number, twins: readonly Twin[]): number[] {
  return twins.map((twin, nth) => {
    if (nth === 0 || MARKERS[kind].hasTeams) return nth === 0 ? index : 1 - index;
    const at = twin.point(places[index].position);
    return places.findIndex((place, other) => other !== index && flatDistance(place.position, at) < 1);
  });
}

function placing(bench: ToolContext, first: Pointer): Stroke {
  const { marker: held, isNose } = grip(bench, first) ?? {};
  const kind = held?.kind ?? (bench.values.marker as MarkerKind);
  const { document } = bench;
  const twins = twinsFor(bench, kind);
  const before = placesOf(document.settings, kind);
  const start = placeAt(bench, first);
  const index = held?.index ?? nextIndex(before, kind, start.position);
  let count = before.length;
  // A twin that would stand on the marker itself, by the axis, is left out.
  const isApart = (twin: Twin, nth: number): boolean =>
    nth === 0 || flatDistance(twin.point(start.position), start.position) > GRAB_M;
  const indices =
    held || MARKERS[kind].hasTeams
      ? indicesWith(before, kind, index, twins)
      : twins.map((twin, nth) => (isApart(twin, nth) ? count++ : -1));
  if (count > MOST_MARKERS[kind]) throw new InputError(`A map holds no more than ${MOST_MARKERS[kind]} of those.`);
  const put = ({ position, yaw, isIndoors }: Start): void => {
    const places = [...before];
    twins.forEach((twin, nth) => {
      // Out of doors a twin stands on its own ground, however high that is.
      const at = { ...twin.point(position), y: isIndoors || nth === 0 ? position.y : document.world.sizeM.y };
      if (indices[nth] >= 0) places[indices[nth]] = standingAt(document.world, at, twin.yaw(yaw));
    });
    setPlaces(document, kind, places);
  };
  if (!held) put(start);
  return {
    drag(pointer) {
      const awayM = flatDistance(pointer.point, first.point);
      if (held && isNose && awayM > 0) put({ ...held, yaw: yawOf(subtract(pointer.point, held.position)) });
      else if (held && awayM > 0) put(placeAt(bench, pointer, held.yaw));
      else if (!held && awayM > 2) put({ ...start, yaw: yawOf(subtract(pointer.point, start.position)) });
    },
  };
}

export const MARKER: Tool = {
  name: 'Place',
  hint: 'Tap to place one, and drag as you do to turn it. Drag one that is there to move it, or its nose to turn it.',
  group: 'play',
  shortcut: 'KeyM',
  options: [choice('marker', 'What', MARKERS), toggle('isErasing', 'Remove')],
  preview(bench, pointer) {
    if (!pointer || bench.isStroking) return [];
    const kind = bench.values.marker as MarkerKind;
    const held = grip(bench, pointer);
    if (held || isErasing(bench, pointer)) {
      const centre = held && !held.isNose ? held.marker.position : pointer.point;
      return [
        {
          kind: 'ring',
          tone: isErasing(bench, pointer) ? 'remove' : 'neutral',
          centre,
          radiusM: held?.isNose ? 1.5 : GRAB_M,
        },
      ];
    }
    const index = nextIndex(placesOf(bench.document.settings, kind), kind, pointer.point);
    return [{ kind: 'marker', tone: 'add', marker: { ...placeAt(bench, pointer), kind, index } }];
  },
  press(bench, pointer) {
    if (!isErasing(bench, pointer)) return placing(bench, pointer);
    const near = grip(bench, pointer)?.marker;
    if (!near) throw new InputError('There is nothing there to remove.');
    const { kind } = near;
    const places = placesOf(bench.document.settings, kind);
    const gone = indicesWith(places, kind, near.index, twinsFor(bench, kind));
    setPlaces(
      bench.document,
      kind,
      places.filter((_, index) => !gone.includes(index)),
    );
    return {};
  },
  actions({ document, values }) {
    const kind = values.marker as MarkerKind;
    const isEnabled = placesOf(document.settings, kind).length > 0;
    const name = `Remove every ${MARKERS[kind].name.toLowerCase()}`;
    return [{ id: 'clear', name, isEnabled, run: () => setPlaces(document, kind, []) }];
  },
};
