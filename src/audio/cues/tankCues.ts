import { DRIVES } from '../../content/parts.ts';
import { ENGINE } from '../../content/sound.ts';
import { FLIGHTS } from '../../content/sounds/flights.ts';
import { DRILLING, WATER_SOUNDS } from '../../content/sounds/ground.ts';
import { LINGERING } from '../../content/sounds/lingering.ts';
import { DRIVE_SOUNDS, ENGINES, MACHINE_SOUNDS } from '../../content/sounds/machines.ts';
import type { Recipe } from '../../content/sounds/recipe.ts';
import { wrapAngle } from '../../core/angle.ts';
import { headingOf } from '../../core/pose.ts';
import { clamp, length2d, lerp, smoothstep } from '../../core/scalar.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import type { TankView } from '../../protocol/view.ts';
import { waterDepthM } from '../../voxel/columns.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import type { Ear } from '../hearing.ts';
import type { Cue } from './cue.ts';
import { textureOf } from './eventCues.ts';

interface Running {
  readonly tank: TankView;
  readonly heading: number;
  readonly speedMps: number;
  readonly isWet: boolean;
  /** These three are 0 to 1. */
  readonly load: number;
  readonly turning: number;
  readonly traversing: number;
}

/** The machinery of every tank that a listener's view holds. Views tell no throttle, so load is read from motion. */
export class TankCues {
  private running = new Map<number, Running>();
  private readonly cuts = new Map<number, { voxel: number; leftS: number }>();

  constructor(private readonly world: VoxelWorld) {}

  notice(event: MatchEvent): void {
    if (event.type === 'drilled') this.cuts.set(event.tank, { voxel: event.voxel, leftS: ENGINE.cuttingS });
  }

  follow(ears: readonly Ear[], dtS: number): Cue[] {
    const cues: Cue[] = [];
    const running = new Map<number, Running>();
    for (const tank of ears.flatMap(({ view }) => view.tanks)) {
      if (running.has(tank.id)) continue;
      const known = this.running.get(tank.id);
      const before = known?.tank.life === tank.life ? known : undefined;
      const now = this.measure(tank, before, dtS);
      running.set(tank.id, now);
      this.addLoops(cues, now);
      if (before) addKnocks(cues, before, now);
    }
    this.running = running;
    for (const cut of this.cuts.values()) cut.leftS -= dtS;
    return cues;
  }

  private measure(tank: TankView, before: Running | undefined, dtS: number): Running {
    const heading = headingOf(tank);
    const speedMps = length2d(tank.velocity.x, tank.velocity.z);
    const isWet = waterDepthM(this.world, tank.position) > 0;
    if (!before) return { tank, heading, speedMps, isWet, load: 0, turning: 0, traversing: 0 };
    const share = (turned: number, fullRate: number) => Math.min(1, Math.abs(wrapAngle(turned)) / dtS / fullRate);
    const turning = share(heading - before.heading, ENGINE.fullTurnRate);
    const traversing = share(tank.turretYaw - before.tank.turretYaw, ENGINE.fullTraverseRate);
    const effort =
      (speedMps - before.speedMps) / dtS / ENGINE.fullAccelerationMps2 +
      tank.velocity.y / ENGINE.fullClimbMps +
      turning +
      (tank.digging ? ENGINE.diggingLoad : 0);
    const load = lerp(before.load, clamp(effort, 0, 1), 1 - Math.exp(-dtS / ENGINE.lagS));
    return { tank, heading, speedMps, isWet, load, turning, traversing };
  }

  private addLoops(cues: Cue[], { tank, speedMps, isWet, load, turning, traversing }: Running): void {
    const { id, position, loadout } = tank;
    const add = (part: string, recipe: Recipe, gain: number, rate: number, bus: Cue['bus'] = 'engines') => {
      if (gain > 0) cues.push({ source: part + id, recipe, position, gain, rate, bus });
    };
    const pace = speedMps / DRIVES[loadout.drive].roadSpeedMps;
    const rolling = Math.max(pace, turning);
    // No two engines run quite alike, or a pair would beat against each other.
    const tuning = 1 + ((id % 5) - 2) * ENGINE.detuning;
    const revs = 1 + ENGINE.speedRise * pace + ENGINE.loadRise * load;
    add('engine', ENGINES[loadout.hull], lerp(ENGINE.idleGain, 1, Math.min(1, load + pace / 2)), revs * tuning);
    const driveGain = Math.max(DRIVES[loadout.drive].skims ? ENGINE.idleGain : 0, smoothstep(0, 0.8, rolling));
    add('drive', DRIVE_SOUNDS[loadout.drive], driveGain, lerp(ENGINE.crawlRate, 1, rolling) * tuning);
    add('turret', MACHINE_SOUNDS.traverse, smoothstep(0, 0.4, traversing), lerp(ENGINE.crawlRate, 1, traversing));
    if (tank.boosting) add('boost', MACHINE_SOUNDS.booster, 1, 1);
    if (tank.jetting) add('jets', MACHINE_SOUNDS.booster, 1, ENGINE.crawlRate, 'effects');
    if (tank.burning) add('burning', FLIGHTS.flame, 1, 1, 'effects');
    if (tank.mending) add('mending', MACHINE_SOUNDS.welding, 1, 1, 'effects');
    if (tank.shieldShare > 0)
      add('shield', LINGERING.shield, 1, lerp(ENGINE.crawlRate, 1, tank.shieldShare), 'effects');
    if (tank.scuttleTicks > 0) add('scuttling', LINGERING.scuttling, 1, 1, 'effects');
    if (isWet) add('wading', WATER_SOUNDS.wading, smoothstep(0, 0.4, rolling), 1, 'effects');
    const cut = this.cuts.get(id);
    const isCutting = cut !== undefined && cut.leftS > 0;
    if (tank.digging) add('drill', MACHINE_SOUNDS.drillMotor, 1, isCutting ? 1 : ENGINE.freeDrillRate);
    if (isCutting) {
      const [texture, rate] = textureOf(this.world, cut.voxel);
      add('cut', DRILLING[texture], 1, rate, 'effects');
    }
  }
}

/** Landings, and driving into water. */
function addKnocks(cues: Cue[], before: Running, { tank, isWet, speedMps }: Running): void {
  const { position, velocity } = tank;
  const fallMps = -before.tank.velocity.y;
  const gain = smoothstep(...ENGINE.landingMps, Math.min(fallMps, velocity.y + fallMps));
  if (gain > 0) cues.push({ recipe: MACHINE_SOUNDS.jolt, position, gain: Math.sqrt(gain) });
  if (isWet && !before.isWet) {
    const plunge = smoothstep(0, ENGINE.landingMps[1], Math.max(fallMps, speedMps));
    cues.push({ recipe: WATER_SOUNDS.splash, position, gain: plunge, rate: ENGINE.crawlRate });
  }
}
