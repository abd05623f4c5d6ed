import { WEAPONS } from '../../src/content/weapons.ts';
import {
  addScaled,
  direction,
  dot,
  leftOf,
  mix,
  pitchOf,
  subtract,
  UP,
  type Vec3,
  vec3,
  yawOf,
} from '../../src/core/vec3.ts';
import { type Driver, flatGap } from '../../tests/browser/driver.ts';
import { inGallery, type Visit } from './visit.ts';

const TRIES = 40;
/** About where the chase camera is, from its tank. */
const CAMERA = { backM: 13, upM: 7 };

async function repeatUntil(what: string, isDone: () => boolean | Promise<boolean>, act: () => Promise<unknown>) {
  for (let tries = 0; !(await isDone()); tries++) {
    if (tries === TRIES) throw new Error(`The player never got ${what}.`);
    await act();
  }
}

/** Moves the crosshair by its error, a few times over. */
async function aimAt(driver: Driver, place: Vec3): Promise<void> {
  for (let tries = 0; tries < 4; tries++) {
    const { position, look, aim } = driver.player;
    const eye = addScaled(addScaled(vec3(...position), direction(look.yaw), -CAMERA.backM), UP, CAMERA.upM);
    const [wanted, seen] = [place, vec3(...aim.point)].map((point) => subtract(point, eye));
    await driver.look(look.yaw + yawOf(wanted) - yawOf(seen), look.pitch + pitchOf(wanted) - pitchOf(seen));
    await driver.hold([], 30);
  }
}

/** Bridges the gap ahead of the start, and drives out onto the deck. */
async function layBridge(visit: Visit) {
  const driver = await visit.driver('mouse');
  const driveUntil = (what: string, key: string, isThere: () => boolean) =>
    repeatUntil(what, isThere, () => driver.hold([key], 12)).then(() => driver.hold([], 45));
  await driveUntil('to the gap', 'KeyW', () => driver.player.build.kind === 'bridge');
  const [near, far] = [vec3(...driver.player.build.from), vec3(...driver.player.build.to)];
  const acrossYaw = yawOf(subtract(far, near));
  const outM = () => dot(subtract(vec3(...driver.player.position), near), direction(acrossYaw));
  await driver.hold(['KeyE'], 6);
  await driver.hold([], 270);
  await driveUntil('onto the deck', 'KeyW', () => outM() > 6);
  return {
    driver,
    near,
    far,
    backOff: () => driveUntil('off the deck', 'KeyS', () => outM() < -9),
    /** `around` turns left from straight across. */
    offset: (place: Vec3, around: number, awayM: number, upM: number) =>
      addScaled(addScaled(place, direction(acrossYaw + around), awayM), UP, upM),
  };
}

/** The tank is right of the middle, clear of the menu. */
export async function shootTitle(visit: Visit): Promise<void> {
  const { driver, far, offset } = await layBridge(visit);
  await aimAt(driver, offset(far, 0.7, 16, 0));
  await driver.hold(['Space'], 3);
  await driver.hold([], 21);
  const eye = offset(vec3(...driver.player.position), -2.2, 25, 7.5);
  await visit.draw('title', { eye, target: offset(eye, 1.08, 30, -3), fovDegrees: 46 }, [
    { path: 'assets/title.webp' },
  ]);
}

/** Cuts a deck loose with a charge at each end. */
export async function shootBridge(visit: Visit): Promise<void> {
  const { driver, near, far, backOff, offset } = await layBridge(visit);
  await driver.hold(['Digit3'], 30);
  const isFalling = async () => (await visit.skip(0)).pieces.length > 0;
  for (const end of [0.88, 0.1]) {
    await aimAt(driver, mix(near, far, end));
    await driver.hold(['Space'], 6);
    await backOff();
    await driver.hold([], 90);
    await driver.hold(['Space'], 6);
    for (let ticks = 0; ticks < WEAPONS.charge.reloadTicks && !(await isFalling()); ticks += 12)
      await driver.hold([], 12);
    if (await isFalling()) break;
  }
  if (!(await isFalling())) throw new Error('The bridge never fell.');
  await visit.skip(42);
  const middle = addScaled(mix(near, far, 0.35), UP, -1);
  const camera = { eye: offset(middle, -1.3, 38, 10), target: middle, fovDegrees: 42 };
  await visit.draw('bridge', camera, [inGallery('bridge')]);
}

/** Follows the HUD's hints to a sentry, from below. */
export async function shootTunnel(visit: Visit): Promise<void> {
  const driver = await visit.driver('keyboard');
  const gapM = ({ position }: { position: readonly number[] }) => flatGap(position, driver.player.position);
  const [sentry] = driver.state.sentries.toSorted((a, b) => gapM(a) - gapM(b));
  const drill = ['ShiftLeft', 'KeyW'];
  const holdUntil = (hint: string, keys: string[]) =>
    repeatUntil(
      `the hint ${hint}`,
      async () => (await visit.page.locator(`.hint[data-kind=${hint}]`).count()) > 0,
      () => driver.hold(keys, 30),
    );
  await repeatUntil(
    'near a sentry',
    () => gapM(sentry) < 46,
    () => driver.driveToward(sentry.position, 40),
  );
  await driver.hold([...drill, 'ArrowDown'], 120);
  await holdUntil('levelOut', drill);
  await driver.hold([...drill, 'ArrowUp'], 180);
  await holdUntil('takeCharge', drill);
  await driver.hold([...drill, 'Digit3'], 45);
  const [tank, ahead] = [vec3(...driver.player.position), direction(driver.player.heading)];
  const eye = addScaled(addScaled(addScaled(tank, ahead, -10.5), leftOf(ahead), 1.9), UP, 3.4);
  await visit.draw('tunnel', { eye, target: addScaled(tank, UP, 2), fovDegrees: 50 }, [inGallery('tunnel')]);
  await driver.hold(['ArrowUp'], 24);
  await driver.hold(['Space'], 30);
  await holdUntil('setOff', ['KeyS']);
  await visit.drawWithHud('undermining');
}

/** The player's own fight, at the moment that a shot strikes home. */
export async function shootBattle(visit: Visit): Promise<void> {
  const driver = await visit.driver('mouse');
  for (let tries = 0; tries < 5 * TRIES; tries++) {
    const { tracking, aim, position, health } = driver.player;
    const foe = () => driver.state.enemies.find(({ id }) => id === tracking?.id);
    const before = foe();
    if (health > 0 && before && aim.status === 'clear' && flatGap(before.position, position) < 50) {
      for (let waits = 0; waits < TRIES && foe()?.health >= before.health; waits++) await driver.hold(['Space'], 6);
      if (foe()?.health < before.health && driver.player.health > 0) return visit.drawWithHud('battle');
    } else await driver.fightOn();
  }
  throw new Error('The player never hit an enemy nearby.');
}
