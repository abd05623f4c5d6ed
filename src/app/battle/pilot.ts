import { AIMING } from '../../content/controls.ts';
import { ticks } from '../../content/units.ts';
import { LOADOUT, WEAPONS, type Weapon } from '../../content/weapons.ts';
import { wrapAngle } from '../../core/angle.ts';
import { headingOf } from '../../core/pose.ts';
import { addScaled, pitchOf, subtract, UP, type Vec3, yawOf } from '../../core/vec3.ts';
import { BuildHold } from '../../input/buildHold.ts';
import type { ControlSample, Controls } from '../../input/controls.ts';
import { ItemChoice } from '../../input/itemChoice.ts';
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
import { leadPoint, type Target, targetsAround } from './targeting.ts';

/** While Build isn't held, its proposal is worked out only this often. */
const IDLE_PLAN_TICKS = ticks(0.1);

/** What a living tank's crosshair is on, and what each button would do there. */
export interface Aim {
  readonly point: Vec3;
  readonly onEnemy: boolean;
  readonly isLoaded: boolean;
  /** Fire would set off the charge that is out, and shoot nothing. */
  readonly setsOff: boolean;
  readonly shot: ShotForecast<TankPose>;
  readonly plan: BuildPlan;
  /** The plan, when it is to be shown. */
  readonly ghost: BuildPlan | null;
}

/** Turns one local player's controls into intents for a tank. */
export class Pilot {
  readonly gaze: Gaze;
  readonly items: ItemChoice;
  sample: ControlSample;
  targets: readonly Target[] = [];
  intent: Intent = IDLE_INTENT;
  /** null while the tank is dead. */
  aim: Aim | null = null;
  lastAlive: TankView;
  private readonly buildHold = new BuildHold();
  private plannedTick = 0;
  private killerId: number | null = null;

  constructor(
    readonly tank: number,
    readonly controls: Controls,
    readonly lens: Lens,
    readonly world: VoxelWorld,
    firstView: TeamView,
  ) {
    this.lastAlive = this.ownTank(firstView) as TankView;
    this.gaze = new Gaze(lens);
    this.items = new ItemChoice(this.ownCrew(firstView).tools.length);
    this.sample = controls.sample(0);
  }

  get weapon(): Weapon {
    return WEAPONS[LOADOUT[this.items.weaponSlot]];
  }

  ownTank(view: TeamView): TankView | undefined {
    return view.tanks.find(({ id }) => id === this.tank);
  }

  ownCrew(view: TeamView): CrewView {
    return view.crews.find(({ id }) => id === this.tank) as CrewView;
  }

  isUnderground(): boolean {
    const roof = castRay(this.world, tankCentre(this.lastAlive), UP, this.world.sizeM.y);
    return roof !== null && !this.world.isCrushable(roof.voxel);
  }

  hear(events: readonly MatchEvent[]): void {
    for (const event of events) if (event.type === 'killed' && event.victim === this.tank) this.killerId = event.by;
  }

  /** Before the camera moves. */
  readControls(view: TeamView, dtS: number): void {
    const hadCursor = this.sample.cursor !== null;
    this.sample = this.controls.sample(dtS);
    this.items.update(this.sample, dtS);
    // A drill left running would cut away the roof that the charge is stuck to.
    if (this.sample.fire && this.weapon.trigger.kind === 'remote') this.controls.unlatch('dig');
    // Capturing the mouse moves the crosshair to the middle, and what it was on goes with it.
    if (hadCursor && this.controls.mouseCaptured && this.aim) this.gaze.turnToward(this.aim.point, 1);
    const own = this.ownTank(view);
    this.buildHold.update(this.sample, own !== undefined);
    this.targets = own ? targetsAround(this.world, view, own, this.gaze.tracked, this.ownCrew(view).depthM > 0) : [];
    if (own) this.gaze.update(this.sample, own, this.targets, dtS);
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
    const { weaponSlot, toolSlot } = this.items;
    if (!own) {
      this.aim = null;
      this.intent = { ...IDLE_INTENT, weaponSlot, toolSlot, cancelBuild: true };
      return;
    }
    this.lastAlive = own;
    const { world, sample, weapon, buildHold } = this;
    const build = buildHold.isHeld;
    const others: TankPose[] = [...view.tanks.filter((tank) => tank !== own), ...view.wrecks, ...view.sentries];
    const { origin, direction } = this.lens.ray(this.gaze.crosshair);
    const ground = castRay(world, origin, direction, AIMING.farM);
    const struck = castAtTanks(others, origin, direction, ground?.distanceM ?? AIMING.farM);
    const { tracked } = this.gaze;
    const point = tracked
      ? leadPoint(world, weapon, own, tracked)
      : ((struck ?? ground)?.point ?? addScaled(origin, direction, AIMING.farM));

    const enemies: TankPose[] = [...view.tanks.filter(({ team }) => team !== own.team), ...view.sentries];
    const onEnemy = tracked !== null || enemies.some((enemy) => enemy === struck?.tank);
    const plan = this.planToward(point, own, view);
    const shown = build ? !this.ownCrew(view).layingSlabs : !onEnemy && !sample.dig && isBridgeAhead(plan, own);
    this.aim = {
      point,
      onEnemy,
      isLoaded: this.ownCrew(view).reloadTicks[weaponSlot] === 0,
      setsOff: weapon.trigger.kind === 'remote' && this.ownCrew(view).charge !== 'none',
      shot: forecastShot(world, others, weapon, own, point),
      plan,
      ghost: shown ? plan : null,
    };

    const { throttle, steer } = sample.stick
      ? driveByStick(sample.stick.push, this.gaze.look.yaw, headingOf(own))
      : sample;
    const { dig, tool } = sample;
    const fire = sample.fire && !buildHold.mutesFire;
    const cursorPitch = pitchOf(direction) - pitchOf(this.lens.ray(SCREEN_CENTRE).direction);
    const digPitch = this.gaze.look.pitch + cursorPitch - RESTING_LOOK_PITCH;
    this.intent = {
      throttle,
      steer,
      aim: point,
      digPitch,
      weaponSlot,
      toolSlot,
      fire,
      dig,
      build,
      cancelBuild: buildHold.isCancelled,
      tool,
    };
  }

  sight(): LocalSight {
    const { flight, trigger } = this.weapon;
    const arcs = flight.kind === 'lob' || (trigger.kind !== 'impact' && this.aim?.isLoaded);
    return {
      tank: this.tank,
      look: this.gaze.look,
      shot: arcs && this.aim && !this.intent.dig ? this.aim.shot : null,
      ghost: this.aim?.ghost ?? null,
      digPitch: this.intent.dig ? this.intent.digPitch : null,
    };
  }

  private planToward(point: Vec3, own: TankView, view: TeamView): BuildPlan {
    const stale = this.buildHold.isHeld || this.aim?.ghost || view.tick - this.plannedTick >= IDLE_PLAN_TICKS;
    if (this.aim && !stale) return this.aim.plan;
    this.plannedTick = view.tick;
    return planBuild(this.world, own, point, this.ownCrew(view).stock);
  }
}

function isBridgeAhead(plan: BuildPlan, own: TankView): boolean {
  if (plan.kind !== 'bridge' || (plan.refusal !== null && plan.refusal !== 'noStock')) return false;
  return Math.abs(wrapAngle(yawOf(subtract(plan.to, plan.from)) - headingOf(own))) < AIMING.bridgeOfferAngle;
}
