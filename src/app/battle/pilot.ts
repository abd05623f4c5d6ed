import { AIMING } from '../../content/controls.ts';
import { ticks } from '../../content/units.ts';
import { LOADOUT, WEAPONS } from '../../content/weapons.ts';
import { wrapAngle } from '../../core/angle.ts';
import { headingOf } from '../../core/pose.ts';
import { addScaled, pitchOf, subtract, UP, type Vec3, yawOf } from '../../core/vec3.ts';
import type { ControlSample, Controls } from '../../input/controls.ts';
import { driveByStick } from '../../input/stickDriving.ts';
import { IDLE_INTENT, type Intent } from '../../protocol/command.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import type { CrewView, TankView, TeamView } from '../../protocol/view.ts';
import { RESTING_LOOK_PITCH } from '../../render/camera/look.ts';
import type { LocalSight } from '../../render/localSight.ts';
import { forecastShot, type ShotForecast } from '../../rules/ballistics.ts';
import { type BuildPlan, planBuild } from '../../rules/buildPlan.ts';
import { castAtTanks, type TankPose, tankCentre } from '../../rules/tankGeometry.ts';
import { castRay } from '../../voxel/ray.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { Gaze } from './gaze.ts';
import { type Lens, SCREEN_CENTRE } from './lens.ts';
import { leadPoint, seenEnemies } from './targeting.ts';

/** While Build isn't held, its proposal is worked out only this often. */
const IDLE_PLAN_TICKS = ticks(0.1);

/** What a living tank's crosshair is on, and what each button would do there. */
export interface Aim {
  readonly point: Vec3;
  readonly onEnemy: boolean;
  readonly shot: ShotForecast<TankPose>;
  readonly plan: BuildPlan;
  /** The plan, when it is to be shown. */
  readonly ghost: BuildPlan | null;
}

/** Turns one local player's controls into intents for a tank. */
export class Pilot {
  readonly gaze: Gaze;
  sample: ControlSample;
  intent: Intent = IDLE_INTENT;
  /** null while the tank is dead. */
  aim: Aim | null = null;
  lastAlive: TankView;
  private slot = 0;
  private plannedTick = 0;
  private killerId: number | null = null;

  constructor(
    readonly tank: number,
    readonly controls: Controls,
    readonly lens: Lens,
    private readonly world: VoxelWorld,
    firstView: TeamView,
  ) {
    this.lastAlive = this.ownTank(firstView) as TankView;
    this.gaze = new Gaze(lens);
    this.sample = controls.sample(0);
  }

  ownTank(view: TeamView): TankView | undefined {
    return view.tanks.find(({ id }) => id === this.tank);
  }

  ownCrew(view: TeamView): CrewView {
    return view.crews.find(({ id }) => id === this.tank) as CrewView;
  }

  isUnderground(): boolean {
    const roof = castRay(this.world, tankCentre(this.lastAlive), UP, this.world.sizeM.y);
    return roof !== null && !this.world.materialOf(roof.voxel).crushable;
  }

  hear(events: readonly MatchEvent[]): void {
    for (const event of events) if (event.type === 'killed' && event.victim === this.tank) this.killerId = event.by;
  }

  /** Before the camera moves. */
  readControls(view: TeamView, dtS: number): void {
    const hadCursor = this.sample.cursor !== null;
    this.sample = this.controls.sample(dtS);
    const { slot, slotSteps } = this.sample;
    const chosen = slot !== null && slot < LOADOUT.length ? slot : this.slot;
    this.slot = (((chosen + slotSteps) % LOADOUT.length) + LOADOUT.length) % LOADOUT.length;
    // Capturing the mouse moves the crosshair to the middle, and what it was on goes with it.
    if (hadCursor && this.controls.mouseCaptured && this.aim) this.gaze.turnToward(this.aim.point, 1);
    const own = this.ownTank(view);
    if (own) this.gaze.update(this.sample, own, seenEnemies(view), dtS);
    else
      this.gaze.watchKiller(
        this.lastAlive,
        view.tanks.find(({ id }) => id === this.killerId),
        dtS,
      );
  }

  /** After the camera has moved. */
  takeAim(view: TeamView): void {
    const own = this.ownTank(view);
    if (!own) {
      this.aim = null;
      this.intent = { ...IDLE_INTENT, weaponSlot: this.slot };
      return;
    }
    this.lastAlive = own;
    const { world, sample } = this;
    const weapon = WEAPONS[LOADOUT[this.slot]];
    const others: TankPose[] = [...view.tanks.filter((tank) => tank !== own), ...view.wrecks, ...view.sentries];
    const { origin, direction } = this.lens.ray(this.gaze.crosshair);
    const ground = castRay(world, origin, direction, AIMING.farM);
    const struck = castAtTanks(others, origin, direction, ground?.distanceM ?? AIMING.farM);
    const tracked = view.tanks.find(({ id }) => id === this.gaze.trackedId);
    const point = tracked
      ? leadPoint(world, weapon, own, tracked)
      : ((struck ?? ground)?.point ?? addScaled(origin, direction, AIMING.farM));

    const onEnemy = tracked !== undefined || view.tanks.some((tank) => tank === struck?.tank && tank.team !== own.team);
    const plan = this.planToward(point, own, view);
    const shown = sample.build ? !this.ownCrew(view).layingSlabs : !onEnemy && !sample.dig && isBridgeAhead(plan, own);
    this.aim = {
      point,
      onEnemy,
      shot: forecastShot(world, others, weapon, own, point),
      plan,
      ghost: shown ? plan : null,
    };

    const { throttle, steer } = sample.stick
      ? driveByStick(sample.stick.push, this.gaze.look.yaw, headingOf(own))
      : sample;
    const { fire, dig, build, tool } = sample;
    const cursorPitch = pitchOf(direction) - pitchOf(this.lens.ray(SCREEN_CENTRE).direction);
    const digPitch = this.gaze.look.pitch + cursorPitch - RESTING_LOOK_PITCH;
    this.intent = { throttle, steer, aim: point, digPitch, weaponSlot: this.slot, toolSlot: 0, fire, dig, build, tool };
  }

  sight(): LocalSight {
    const lobs = WEAPONS[LOADOUT[this.slot]].flight.kind === 'lob';
    return {
      tank: this.tank,
      look: this.gaze.look,
      shot: lobs && this.aim && !this.intent.dig ? this.aim.shot : null,
      ghost: this.aim?.ghost ?? null,
      digPitch: this.intent.dig ? this.intent.digPitch : null,
    };
  }

  private planToward(point: Vec3, own: TankView, view: TeamView): BuildPlan {
    const stale = this.sample.build || this.aim?.ghost || view.tick - this.plannedTick >= IDLE_PLAN_TICKS;
    if (this.aim && !stale) return this.aim.plan;
    this.plannedTick = view.tick;
    return planBuild(this.world, own, point, this.ownCrew(view).stock);
  }
}

function isBridgeAhead(plan: BuildPlan, own: TankView): boolean {
  if (plan.kind !== 'bridge' || (plan.refusal !== null && plan.refusal !== 'noStock')) return false;
  return Math.abs(wrapAngle(yawOf(subtract(plan.to, plan.from)) - headingOf(own))) < AIMING.bridgeOfferAngle;
}
