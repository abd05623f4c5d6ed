import { SENTRY_COLOUR, teamColour } from '../../content/teams.ts';
import { smoothstep } from '../../core/scalar.ts';
import { tankCentre } from '../../rules/tankGeometry.ts';
import { placeEmplacement } from '../fixtures/emplacements.ts';
import type { ModelLook } from '../models/modelLook.ts';
import type { ModelScene } from '../models/modelScene.ts';
import { addTank } from './assembly.ts';
import type { TankFigure } from './tankFigure.ts';

/** The nearest few within this distance get the fine model. */
const FINE_RANGE_M = 55;
const MAX_FINE_FIGURES = 6;
/** With its barrel and its drills out; and with its turret flown. */
const RADIUS_M = { whole: 7, wreck: 16 };
/** A tank fades as the camera comes from the first distance to the second. */
const NEAR_FADE_M = [4.6, 2.4] as const;
const MOST_FADE = 0.75;
/** The player's own tank is see-through within this of the crosshair's line. */
const PEEPHOLE_M = 0.55;

function lookOf(figure: TankFigure, isOwn: boolean, rangeM: number): ModelLook {
  const { team, flash, shield, charred, embers, vanished, wear, energy } = figure;
  return {
    colour: team === null ? SENTRY_COLOUR : teamColour(team),
    groundM: figure.pose.position.y - (figure.loadout ? 0 : 0.6),
    seeThrough: MOST_FADE * smoothstep(...NEAR_FADE_M, rangeM),
    peephole: isOwn ? PEEPHOLE_M / Math.max(1, rangeM) : 0,
    energy: figure.loadout ? energy : 1 - wear,
    flash,
    shield,
    charred,
    embers,
    vanished,
    wear,
  };
}

/** Tanks, sentries, cores and their wrecks, nearest first. `own` is the tank that the camera follows. */
export function addFigures(scene: ModelScene, figures: readonly TankFigure[], own: TankFigure | undefined): void {
  const nearestFirst = figures
    .map((figure) => ({ figure, rangeM: scene.rangeM(tankCentre(figure.pose)) }))
    .sort((a, b) => a.rangeM - b.rangeM);
  let fineCount = 0;
  for (const { figure, rangeM } of nearestFirst) {
    const { position } = figure.pose;
    const isSeen = scene.isInView(position, figure.looseTurret ? RADIUS_M.wreck : RADIUS_M.whole);
    const shadow = figure.vanished < 0.5 && scene.castsShadow(position, isSeen) ? 'coarse' : null;
    if (!isSeen && !shadow) continue;
    const isFine = isSeen && rangeM < FINE_RANGE_M && fineCount++ < MAX_FINE_FIGURES;
    const seen = isSeen ? (isFine ? 'fine' : 'coarse') : null;
    const look = lookOf(figure, figure === own, rangeM);
    if (figure.loadout) addTank(scene.pool, figure, figure.loadout, { look, seen, shadow });
    else placeEmplacement(figure, (model, matrix) => scene.pool.add(model, matrix, look, seen, shadow));
  }
}
