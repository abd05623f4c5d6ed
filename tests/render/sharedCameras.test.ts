import { describe, expect, it } from 'vitest';
import { addScaled, distance, UP, vec3 } from '../../src/core/vec3.ts';
import { Director } from '../../src/render/camera/director.ts';
import { joltOf } from '../../src/render/camera/jolts.ts';
import { OverheadCamera } from '../../src/render/camera/overheadCamera.ts';
import { hasLineOfSight } from '../../src/voxel/ray.ts';
import { hollow } from '../scenes/moves.ts';
import { tankView, teamView } from '../scenes/views.ts';
import { flatWorld, GROUND_M } from '../scenes/worlds.ts';

const LIVELY = { reducedMotion: false };
const tankAt = (id, x, z, y = GROUND_M) => tankView({ id, team: id, position: vec3(x, y, z) });
const shot = (tank, weapon = 'cannon') => ({ type: 'fired', tank, weapon });

function shows(camera, { position }) {
  const { x, y, inFront } = camera.project(position);
  return inFront && Math.max(Math.abs(x - 0.5), Math.abs(y - 0.5)) < 0.47;
}

describe('the overhead camera', () => {
  it.each([0.7, 16 / 9])('never loses a local tank, even across a respawn, at an aspect of %f', (aspect) => {
    const camera = new OverheadCamera(LIVELY);
    camera.setAspect(aspect);
    for (let frame = 0; frame < 300; frame++) {
      const tanks = [tankAt(0, 10 + frame / 5, 10), frame < 150 ? tankAt(1, 20, 30) : tankAt(1, 240, 250, 50)];
      camera.advance(teamView({ tanks }), [0, 1], 1 / 60);
      expect(tanks.map((tank) => shows(camera, tank))).toEqual([true, true]);
    }
  });

  it('takes in an enemy nearby, and not one far off', () => {
    const camera = new OverheadCamera(LIVELY);
    const tanks = [tankAt(0, 100, 100), tankAt(1, 100, 170), tankAt(2, 240, 100)];
    camera.advance(teamView({ tanks }), [0], 0);
    expect(tanks.map((tank) => shows(camera, tank))).toEqual([true, true, false]);
  });
});

describe('the spectator’s camera', () => {
  it('goes to the tank that is fighting, and finds an angle that sees it in a pit', () => {
    const world = hollow(flatWorld(), [55, GROUND_M - 6, 55], [73, GROUND_M, 73]);
    const fighter = tankAt(2, 64, 64, GROUND_M - 6);
    const view = teamView({ tanks: [tankAt(0, 10, 10), tankAt(1, 20, 10), fighter] });
    const director = new Director(world, LIVELY);
    director.setAspect(16 / 9);
    for (let step = 0; step < 90; step++) {
      director.feel(shot(2));
      director.advance(view, 0.5);
      expect(shows(director, fighter)).toBe(true);
      expect(hasLineOfSight(world, director.position, addScaled(fighter.position, UP, 2.6))).toBe(true);
    }
  });

  it('neither swings nor shakes with reduced motion', () => {
    const director = new Director(flatWorld(), { reducedMotion: true });
    const view = teamView({ tanks: [tankAt(0, 64, 64)] });
    director.advance(view, 0);
    const { position } = director;
    director.feel(shot(0));
    director.advance(view, 0.02);
    expect(distance(director.forDrawing().position, position)).toBeLessThan(1e-9);
  });
});

it('jolts a crew by the weight of its own shot, and not by another’s', () => {
  const felt = (event) => joltOf(event, 0, vec3(0, 0, 0));
  expect(felt(shot(0, 'railgun'))).toBeGreaterThan(felt(shot(0)));
  expect(felt(shot(0))).toBeGreaterThan(2 * felt(shot(0, 'autocannon')));
  expect(felt(shot(1))).toBe(0);
});
