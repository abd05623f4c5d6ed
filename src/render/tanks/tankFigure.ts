import type { Loadout } from '../../content/kits.ts';
import { FULL_HEALTH } from '../../content/tank.ts';
import { MOUNTS, type MountId, TRACKS } from '../../content/tankShape.ts';
import { TICK_S } from '../../content/units.ts';
import { WEAPONS, type WeaponId } from '../../content/weapons.ts';
import { DEGREE } from '../../core/angle.ts';
import { expectFractions } from '../../core/expectFractions.ts';
import { type Pose, rotate, toWorld } from '../../core/pose.ts';
import { clamp, moveToward, smoothstep } from '../../core/scalar.ts';
import { addScaled, dot, FORWARD, subtract, UP, vec3 } from '../../core/vec3.ts';
import type { CoreView, SentryView, TankView, WreckView } from '../../protocol/view.ts';
import { turretPose } from '../../rules/tankGeometry.ts';
import { LooseTurret } from './looseTurret.ts';

const AUGER_EXTEND_S = 0.3;
const AUGER_STOW_S = 0.7;
const AUGER_TURN_RATE = 17;
const FAN_TURN_RATE = 14;
/** A core's rotor races as it is damaged. */
const ROTOR_TURN_RATE = 1.5;
const STEERING = { most: 26 * DEGREE, perMps: 8 * DEGREE, rate: 2.5 };
const SNORKEL_RAISE_S = 0.4;
const FLASH_S = 0.22;
const SHIELD_FADE_S = 0.3;
const RECOIL = { kickS: 0.04, returnS: 0.6 };
const WRECK = { coolingS: 6, vanishingS: 1.4, sinkM: 0.7, gunPitch: -4 * DEGREE };
const RESTING_WHEELS = [...TRACKS.wheelZ, ...TRACKS.wheelZ].map(() => 0);

/** How a tank, a sentry, a core or a wreck looks now: what the match says of it, and the motion that only the picture needs. */
export class TankFigure {
  pose: Pose;
  /** null for a sentry, or its wreck. */
  readonly team: number | null;
  /** null for a sentry or a core. */
  loadout: Loadout | null;
  /** The weapon last chosen for each mount. */
  readonly mounted: Partial<Record<MountId, WeaponId>> = {};
  looseTurret: LooseTurret | null = null;
  turretYaw = 0;
  steering = 0;
  fanAngle = 0;
  mountPitch: Readonly<Record<MountId, number>> = { gun: WRECK.gunPitch, mortar: MOUNTS.mortar.minPitch };
  wheelLiftM: readonly number[] = RESTING_WHEELS;
  /** How far the left and the right track have run, and how fast they run. */
  readonly travelM = [0, 0];
  readonly trackSpeedMps = [0, 0];
  augerAngle = 0;
  /** These run from 0 to 1. */
  augerOut = 0;
  snorkelOut = 0;
  wear = 0;
  energy = 1;
  flash = 0;
  shield = 0;
  charred = 0;
  embers = 0;
  vanished = 0;
  private readonly sinceShotS: Record<MountId, number> = { gun: Infinity, mortar: Infinity };

  constructor(first: Pose & { readonly team?: number | null; readonly loadout?: Loadout | null }) {
    this.pose = first;
    this.team = first.team ?? null;
    this.loadout = first.loadout ?? null;
    for (const weapon of this.loadout?.weapons ?? []) this.mounted[WEAPONS[weapon].mount] ??= weapon;
    expectFractions(this);
  }

  /** A new barrel runs out from the turret as if from a recoil. */
  choose(weapon: WeaponId): void {
    const { mount } = WEAPONS[weapon];
    if (this.mounted[mount] !== weapon) this.sinceShotS[mount] = RECOIL.kickS;
    this.mounted[mount] = weapon;
  }

  followTank(tank: TankView, dtS: number): void {
    const forward = rotate(tank.rotation, FORWARD);
    [TRACKS.offsetM, -TRACKS.offsetM].forEach((x, side) => {
      const middle = vec3(x, 0, 0);
      const runM = dot(subtract(toWorld(tank, middle), toWorld(this.pose, middle)), forward);
      this.travelM[side] += runM;
      if (dtS > 0) this.trackSpeedMps[side] = runM / dtS;
    });
    const [leftMps, rightMps] = this.trackSpeedMps;
    const lock = (leftMps + rightMps < -1 ? -1 : 1) * (rightMps - leftMps) * STEERING.perMps;
    this.steering = moveToward(this.steering, clamp(lock, -STEERING.most, STEERING.most), STEERING.rate * dtS);
    this.fanAngle += FAN_TURN_RATE * dtS;
    this.snorkelOut = moveToward(this.snorkelOut, Number(tank.snorkelling), dtS / SNORKEL_RAISE_S);
    this.loadout = tank.loadout;
    this.choose(tank.weapon);
    this.wear = 1 - tank.health / FULL_HEALTH;
    this.energy = tank.energyShare;
    this.pose = tank;
    this.turretYaw = tank.turretYaw;
    this.mountPitch = tank.mountPitch;
    this.wheelLiftM = tank.wheelLiftM;
    this.augerOut = moveToward(
      this.augerOut,
      Number(tank.digging),
      dtS / (tank.digging ? AUGER_EXTEND_S : AUGER_STOW_S),
    );
    this.augerAngle += this.augerOut * AUGER_TURN_RATE * dtS;
    this.flash = moveToward(this.flash, 0, dtS / FLASH_S);
    this.shield = moveToward(this.shield, Number(tank.protected), dtS / SHIELD_FADE_S);
    this.rest(dtS);
  }

  followSentry(sentry: SentryView | CoreView, dtS: number): void {
    this.pose = sentry;
    this.turretYaw = sentry.turretYaw;
    this.wear = 1 - sentry.health / FULL_HEALTH;
    this.fanAngle += ROTOR_TURN_RATE * (1 + 3 * this.wear) * dtS;
    if ('gunPitch' in sentry) this.mountPitch = { ...this.mountPitch, gun: sentry.gunPitch };
    this.flash = moveToward(this.flash, 0, dtS / FLASH_S);
    this.rest(dtS);
  }

  followWreck(wreck: WreckView, dtS: number): void {
    this.embers = this.charred === 0 ? 1 : moveToward(this.embers, 0, dtS / WRECK.coolingS);
    this.looseTurret ??= new LooseTurret(turretPose(wreck, wreck.turretYaw), wreck.id);
    this.charred = 1;
    this.vanished = smoothstep(WRECK.vanishingS, 0, wreck.ticksLeft * TICK_S);
    this.pose = { position: addScaled(wreck.position, UP, -WRECK.sinkM * this.vanished), rotation: wreck.rotation };
    this.turretYaw = wreck.turretYaw;
  }

  /** Lets the barrels run out. */
  rest(dtS: number): void {
    this.sinceShotS.gun += dtS;
    this.sinceShotS.mortar += dtS;
  }

  fire(mount: MountId): void {
    this.sinceShotS[mount] = 0;
  }

  /** From 0 to 1 and back: a snap, then a slow run out. */
  recoil(mount: MountId): number {
    const ageS = this.sinceShotS[mount];
    return Math.min(1, ageS / RECOIL.kickS) * smoothstep(RECOIL.returnS, RECOIL.kickS, ageS);
  }
}
