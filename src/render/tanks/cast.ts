import { WEAPONS } from '../../content/weapons.ts';
import { distance } from '../../core/vec3.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import type { TeamView, WreckView } from '../../protocol/view.ts';
import { TankFigure } from './tankFigure.ts';

/** A shot from no tank came from the sentry that is this near its muzzle. */
const SENTRY_MUZZLE_M = 7;
const SAME_SPOT_M = 3;
const CALM_FLASH = 0.3;
const FULL_FLASH_DAMAGE = 20;

/** A wreck with no loadout is a core's, and has its team, if a core stood there a moment ago. */
function wreckFigure(wreck: WreckView, lastStanding: Iterable<TankFigure>): TankFigure {
  if (wreck.loadout) return new TankFigure(wreck);
  const stood = [...lastStanding].find(({ pose }) => distance(pose.position, wreck.position) < SAME_SPOT_M);
  return new TankFigure({ ...wreck, team: stood?.team ?? wreck.team });
}

/** Keeps one figure for each tank, sentry and wreck in the view. */
export class Cast {
  tanks = new Map<number, TankFigure>();
  wrecks = new Map<number, TankFigure>();
  /** Cores too. */
  private sentries = new Map<number, TankFigure>();
  /** For reduced flashing: a hit only warms the paint. */
  isCalm = false;
  private readonly lives = new Map<number, number>();

  play(event: MatchEvent): void {
    const flash = this.isCalm ? CALM_FLASH : 1;
    if (event.type === 'fired' && event.tank !== null) this.tanks.get(event.tank)?.fire(WEAPONS[event.weapon].mount);
    if (event.type === 'fired' && event.tank === null) {
      for (const figure of this.sentries.values()) {
        if (distance(figure.pose.position, event.muzzle) < SENTRY_MUZZLE_M) figure.fire('gun');
      }
    }
    if (event.type === 'sentryHit') {
      const figure = this.sentries.get(event.sentry);
      // A shell that the front shrugs off hardly shows.
      if (figure) figure.flash = flash * (event.facing === 'front' ? 0.4 : 1);
    }
    if (event.type === 'damaged' && event.cause !== 'drowned') {
      const figure = this.tanks.get(event.tank);
      // Fire and beams hurt a little many times a second, and must not keep it white.
      if (figure)
        figure.flash = Math.max(figure.flash, flash * Math.min(1, Math.sqrt(event.amount / FULL_FLASH_DAMAGE)));
    }
  }

  follow(view: TeamView, dtS: number): void {
    const { tanks, wrecks, sentries } = this;
    this.sentries = new Map();
    this.tanks = new Map();
    this.wrecks = new Map();
    for (const tank of view.tanks) {
      const figure = (this.lives.get(tank.id) === tank.life && tanks.get(tank.id)) || new TankFigure(tank);
      figure.followTank(tank, dtS);
      this.tanks.set(tank.id, figure);
      this.lives.set(tank.id, tank.life);
    }
    for (const sentry of [...view.sentries, ...view.cores]) {
      const figure = sentries.get(sentry.id) ?? new TankFigure(sentry);
      figure.followSentry(sentry, dtS);
      this.sentries.set(sentry.id, figure);
    }
    for (const wreck of view.wrecks) {
      const figure = wrecks.get(wreck.id) ?? wreckFigure(wreck, sentries.values());
      figure.followWreck(wreck, dtS);
      this.wrecks.set(wreck.id, figure);
    }
  }

  figures(): TankFigure[] {
    return [...this.tanks.values(), ...this.sentries.values(), ...this.wrecks.values()];
  }
}
