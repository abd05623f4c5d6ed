import { AIMING, PAD, ZOOM } from '../../content/controls.ts';
import { DRILL } from '../../content/earthworks.ts';
import { MODES, type ModeId } from '../../content/modes.ts';
import { ticks } from '../../content/units.ts';
import { WEAPONS, type Weapon, type WeaponId } from '../../content/weapons.ts';
import { wrapAngle } from '../../core/angle.ts';
import { headingOf } from '../../core/pose.ts';
import { lerp } from '../../core/scalar.ts';
import { addScaled, subtract, UP, type Vec3, yawOf } from '../../core/vec3.ts';
import { BuildHold } from '../../input/buildHold.ts';
import type { ControlSample } from '../../input/controlSample.ts';
import type { Controls } from '../../input/controls.ts';
import { ItemChoice } from '../../input/itemChoice.ts';
import { KitChoice } from '../../input/kitChoice.ts';
import { driveByStick } from '../../input/stickDriving.ts';
import { IDLE_INTENT, type Intent } from '../../protocol/command.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import type { CrewView, TankView, TeamView } from '../../protocol/view.ts';
import { joltOf } from '../../render/camera/jolts.ts';
import type { LocalSight } from '../../render/localSight.ts';
import { forecastShot, type ShotForecast } from '../../rules/ballistics.ts';
import { type BuildPlan, planBuild } from '../../rules/buildPlan.ts';
import { castAtTanks, type TankPose, tankCentre } from '../../rules/tankGeometry.ts';
import { castRay } from '../../voxel/ray.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { BridgeSite } from './bridgeSite.ts';
import { Gaze } from './gaze.ts';
import type { Lens } from './lens.ts';
import { leadPoint, type Target, targetsAround } from './targeting.ts';
import { Watch } from './watch.ts';

/** While Build isn't held, its proposal is worked out only this often. */
const IDLE_PLAN_TICKS = ticks(0.1);
const PLAIN_TRIGGERS: readonly Weapon['trigger']['kind'][] = ['impact', 'held'];

/** What a living tank's crosshair is on, and what each button would do there. */
export interface Aim {
  readonly point: Vec3;
  readonly onEnemy: boolean;
  readonly isLoaded: boolean;
  /** Fire would shoot nothing, but set off, split or steer what is already out. */
  readonly isFollowUp: boolean;
  readonly shot: ShotForecast<TankPose>;
  readonly plan: BuildPlan;
  /** The plan, when it is to be shown. */
  readonly ghost: BuildPlan | null;
}

/** Turns one local player's controls into intents for a tank. */
export class Pilot {
  readonly gaze: Gaze;
  readonly items: ItemChoice;
  readonly kits: KitChoice;
  readonly watch = new Watch();
  readonly site: BridgeSite;
  /** The picture's magnification, which follows what the controls ask for. */
  zoom = 1;
  weaponId: WeaponId;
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
    mode: ModeId,
  ) {
    this.lastAlive = this.ownTank(firstView) as TankView;
    this.gaze = new Gaze(lens, world);
    this.site = new BridgeSite(world, lens, controls);
    controls.zoom.reset();
    const { loadout } = this.ownCrew(firstView);
    this.items = new ItemChoice(loadout);
    this.kits = new KitChoice(MODES[mode].refits !== 'none');
    this.weaponId = loadout.weapons[0];
    this.sample = controls.sample(0);
  }

  get weapon(): Weapon {
    return WEAPONS[this.weaponId];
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
    const jolt = Math.max(0, ...events.map((event) => joltOf(event, this.tank, this.lastAlive.position)));
    if (jolt >= PAD.rumbleFrom && !this.watch.isOut) this.controls.hardware?.rumble(jolt);
  }

  /** Before the camera moves. */
  readControls(view: TeamView, dtS: number): void {
    const hadCursor = this.sample.cursor !== null;
    this.sample = this.controls.sample(dtS);
    const own = this.ownTank(view);
    const crew = this.ownCrew(view);
    this.kits.update(this.sample, crew, own, view.tick);
    this.watch.update(this.sample, view, crew, this.killerId, dtS);
    this.items.carry(crew.loadout);
    if (own) this.items.update(this.sample, dtS);
    this.weaponId = crew.loadout.weapons[this.items.weaponSlot];
    this.controls.firesWhileHeld = this.weapon.trigger.kind === 'held';
    // A drill left running would cut away the roof that the charge is stuck to.
    if (this.sample.fire && this.weapon.trigger.kind === 'remote') this.controls.unlatch('dig');
    // Nor may a new tank begin by digging: while there is none, Dig has no button to stop it by.
    if (!own) this.controls.unlatch('dig');
    // Capturing the mouse moves the crosshair to the middle, and what it was on goes with it.
    if (hadCursor && this.controls.mouseCaptured && this.aim) this.gaze.turnToward(this.aim.point, 1);
    this.buildHold.update(this.sample, own !== undefined);
    this.targets = own ? targetsAround(this.world, view, own, this.gaze.tracked, crew.depthM > 0) : [];
    this.site.update(this.sample, own, this.targets, dtS);
    const enemies = this.site.point ? [] : this.targets;
    if (own) this.gaze.update(this.sample, { own, enemies, weapon: this.weapon, depthM: crew.depthM }, dtS);
    else if (this.watch.followed) this.gaze.lookWith(this.watch.followed, dtS);
    else
      this.gaze.watchKiller(
        this.lastAlive,
        view.tanks.find(({ id }) => id === this.killerId),
        dtS,
      );
    if (!own && !this.watch.followed) this.controls.zoom.reset();
    this.zoom = lerp(this.zoom, this.controls.zoom.factor, 1 - Math.exp(-ZOOM.rate * dtS));
  }

  /** After the camera has moved. */
  takeAim(view: TeamView): void {
    const own = this.ownTank(view);
    const { weaponSlot, toolSlot } = this.items;
    const refit = this.kits.wanted;
    if (!own) {
      this.aim = null;
      this.intent = { ...IDLE_INTENT, weaponSlot, toolSlot, cancelBuild: true, refit };
      return;
    }
    this.lastAlive = own;
    const { world, sample, weapon, buildHold } = this;
    const build = buildHold.isHeld;
    const others: TankPose[] = [
      ...view.tanks.filter((tank) => tank !== own),
      ...view.wrecks,
      ...view.sentries,
      ...view.cores,
    ];
    const { origin, direction } = this.gaze.ray();
    const ground = castRay(world, origin, direction, AIMING.farM);
    const struck = castAtTanks(others, origin, direction, ground?.distanceM ?? AIMING.farM);
    const { tracked } = this.gaze;
    const point = tracked
      ? leadPoint(world, weapon, own, tracked)
      : ((struck ?? ground)?.point ?? addScaled(origin, direction, AIMING.farM));

    const enemies: TankPose[] = [
      ...[...view.tanks, ...view.cores].filter(({ team }) => team !== own.team),
      ...view.sentries,
    ];
    const onEnemy = tracked !== null || enemies.some((enemy) => enemy === struck?.tank);
    const sited = this.site.plan(own, this.ownCrew(view).stock);
    const plan = sited ?? this.planToward(point, own, view);
    const isOffered = sited ? !this.site.ordered : !onEnemy && !sample.dig && isBridgeAhead(plan, own);
    const shown = build ? !this.ownCrew(view).layingSlabs : isOffered;
    const press = this.ownCrew(view).weaponPresses[weaponSlot];
    this.aim = {
      point,
      onEnemy,
      isLoaded: this.ownCrew(view).reloadTicks[weaponSlot] === 0,
      isFollowUp: press !== 'fire' && press !== 'noEnergy',
      shot: forecastShot(world, others, weapon, own, point),
      plan,
      ghost: shown ? plan : null,
    };

    const { throttle, steer } = sample.stick
      ? driveByStick(sample.stick.push, this.gaze.screenYaw, headingOf(own))
      : sample;
    const { dig, tool } = sample;
    const fire = sample.fire && !buildHold.mutesFire;
    this.intent = {
      throttle,
      steer,
      aim: this.site.ordered ?? point,
      // A level bore would take the water along, and there are only seconds to think of looking up.
      digPitch: this.ownCrew(view).drowning ? DRILL.maxPitch : this.gaze.digPitch(),
      weaponSlot,
      toolSlot,
      fire,
      dig,
      build,
      cancelBuild: buildHold.isCancelled,
      tool,
      refit,
    };
  }

  sight(view: TeamView): LocalSight {
    const { flight, trigger, areaM } = this.weapon;
    // The crosshair says all about a shot that ends where it is aimed, and at once.
    const isStraight =
      flight.kind === 'ray' ||
      flight.kind === 'guided' ||
      (flight.kind === 'direct' && PLAIN_TRIGGERS.includes(trigger.kind) && !areaM);
    const arcs = flight.kind === 'lob' || (!isStraight && this.aim?.isLoaded);
    return {
      tank: this.watch.followed?.id ?? this.tank,
      view,
      look: this.gaze.look,
      zoom: this.zoom,
      isOverhead: this.gaze.isOverhead,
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
