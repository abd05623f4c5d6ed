import { Box3, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { AIR, FIRST_SOLID, VOXEL } from '../../src/content/palette.ts';
import { SHADOW_DETAILS } from '../../src/content/quality.ts';
import { random, randomStream } from '../../src/core/random.ts';
import { addScaled, distance, dot, normalize, subtract, vec3 } from '../../src/core/vec3.ts';
import { meshChunk } from '../../src/meshing/meshChunk.ts';
import { meshJobFor } from '../../src/meshing/meshJob.ts';
import { shineHeadlights } from '../../src/render/scenery/light/headlights.ts';
import { LightGrid, MAX_LIGHTS } from '../../src/render/scenery/light/lightGrid.ts';
import { Lights } from '../../src/render/scenery/light/lights.ts';
import { GlowingSpots } from '../../src/render/scenery/terrain/glowingSpots.ts';
import { Pieces } from '../../src/render/scenery/terrain/pieces.ts';
import { QuadPool } from '../../src/render/scenery/terrain/quadPool.ts';
import { TerrainShadow } from '../../src/render/scenery/terrain/terrainShadow.ts';
import { applyEdit } from '../../src/voxel/edit.ts';
import { tankView } from '../scenes/views.ts';
import { worldFromHeights } from '../scenes/worlds.ts';

const WHITE = { r: 1, g: 1, b: 1 };
const SIZE_M = vec3(256, 64, 256);
const boxAt = (point) => new Box3().expandByPoint(new Vector3().copy(point));

describe('the light grid', () => {
  it('lists each of 128 lights wherever it shines', () => {
    const stream = randomStream(1, 'lights');
    const anyWay = () => normalize(vec3(random(stream) - 0.5, random(stream) - 0.5, random(stream) - 0.5));
    const lights = new Lights();
    for (let index = 0; index < MAX_LIGHTS; index++) {
      const beam = index % 2 ? { direction: anyWay(), halfAngle: 0.2 + random(stream) } : undefined;
      lights.shine(
        vec3(40 + 170 * random(stream), 20, 40 + 170 * random(stream)),
        WHITE,
        5 + 30 * random(stream),
        beam,
      );
    }
    const grid = new LightGrid(SIZE_M);
    grid.show(lights.burning());
    const bits = grid.uniforms.lightGrid.value.image.data;
    const missed = lights.burning().flatMap(({ position, reachM, beam }, index) =>
      Array.from({ length: 100 }, () => addScaled(position, anyWay(), reachM * Math.sqrt(random(stream))))
        .filter(
          (point) =>
            !beam ||
            dot(subtract(point, position), beam.direction) > Math.cos(beam.halfAngle) * distance(point, position),
        )
        .filter(({ x, z }) => !((bits[4 * (64 * (z >> 2) + (x >> 2)) + (index >> 5)] >> (index & 31)) & 1)),
    );
    expect(grid.count).toBe(128);
    expect(missed).toEqual([]);
  });

  it('leaves the rest of the map unlit, and drops the faintest of too many', () => {
    const lights = new Lights();
    lights.shine(vec3(200, 20, 200), { r: 0.1, g: 0, b: 0 }, 10);
    for (let index = 0; index < MAX_LIGHTS; index++) lights.shine(vec3(50, 20, 50), WHITE, 10);
    const grid = new LightGrid(SIZE_M);
    grid.show(lights.burning());
    expect([50, 70, 200].map((at) => grid.reaches(boxAt(vec3(at, 20, at))))).toEqual([true, false, false]);
  });
});

describe('lights', () => {
  function strengthsOfFlash(isCalm) {
    const lights = Object.assign(new Lights(), { isCalm });
    lights.flash(vec3(0, 0, 0), WHITE, 10, 0.1);
    return Array.from({ length: 60 }, () => {
      lights.advance(1 / 60);
      return lights.burning()[0]?.strength ?? 0;
    });
  }

  it('flash and die away, or swell dimly where flashing is reduced', () => {
    const [usual, calm] = [strengthsOfFlash(false), strengthsOfFlash(true)];
    expect([usual[0], usual[8], calm[0], calm[59]]).toEqual([1, 0, 0, 0]);
    expect(Math.max(...calm)).toBeCloseTo(0.3);
  });

  it('shine from a glowing voxel for as long as it stands', () => {
    const world = worldFromHeights(() => 4, { size: vec3(32, 32, 32) });
    const spots = new GlowingSpots(world.palette.with(VOXEL.steel - FIRST_SOLID, { colour: 0xff0000, glow: 1 }));
    const lightsWith = (voxel) => {
      const lights = new Lights();
      applyEdit(world, { kind: 'runs', runs: [10, 10, 10, 11], voxel });
      spots.replace(0, meshChunk(meshJobFor(world, 0)));
      spots.shine(lights, [new Vector3()], 1);
      return lights.burning();
    };
    const [lamp, ...others] = lightsWith(VOXEL.steel);
    expect(distance(lamp.position, vec3(5.25, 5.25, 5.25))).toBeLessThan(0.5);
    expect([lamp.colour.r > 1, lamp.colour.b, others]).toEqual([true, 0, []]);
    expect(lightsWith(AIR)).toEqual([]);
  });

  it('shine from a tank at night and in a tunnel, but not in the open by day', () => {
    const beamsOf = (coverM, night) => {
      const lights = new Lights();
      shineHeadlights(lights, [tankView()], () => coverM, night);
      return lights.burning().filter(({ beam }) => beam).length;
    };
    expect([beamsOf(-2, 0), beamsOf(-2, 1), beamsOf(6, 0)]).toEqual([0, 1, 1]);
  });
});

describe('the terrain’s shadows', () => {
  it('follow the sun without a jump, at a tile a frame, and never redraw a map that is shown', () => {
    const pool = new QuadPool();
    const world = worldFromHeights(() => 4, { size: vec3(32, 32, 32) });
    const shadow = new TerrainShadow(world, new Pieces(world, pool), pool);
    const { uniforms } = shadow;
    const sunAt = (frame) => new Vector3(Math.cos(frame / 20_000), 1, Math.sin(frame / 20_000)).normalize();
    let target = null;
    let drawn = [];
    const renderer = {
      getRenderTarget: () => target,
      setRenderTarget: (next) => {
        target = next;
      },
      render: () => drawn.push(target.depthTexture),
    };
    // A matrix's third row points away from the sun.
    const shownBearing = () => {
      const bearing = ({ value: { elements } }) => Math.atan2(-elements[10], -elements[2]);
      const share = uniforms.newerShadowShare.value;
      return (1 - share) * bearing(uniforms.olderShadowMatrix) + share * bearing(uniforms.newerShadowMatrix);
    };
    shadow.configure(SHADOW_DETAILS.medium);
    shadow.refresh(renderer, sunAt(0), [new Vector3()]);
    for (let frame = 1; frame <= 900; frame++) {
      const before = { bearing: shownBearing(), maps: [uniforms.olderShadowMap.value, uniforms.newerShadowMap.value] };
      drawn = [];
      shadow.advance(1 / 60);
      shadow.refresh(renderer, sunAt(frame), [new Vector3()]);
      expect(drawn.length).toBeLessThanOrEqual(1);
      expect(before.maps.includes(drawn[0])).toBe(false);
      expect(Math.abs(shownBearing() - before.bearing)).toBeLessThan(2 / 20_000);
    }
    expect(shownBearing() * 20_000).toBeGreaterThan(900 - 360);
  });
});
