import { signal } from '@preact/signals';
import { WATCHING } from '../../content/controls.ts';
import { KILL_CAM } from '../../content/replays.ts';
import { ticks } from '../../content/units.ts';
import type { FatalBlow } from '../../protocol/frame.ts';
import type { TankView, TeamView } from '../../protocol/view.ts';
import { KillCamera } from '../../render/camera/killCamera.ts';
import type { LocalSight } from '../../render/localSight.ts';
import { withoutCut } from '../../render/section.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import type { Rewinder } from './rewinder.ts';

/** What a kill cam has to know of its player, each frame. */
interface Spectacle {
  readonly view: TeamView;
  readonly isFiring: boolean;
  readonly isStill: boolean;
  readonly aspect: number;
}

interface Death {
  readonly blow: FatalBlow;
  readonly tick: number;
  readonly victim: TankView;
  readonly killer: TankView | undefined;
  readonly lengthTicks: number;
  camera: KillCamera | null;
}

/**
 * Shows one player a death again, by the match's own ticks. With a `rewinder` the last seconds are replayed, and the
 * ground may be cut. Without, the picture is shared and stays in the present: only the player's camera moves.
 */
export class KillCam {
  readonly isShowing = signal(false);
  /** While it replays: what is to be drawn, and how fast that runs. */
  replayed: { readonly view: TeamView; readonly pace: number } | null = null;
  private death: Death | null = null;
  private wasFiring = true;

  constructor(
    private readonly tank: number,
    private readonly world: VoxelWorld,
    private readonly rewinder: Rewinder | null,
  ) {}

  /** For the player's sight. */
  get sight(): Pick<LocalSight, 'eye' | 'blow'> {
    const { camera, blow } = this.death ?? {};
    return camera ? { eye: camera, blow: this.rewinder || !blow?.isInGround ? undefined : blow } : {};
  }

  /** `before` and `after` are the player's views on each side of the blow. */
  hear(blow: FatalBlow, before: TeamView, after: TeamView): void {
    const victim = before.tanks.find(({ id }) => id === this.tank);
    if (blow.victim !== this.tank || !victim) return;
    const onSurface = before.tanks.find(({ id }) => id === blow.by && id !== this.tank);
    const killer = blow.isInGround ? blow.glimpses.at(-1)?.tanks[0] : onSurface;
    const respawnTicks = after.crews.find(({ id }) => id === this.tank)?.respawnTicks ?? 0;
    const freeTicks = respawnTicks === Infinity ? ticks(WATCHING.afterS) : respawnTicks;
    const lengthTicks = Math.min(KILL_CAM.mostTicks, freeTicks - KILL_CAM.spareTicks) - KILL_CAM.afterTicks;
    this.end();
    this.death = { blow, tick: after.tick, victim, killer, lengthTicks, camera: null };
  }

  /** `nowTick` may lie between two. */
  advance(nowTick: number, { view, isFiring, isStill, aspect }: Spectacle): void {
    const isSkipped = isFiring && !this.wasFiring && this.isShowing.peek();
    this.wasFiring = isFiring;
    const { death, rewinder } = this;
    if (!death) return;
    const shownTicks = nowTick - death.tick - KILL_CAM.afterTicks;
    if (isSkipped || shownTicks >= death.lengthTicks || view.winners) this.end();
    if (!this.death || shownTicks < 0) return;

    const { share, pace, beforeTicks } = KILL_CAM.slow;
    const quickTicks = (1 - share) * death.lengthTicks;
    const slowFrom = death.tick - beforeTicks;
    if (!death.camera) {
      death.camera = new KillCamera(this.world, { ...death, isRewound: rewinder !== null, isStill, aspect });
      rewinder?.rewind(slowFrom - quickTicks, death.camera.section);
      this.isShowing.value = true;
    }
    death.camera.setAspect(aspect);
    // A camera that flies has arrived when the blow lands.
    death.camera.show(
      death.camera.section ? shownTicks / death.lengthTicks : shownTicks / (quickTicks + beforeTicks / pace),
    );
    if (!rewinder) return;
    const nowPace = shownTicks < quickTicks ? 1 : pace;
    const then = rewinder.viewAt(slowFrom + nowPace * (shownTicks - quickTicks));
    this.replayed = { view: this.asTold(then, death), pace: nowPace };
  }

  end(): void {
    if (this.death?.camera) this.rewinder?.resume();
    this.death = this.replayed = null;
    this.isShowing.value = false;
  }

  /** Only the tanks that the team had in sight, and the killer's last approach. After the blow, that stands still. */
  private asTold(view: TeamView, { blow, camera }: Death): TeamView {
    const glimpse = blow.glimpses.findLast(({ tick }) => tick <= view.tick);
    const isNew = (known: readonly { id: number }[]) => (thing: { id: number }) =>
      !known.some(({ id }) => id === thing.id);
    const seen = view.tanks.filter(({ seen, id }) => seen || id === blow.by);
    const told = {
      ...view,
      tanks: [...seen, ...(glimpse?.tanks.filter(isNew(seen)) ?? [])],
      devices: [...view.devices, ...(glimpse?.devices.filter(isNew(view.devices)) ?? [])],
    };
    return camera?.section ? withoutCut(told, camera.section) : told;
  }
}
