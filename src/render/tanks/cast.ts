import { WEAPONS } from '../../content/weapons.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import type { TeamView } from '../../protocol/view.ts';
import { TankFigure } from './tankFigure.ts';

/** Keeps one figure for each tank and each wreck in the view. */
export class Cast {
  tanks = new Map<number, TankFigure>();
  wrecks = new Map<number, TankFigure>();
  private readonly lives = new Map<number, number>();

  play(event: MatchEvent): void {
    if (event.type === 'fired' && event.tank !== null) this.tanks.get(event.tank)?.fire(WEAPONS[event.weapon].mount);
    if (event.type === 'damaged' && event.cause !== 'drowned') {
      const figure = this.tanks.get(event.tank);
      if (figure) figure.flash = 1;
    }
  }

  follow(view: TeamView, dtS: number): void {
    const { tanks, wrecks } = this;
    this.tanks = new Map();
    this.wrecks = new Map();
    for (const tank of view.tanks) {
      const figure = (this.lives.get(tank.id) === tank.life && tanks.get(tank.id)) || new TankFigure(tank);
      figure.followTank(tank, dtS);
      this.tanks.set(tank.id, figure);
      this.lives.set(tank.id, tank.life);
    }
    for (const wreck of view.wrecks) {
      const figure = wrecks.get(wreck.id) ?? new TankFigure(wreck);
      figure.followWreck(wreck, dtS);
      this.wrecks.set(wreck.id, figure);
    }
  }

  figures(): TankFigure[] {
    return [...this.tanks.values(), ...this.wrecks.values()];
  }
}
