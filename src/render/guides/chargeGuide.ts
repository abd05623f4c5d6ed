import { WEAPONS } from '../../content/weapons.ts';
import { atHeight, distance, flatDistance, mix, type Vec3 } from '../../core/vec3.ts';
import type { TankView, TeamView } from '../../protocol/view.ts';
import { forceOn, lethalRing } from '../../rules/blastForce.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { GUIDE_COLOURS } from './guideColours.ts';
import type { Lines } from './pen.ts';
import { levelRing } from './rings.ts';
import { drawDashed } from './shapes.ts';

const { blast } = WEAPONS.charge;
const SPOKE_EVERY = 6;
const SPOKE_STEPS = 8;
/** The danger line is drawn for a tank this near to it. */
const DANGER_SHOWN_M = 14;

/**
 * The ring on the surface within which a buried charge kills, with spokes down to the charge. It is doubled, and
 * beats, while an enemy that is seen or sharply felt is inside it.
 */
export function drawLethalRing(lines: Lines, world: VoxelWorld, view: TeamView, charge: Vec3, timeS: number): void {
  const ring = lethalRing(world, blast, charge);
  if (!ring) return;
  const seen = view.tanks.filter((tank) => tank.seen && tank.team !== view.team);
  const enemies = [...seen, ...view.sentries, ...view.tremors.filter(({ radiusM }) => radiusM < ring.radiusM)];
  const hasPrey = enemies.some(
    ({ position }) => position.y > charge.y && flatDistance(position, ring.centre) <= ring.radiusM,
  );
  const colour = hasPrey ? GUIDE_COLOURS.prey : GUIDE_COLOURS.reach;
  const rim = levelRing(ring.centre, ring.radiusM);
  lines.path(rim, { colour, width: 0.01, opacity: 1 });
  for (let index = SPOKE_EVERY; index < rim.length; index += SPOKE_EVERY) {
    const spoke = Array.from({ length: SPOKE_STEPS }, (_, step) => mix(rim[index], charge, step / SPOKE_STEPS));
    drawDashed(lines, spoke, { colour, width: 0.005, opacity: 0.7 });
  }
  if (!hasPrey) return;
  const share = (2 * timeS) % 1;
  lines.path(levelRing(ring.centre, ring.radiusM * (1 - 0.3 * share)), { colour, width: 0.005, opacity: 1 - share });
}

/** The line, at the owner's own level, that its hull has to be behind. It is solid and red until the hull is safe. */
export function drawDangerLine(lines: Lines, world: VoxelWorld, own: TankView, charge: Vec3): void {
  const riseM = Math.max(0, Math.abs(charge.y - own.position.y - 1) - 1);
  if (riseM >= blast.reachM || distance(own.position, charge) > blast.reachM + DANGER_SHOWN_M) return;
  const ring = levelRing(atHeight(charge, own.position.y + 0.3), Math.sqrt(blast.reachM ** 2 - riseM ** 2));
  if (forceOn(world, blast, charge, charge, own).share > 0) {
    lines.path(ring, { colour: GUIDE_COLOURS.refused, width: 0.011, opacity: 1 });
  } else {
    drawDashed(lines, ring, { colour: GUIDE_COLOURS.ready, width: 0.006, opacity: 0.7 });
  }
}
