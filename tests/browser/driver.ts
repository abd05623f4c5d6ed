import type { PageState } from '../../src/app/pageState.ts';
import { MOUSE } from '../../src/content/controls.ts';
import { DRIVES } from '../../src/content/parts.ts';
import { TICKS_PER_S } from '../../src/content/units.ts';
import { DEGREE, wrapAngle } from '../../src/core/angle.ts';
import { KEY_BINDINGS } from '../../src/input/bindings.ts';
import { RESTING_LOOK_PITCH } from '../../src/render/camera/look.ts';
import { obey } from '../scenes/pupil.ts';
import type { GamePage } from './gamePage.ts';

type Place = readonly number[];

const ON_COURSE = 6 * DEGREE;
/** Farther off course than this, the tank pivots before it drives. */
const PIVOT_BEYOND = 30 * DEGREE;
const FIGHTING_RANGE_M = 45;

export function flatGap(a: Place, b: Place): number {
  return Math.hypot(a[0] - b[0], a[2] - b[2]);
}

function bearing(from: Place, to: Place): number {
  return Math.atan2(to[0] - from[0], to[2] - from[2]);
}

/** Plays by keyboard and captured mouse, and corrects itself from the page's state as a player would by eye. */
export class Driver {
  constructor(
    private readonly game: Pick<GamePage, 'page' | 'holding'>,
    /** Where the browser last had the mouse. */
    private readonly mouse: { x: number; y: number },
    public state: PageState,
  ) {}

  get player() {
    return this.state.player;
  }

  async hold(keys: string[], ticks: number): Promise<void> {
    this.state = await this.game.holding(keys, ticks);
  }

  /** Takes effect at the next step. */
  async look(yaw: number, pitch = RESTING_LOOK_PITCH): Promise<void> {
    this.mouse.x -= Math.round(wrapAngle(yaw - this.player.look.yaw) / MOUSE.turnPerPixel);
    this.mouse.y -= Math.round((pitch - this.player.look.pitch) / MOUSE.turnPerPixel);
    await this.game.page.mouse.move(this.mouse.x, this.mouse.y);
  }

  async click(): Promise<void> {
    await this.game.page.mouse.down();
    await this.game.page.mouse.up();
  }

  /** One correction of course, or if none is needed, `ticks` of driving. Returns true in the second case. */
  async driveToward(place: Place, ticks: number, alsoHeld: string[] = []): Promise<boolean> {
    const error = wrapAngle(bearing(this.player.position, place) - this.player.heading);
    if (Math.abs(error) < ON_COURSE) {
      await this.hold(['KeyW', ...alsoHeld], ticks);
      return true;
    }
    const keys = [error > 0 ? 'KeyA' : 'KeyD', ...(Math.abs(error) < PIVOT_BEYOND ? ['KeyW'] : []), ...alsoHeld];
    await this.hold(keys, Math.ceil((Math.abs(error) / DRIVES.tracks.turnRate) * TICKS_PER_S));
    return false;
  }

  /** Does what a lesson's prompt says, for about `strideTicks`. `bar` is the weapons in hand. */
  async obeyPrompt(bar: readonly string[], strideTicks: number): Promise<void> {
    const { look, held, item, ticks } = obey(this.player, strideTicks);
    const { keyboard, mouse } = this.game.page;
    await this.look(look.yaw, look.pitch);
    if (item) await keyboard.press(`Digit${bar.indexOf(item) + 1}`);
    const keys = held.filter((action) => action !== 'fire').map((action) => KEY_BINDINGS.keyboard[action][0]);
    if (held.includes('fire')) await mouse.down();
    if (held.includes('build')) await this.hold(keys, 6);
    await this.hold(held.includes('build') ? [] : keys, ticks);
    if (held.includes('fire')) await mouse.up();
  }

  /** Goes for the nearest enemy, through hills and over gaps, and shoots whatever comes into the sights. */
  async fightOn(): Promise<void> {
    const { position, health, tracking, aim, build, speed } = this.player;
    const enemies = this.state.enemies.toSorted(
      (a, b) => flatGap(a.position, position) - flatGap(b.position, position),
    );
    const target = enemies.find(({ id }) => id === tracking?.id) ?? enemies[0];
    if (health === 0 || !target) return this.hold([], 120);
    if (tracking?.kind === 'sentry') return this.hold(['Tab'], 20);
    if (tracking !== null && aim.status === 'clear') {
      if (flatGap(target.position, position) < FIGHTING_RANGE_M) return this.hold(['Space'], 110);
      await this.driveToward(target.position, 60, ['Space']);
      return;
    }
    if (tracking === null) await this.look(bearing(position, target.position));
    if (tracking === null && target.seen) return this.hold(['Tab'], 20);
    if (build.kind === 'bridge' && build.refusal === null) {
      await this.hold(['KeyE'], 6);
      await this.hold([], 90);
    }
    if ((await this.driveToward(target.position, 60)) && Math.max(speed, this.player.speed) < 2) {
      await this.hold(['KeyW', 'ShiftLeft'], 120);
    }
  }
}
