import { FALLING_GROUND } from '../../content/collapse.ts';
import { VOXEL_M } from '../../content/units.ts';
import { facing, type Pose, toLocal } from '../../core/pose.ts';
import { add, addScaled, DOWN, type Vec3 } from '../../core/vec3.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import type { PieceView } from '../../protocol/view.ts';
import type { Lump } from '../../voxel/structure/lump.ts';

/** All that can fall at once, and half as many again that are sinking into their heaps. */
export const MAX_SHOWN_PIECES = 1.5 * FALLING_GROUND.maxPieces;
/** A piece that has come to rest stays while its heap is laid and meshed, and shrinks into it. */
const SETTLING = { seconds: 0.45, sinkMps: 1.5 };
/** An event and the view of its tick may reach the picture this far apart. */
const SKEW_S = 0.1;

export interface FallingPiece {
  readonly lump: Lump;
  /** Where its middle lay in the terrain, which gives it its stains and its grain. */
  readonly home: Vec3;
  pose: Pose;
  /** From 1 down to 0 as it settles. */
  size: number;
}

interface Tracked extends FallingPiece {
  phase: 'announced' | 'falling' | 'settling';
  phaseS: number;
  /** Since another piece began inside it. */
  sinceSplitS: number;
}

function holds({ pose, lump }: FallingPiece, point: Vec3): boolean {
  const local = toLocal(pose, point);
  return (['x', 'y', 'z'] as const).every((axis) => Math.abs(local[axis]) <= (lump.size[axis] * VOXEL_M) / 2);
}

/** Keeps each piece in the picture from the moment that the terrain loses it until the terrain has it back. */
export class FallingPieces {
  private readonly byId = new Map<number, Tracked>();

  play(event: MatchEvent): void {
    if (event.type !== 'brokeOff') return;
    const { lump, position } = event;
    const parent = [...this.byId.values()].find(
      (piece) => piece.lump.voxels.length > lump.voxels.length && holds(piece, position),
    );
    if (parent) parent.sinceSplitS = 0;
    this.byId.set(event.piece, {
      lump,
      home: parent ? add(parent.home, toLocal(parent.pose, position)) : position,
      pose: { position, rotation: parent?.pose.rotation ?? facing(0) },
      size: 1,
      phase: 'announced',
      phaseS: 0,
      sinceSplitS: Infinity,
    });
  }

  /** Returns the pieces that have just come to rest. */
  follow(views: readonly PieceView[], dtS: number): FallingPiece[] {
    const settled: FallingPiece[] = [];
    for (const [id, piece] of this.byId) {
      const view = views.find((candidate) => candidate.id === id);
      piece.phaseS += dtS;
      if (view) {
        piece.pose = view;
        piece.phase = 'falling';
      } else if (piece.sinceSplitS < SKEW_S || (piece.phase === 'announced' && piece.phaseS > SKEW_S)) {
        this.byId.delete(id);
      } else if (piece.phase === 'falling') {
        piece.phase = 'settling';
        piece.phaseS = 0;
        settled.push(piece);
      } else if (piece.phase === 'settling') {
        const share = piece.phaseS / SETTLING.seconds;
        piece.size = 1 - share * share * share;
        piece.pose = { ...piece.pose, position: addScaled(piece.pose.position, DOWN, SETTLING.sinkMps * dtS) };
        if (share >= 1) this.byId.delete(id);
      }
      piece.sinceSplitS += dtS;
    }
    return settled;
  }

  /** If there are too many, those that are settling are left out. */
  shown(): FallingPiece[] {
    const rank = (piece: Tracked): number => Number(piece.phase !== 'falling');
    return [...this.byId.values()].sort((a, b) => rank(a) - rank(b)).slice(0, MAX_SHOWN_PIECES);
  }
}
