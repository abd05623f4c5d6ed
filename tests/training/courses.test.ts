import { describe, expect, it } from 'vitest';
import { BUNKER_AT } from '../../src/app/training/deeds.ts';
import { CAST, RANGE_LEVEL_M } from '../../src/content/training.ts';
import { ticks } from '../../src/content/units.ts';
import { DEGREE } from '../../src/core/angle.ts';
import { flatDistance } from '../../src/core/vec3.ts';
import { block } from '../scenes/moves.ts';
import { onCourse } from './course.ts';

const [LEVEL, DOWN] = [{ pitch: -5 * DEGREE }, { pitch: -30 * DEGREE }];
const DRILL = ['dig', 'forward'];
const TO_DIG = { until: /Look down, and dig/ };

/** The prompts lead on to the kill, within three minutes of the start. */
function expectTriumph(scene, pace = {}) {
  scene.follow(pace);
  expect(scene.tutor.deeds.hasUndermined, scene.said.join(' | ')).toBe(true);
  expect(scene.tutor.endTick).toBeLessThan(ticks(180));
  scene.match.dispose();
}

/** The prompts lead over the gorge, from where the other tests go on. */
function expectCrossing(scene) {
  scene.follow({ ...TO_DIG, limitS: 60 });
  expect(scene.prompt().text, scene.said.join(' | ')).toMatch(TO_DIG.until);
  scene.match.dispose();
}

describe('the first sortie', () => {
  it('takes a slow reader to a shot, a bridge and a kill from below, under feeble fire from a recruit that stays put', async () => {
    const scene = await onCourse('debut');
    const pace = { lateS: 1, readingS: 4 };
    scene.follow({ ...pace, ...TO_DIG });
    const recruit = scene.match.state.crews[CAST.recruit].tank;
    expect(flatDistance(recruit.position, BUNKER_AT)).toBeLessThan(1);
    expect(recruit.health).toBe(100);
    const shots = scene.events.filter(({ type, tank }) => type === 'fired' && tank === CAST.recruit).length;
    expect(shots).toBeGreaterThan(0);
    expect(shots).toBeLessThanOrEqual(1 + scene.match.tick / ticks(5));
    expectTriumph(scene, pace);
    expect(scene.said).toEqual(expect.arrayContaining(['Concrete shrugs off shells', 'A fine bridge!', 'From below!']));
    expect(scene.events.filter(({ type }) => type === 'killed')).toMatchObject([{ victim: 1, cause: 'charge' }]);
  });

  it('words its prompts for the device in use', async () => {
    const { controls, hold, prompt, match } = await onCourse('debut');
    expect(prompt()).toMatchObject({ controls: ['aim', 'fire'], aside: undefined });
    controls.device = 'touch';
    hold(0.1);
    expect(prompt().aside).toBe('drag from Fire, and let go');
    match.dispose();
  });

  it('winches a tank out of the gorge', async () => {
    const scene = await onCourse('debut');
    scene.hold(3, ['forward']);
    scene.hold(4);
    expect(scene.said).toContain('Winched out');
    expect(scene.pilot.lastAlive.position.y).toBeCloseTo(RANGE_LEVEL_M, 0);
    expectCrossing(scene);
  });

  it('sends more earth to a pupil who has none', async () => {
    const scene = await onCourse('debut');
    scene.follow({ until: /Bridge the gorge/ });
    scene.match.state.crews[CAST.pupil].tank.stock = 0;
    expectCrossing(scene);
    expect(scene.said).toContain('More earth is on its way');
  });

  it('notices a wrecked bridge', async () => {
    const scene = await onCourse('debut');
    scene.follow({ until: /Drive across/ });
    scene.match.stageEdit({ kind: 'carve', volume: block([55, 22, 63], [73, 30, 69]), resistanceM: 0 });
    scene.hold(3);
    expect(scene.prompt().text).toMatch(/broken/);
    expectCrossing(scene);
  });

  it('takes a bridge before a shot', async () => {
    const scene = await onCourse('debut');
    scene.hold(0.2, ['build']);
    scene.hold(2.5);
    scene.hold(4.5, ['forward']);
    expect(scene.tutor.progress.value.lessons.map(({ state }) => state)).toEqual(['done', 'done', 'now']);
    expectCrossing(scene);
  });

  it('levels the drill for a pupil who keeps looking down', async () => {
    const scene = await onCourse('debut');
    scene.follow(TO_DIG);
    scene.look(DOWN);
    scene.hold(6, DRILL);
    expect(RANGE_LEVEL_M - scene.pilot.lastAlive.position.y).toBeLessThan(9);
    expectTriumph(scene);
  });

  it('sends back a pupil who has driven up to the wall', async () => {
    const scene = await onCourse('debut');
    scene.follow(TO_DIG);
    scene.hold(5, ['forward']);
    expect(scene.prompt().controls).toEqual(['reverse']);
    expectTriumph(scene);
  });

  it('leads back from a tunnel that is too shallow', async () => {
    const scene = await onCourse('debut');
    scene.follow(TO_DIG);
    scene.look(DOWN);
    scene.hold(1.4, DRILL);
    scene.look(LEVEL);
    for (let tries = 0; tries < 30 && !/shallow/.test(scene.prompt().text); tries++) scene.hold(0.3, DRILL);
    expect(scene.prompt().text).toMatch(/Too shallow/);
    expectTriumph(scene);
  });

  it('sends back a pupil who has dug past it', async () => {
    const scene = await onCourse('debut');
    scene.follow({ until: /Take the charge/ });
    scene.hold(3.5, DRILL);
    expect(scene.prompt().text).toMatch(/passed it/);
    expectTriumph(scene);
  });

  it('gives a new tank to a pupil who sits on the charge', async () => {
    const scene = await onCourse('debut');
    scene.follow(TO_DIG);
    scene.controls.chooseSlot(1);
    scene.look(DOWN);
    scene.hold(0.5);
    scene.hold(0.2, ['fire']);
    scene.hold(2);
    scene.match.state.crews[CAST.pupil].tank.health = 1;
    scene.hold(0.2, ['fire']);
    scene.hold(3);
    expect(scene.said).toContain('Here’s a fresh tank');
    expectCrossing(scene);
  });

  it('relieves a recruit that is shot through its slit', async () => {
    const scene = await onCourse('debut');
    scene.follow(TO_DIG);
    const recruit = scene.match.state.crews[CAST.recruit];
    scene.look({ pitch: -4 * DEGREE });
    scene.hold(1, ['nextTarget']);
    for (let shots = 0; shots < 12 && recruit.deaths === 0; shots++) scene.hold(1.8, ['fire']);
    expect(recruit.deaths).toBe(1);
    expect(scene.tutor.endTick).toBeNull();
    expectTriumph(scene);
    expect(scene.said).toContain('Good shooting! But another moves in');
  });
});

describe('the training', () => {
  it('has its targets hit in the front, in the side and over cover', async () => {
    const scene = await onCourse('training');
    scene.follow({ until: /lance/, limitS: 60 });
    expect(scene.tutor.deeds.hits).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ tank: CAST.frontTarget, facing: 'front' }),
        expect.objectContaining({ tank: CAST.sideTarget, facing: 'side', isKill: true }),
        expect.objectContaining({ tank: CAST.coveredTarget, cause: 'mortar' }),
      ]),
    );
    scene.match.dispose();
  });

  it('leads up from a tunnel that is too deep', async () => {
    const scene = await onCourse('training');
    for (let lesson = 0; lesson < 4; lesson++) scene.tutor.skipLesson();
    scene.follow(TO_DIG);
    expect(scene.tutor.progress.value.lessons[0].state).toBe('skipped');
    scene.look(DOWN);
    for (let tries = 0; tries < 30 && !/Too deep/.test(scene.prompt().text); tries++) scene.hold(0.3, DRILL);
    expect(scene.prompt().text).toMatch(/Too deep/);
    expectTriumph(scene);
  });
});
