import { type BufferGeometry, Color, Group, type Matrix4, MeshDepthMaterial, type PerspectiveCamera } from 'three';
import { MAX_BOTS } from '../../content/modes.ts';
import { TRACKS } from '../../content/tankShape.ts';
import { teamColour } from '../../content/teams.ts';
import { smoothstep } from '../../core/scalar.ts';
import { distance } from '../../core/vec3.ts';
import { tankCentre } from '../../rules/tankGeometry.ts';
import { viewTestFor } from '../viewFrustum.ts';
import { placeBody, placeRunningGear } from './assembly.ts';
import { PartBatch } from './partBatch.ts';
import type { TankFigure } from './tankFigure.ts';
import { tankMaterial } from './tankMaterial.ts';
import { type CoarsePart, coarseGeometries, fineGeometries, type Part } from './tankParts.ts';
import { LINKS_PER_TRACK } from './trackPath.ts';

/** The nearest few within this distance get the fine model. */
const FINE_RANGE_M = 60;
const MAX_FINE_FIGURES = 4;
/** Every tank, and two wrecks of each. */
const MAX_FIGURES = 3 * (MAX_BOTS + 1);
/** A tank out of view may still throw its shadow into it from this near. */
const SHADOW_RANGE_M = 40;
/** With its barrel and its augers out. */
const FIGURE_RADIUS_M = 7;
/** A tank fades as the camera comes from the first distance to the second. */
const NEAR_FADE_M = [4.6, 2.4] as const;
const MOST_FADE = 0.75;
/** The player's own tank is see-through within this of the crosshair's line. */
const PEEPHOLE_M = 0.55;

const COPIES: Record<Part, number> = {
  hull: 1,
  turret: 1,
  gun: 1,
  mortar: 1,
  auger: 2,
  wheel: 2 * (TRACKS.wheelZ.length + 2),
  link: 2 * LINKS_PER_TRACK,
};

/** Draws tanks and wrecks, in a number of draws that does not grow with theirs. */
export class TankMeshes {
  readonly object = new Group();
  private readonly timeS = { value: 0 };
  private readonly material = tankMaterial(this.timeS);
  /** three's own would outlive the battle. */
  private readonly shadowMaterial = new MeshDepthMaterial();
  private readonly fine = this.batchesOf(fineGeometries(), MAX_FINE_FIGURES);
  private readonly coarse = this.batchesOf(coarseGeometries(), MAX_FIGURES, this.shadowMaterial);
  private readonly batches = [...Object.values(this.fine), ...Object.values(this.coarse)];
  private readonly colour = new Color();

  /** `own` is the tank that the camera follows. */
  update(figures: readonly TankFigure[], own: TankFigure | undefined, camera: PerspectiveCamera, timeS: number): void {
    this.timeS.value = timeS;
    const isInView = viewTestFor(camera);
    const nearestFirst = figures
      .map((figure) => ({ figure, rangeM: distance(tankCentre(figure.pose), camera.position) }))
      .sort((a, b) => a.rangeM - b.rangeM)
      .slice(0, MAX_FIGURES);

    for (const batch of this.batches) batch.clear();
    const shadowsOnly: TankFigure[] = [];
    let fineCount = 0;
    for (const { figure, rangeM } of nearestFirst) {
      const vectors = this.vectorsOf(figure, figure === own, rangeM);
      if (!isInView(figure.pose.position, FIGURE_RADIUS_M)) {
        if (rangeM < SHADOW_RANGE_M) shadowsOnly.push(figure);
      } else if (rangeM < FINE_RANGE_M && fineCount++ < MAX_FINE_FIGURES) {
        const place = (part: Part, matrix: Matrix4): void => this.fine[part].add(matrix, vectors);
        placeBody(figure, place);
        placeRunningGear(figure, place);
        shadowsOnly.push(figure);
      } else {
        this.addCoarse(figure, vectors);
      }
    }
    for (const batch of this.batches) batch.endVisible();
    for (const figure of shadowsOnly) if (figure.vanished < 0.5) this.addCoarse(figure, []);
    for (const batch of this.batches) batch.upload();
  }

  dispose(): void {
    for (const batch of this.batches) batch.dispose();
    this.material.dispose();
    this.shadowMaterial.dispose();
  }

  private addCoarse(figure: TankFigure, vectors: readonly number[]): void {
    placeBody(figure, (part: CoarsePart, matrix) => {
      if (part !== 'auger' || figure.augerOut > 0) this.coarse[part].add(matrix, vectors);
    });
  }

  /** In the order of the material's INSTANCE_VECTORS. */
  private vectorsOf(figure: TankFigure, isOwn: boolean, rangeM: number): number[] {
    const { r, g, b } = this.colour.set(teamColour(figure.team ?? 0));
    const livery = [r, g, b, figure.pose.position.y];
    const condition = [figure.flash, figure.shield, figure.charred, figure.embers];
    const seeThrough = MOST_FADE * smoothstep(...NEAR_FADE_M, rangeM);
    const presence = [figure.vanished, seeThrough, isOwn ? PEEPHOLE_M / Math.max(1, rangeM) : 0, 0];
    return [...livery, ...condition, ...presence];
  }

  private batchesOf<Name extends Part>(
    geometries: Record<Name, BufferGeometry>,
    maxFigures: number,
    shadowMaterial?: MeshDepthMaterial,
  ): Record<Name, PartBatch> {
    const batches = {} as Record<Name, PartBatch>;
    for (const part of Object.keys(geometries) as Name[]) {
      batches[part] = new PartBatch(geometries[part], this.material, maxFigures * COPIES[part], shadowMaterial);
      this.object.add(batches[part].mesh);
    }
    return batches;
  }
}
