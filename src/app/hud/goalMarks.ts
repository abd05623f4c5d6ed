import { MARKS } from '../../content/hud.ts';
import { FULL_HEALTH } from '../../content/tank.ts';
import { atHeight, flatDistance, type Vec3 } from '../../core/vec3.ts';
import type { TankView, TeamView } from '../../protocol/view.ts';
import type { MarkSubject } from '../../ui/hud/hudState.ts';
import { floorHeightM } from '../../voxel/columns.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { jewelState, secondsOf } from './tally.ts';

/** A place worth driving to. */
export interface Goal {
  readonly key: string;
  readonly subject: MarkSubject;
  readonly position: Vec3;
  readonly heightM: number;
  /** Off the screen it keeps an arrow. */
  readonly pointed: boolean;
}

/** A jewel's mark stands over its carrier's name. */
const HEIGHT_M = { core: 7.5, jewel: 5, carried: 8, crate: 2.5 };

/** The mode's cores and jewels, and the crates nearby: most pressing first. */
export function goalsOf(world: VoxelWorld, view: TeamView, own: TankView): Goal[] {
  const cores = view.cores.map(({ id, team, position, health }): Goal => {
    const isOurs = team === own.team;
    const subject = { kind: 'core', team, isOurs, healthShare: health / FULL_HEALTH } as const;
    return { key: `core ${id}`, subject, position, heightM: HEIGHT_M.core, pointed: !isOurs };
  });
  const jewels = view.jewels.map((jewel): Goal => {
    const { team, position, carrier } = jewel;
    const key = `jewel ${team}`;
    if (carrier === own.id) {
      const { home } = view.jewels[own.team];
      return { key: 'home', subject: { kind: 'home' }, position: home, heightM: HEIGHT_M.jewel, pointed: true };
    }
    const isOurs = team === own.team;
    const state = jewelState(jewel);
    const subject = { kind: 'jewel', team, isOurs, state, returnS: secondsOf(jewel.returnTicks) } as const;
    const heightM = HEIGHT_M[carrier === null ? 'jewel' : 'carried'];
    return { key, subject, position, heightM, pointed: !isOurs || state !== 'home' };
  });
  const gapM = ({ position }: { position: Vec3 }): number => flatDistance(position, own.position);
  const near = view.crates.filter((crate) => gapM(crate) <= MARKS.crateM).sort((a, b) => gapM(a) - gapM(b));
  const crates = near.slice(0, MARKS.crates).map(({ id, contents, position, isBuried }): Goal => {
    const surfaceM = floorHeightM(world, atHeight(position, world.sizeM.y - 1));
    const depthM = isBuried ? Math.max(0, Math.round(surfaceM - position.y)) : 0;
    const subject = { kind: 'crate', contents, depthM } as const;
    return { key: `crate ${id}`, subject, position, heightM: depthM > 0 ? 0 : HEIGHT_M.crate, pointed: false };
  });
  return [...cores, ...jewels].sort((a, b) => Number(b.pointed) - Number(a.pointed)).concat(crates);
}
