import { FALLING_GROUND } from '../../content/collapse.ts';
import { AIR } from '../../content/palette.ts';
import { ticks, VOXELS_PER_M } from '../../content/units.ts';
import { toLocal, toWorld } from '../../core/pose.ts';
import { add, addScaled, distance, length, normalize, scale, subtract, vec3 } from '../../core/vec3.ts';
import { TANK_RADIUS_M } from '../../rules/tankGeometry.ts';
import { lumpVoxel } from '../../voxel/structure/lump.ts';
import type { Battlefield } from '../battlefield.ts';
import { allChassis, type Hull } from '../state.ts';
import type { Piece } from './collapseState.ts';
import { crush } from './crush.ts';
import { blocksOf, release } from './pieces.ts';

/** Points on a hull's upper side. A piece that a tank falls with is under it, and meets none of them. */
const EXPOSED = [
  vec3(0, 2.6, -0.2),
  vec3(0, 2.1, -0.2),
  ...[-1.4, 1.4].flatMap((x) => [-2.8, 0, 2.8].map((z) => vec3(x, 1.7, z))),
];
/** A piece has landed when it loses this much of its fall in a tick. */
const LANDING_JOLT_MPS = 2.5;
/** Anything longer than this many voxels breaks up when it lands. */
const SMALLEST_SIDE = 9;
const SCATTER_MPS = 2.5;
const AT_REST = { speedMps: 1.2, ticks: ticks(0.2) };
const LONGEST_FALL_TICKS = ticks(4);
/** Breaking up makes bodies and colliders, so pieces that land together take turns. */
const BREAKS_PER_TICK = 1;

function touches(piece: Piece, hull: Hull): boolean {
  if (distance(piece.position, hull.position) > piece.reachM + TANK_RADIUS_M) return false;
  return EXPOSED.some((spot) => {
    const { x, y, z } = addScaled(scale(toLocal(piece, toWorld(hull, spot)), VOXELS_PER_M), piece.lump.size, 0.5);
    return lumpVoxel(piece.lump, Math.floor(x), Math.floor(y), Math.floor(z)) !== AIR;
  });
}

/** Returns whether the piece met a hull, over which it then bursts. */
function meetHulls(field: Battlefield, piece: Piece): boolean {
  const hulls = allChassis(field.state).filter((hull) => touches(piece, hull));
  for (const hull of hulls) crush(field, hull, piece, piece.bulk, hull.velocity.y - piece.velocity.y);
  return hulls.length > 0;
}

function breakUp(field: Battlefield, piece: Piece): void {
  const { size } = piece.lump;
  const side = Math.ceil(Math.max(size.x, size.y, size.z) / 2);
  release(field, blocksOf(piece.lump, piece, side), piece, (middle) =>
    add(piece.velocity, scale(normalize(subtract(middle, piece.position)), SCATTER_MPS)),
  );
}

/** Falling ground crushes what it meets, breaks up as it lands, and becomes rubble once it lies still. */
export function movePieces(field: Battlefield): void {
  const { state, physics } = field;
  const { collapse } = state;
  let breaks = 0;
  for (const piece of [...collapse.pieces]) {
    const { lump, position, rotation, bulk, by, struck } = piece;
    const hasLanded = piece.fallMps + piece.velocity.y > LANDING_JOLT_MPS;
    if (hasLanded)
      field.events.push({
        type: 'landed',
        position,
        bulk,
        speedMps: piece.fallMps,
        voxel: lump.voxels.find(Boolean) ?? AIR,
      });
    piece.fallMps = -piece.velocity.y;
    piece.restTicks = length(piece.velocity) < AT_REST.speedMps ? piece.restTicks + 1 : 0;
    const isSpent = meetHulls(field, piece) || piece.restTicks > AT_REST.ticks || ++piece.ageTicks > LONGEST_FALL_TICKS;
    const mayBreak =
      Math.max(lump.size.x, lump.size.y, lump.size.z) > SMALLEST_SIDE &&
      collapse.pieces.length + 7 <= FALLING_GROUND.maxPieces;
    if (!isSpent && !(hasLanded && mayBreak && breaks++ < BREAKS_PER_TICK)) continue;
    physics.remove(piece);
    collapse.pieces.splice(collapse.pieces.indexOf(piece), 1);
    if (isSpent) collapse.rubble.push({ lump, position, rotation, by, struck });
    else breakUp(field, piece);
  }
}
