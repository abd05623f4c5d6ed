import { Color } from 'three';
import { GLOWS } from '../../content/fixtureLooks.ts';
import { teamColour } from '../../content/teams.ts';
import { addScaled, UP, type Vec3 } from '../../core/vec3.ts';
import type { TeamView } from '../../protocol/view.ts';
import { crateColour, jewelCentre } from '../fixtures/addObjectives.ts';
import type { Lights } from '../scenery/light/lights.ts';

/** Lights the ground round each model that glows. */
export function shineGlows(lights: Lights, view: TeamView): void {
  const shine = (glow: keyof typeof GLOWS, foot: Vec3, hex: number): void => {
    const { strength, reachM, heightM } = GLOWS[glow];
    const colour = new Color(hex);
    // A dark team's light is as bright as a pale one's.
    colour.multiplyScalar(strength / Math.max(colour.r, colour.g, colour.b));
    lights.shine(addScaled(foot, UP, heightM), colour, reachM);
  };
  for (const { position, team } of view.cores) shine('core', position, teamColour(team));
  for (const jewel of view.jewels) shine('jewel', jewelCentre(jewel, view), teamColour(jewel.team));
  for (const crate of view.crates) shine('crate', crate.position, crateColour(crate));
  for (const { loadout, position, team } of view.tanks) {
    if (loadout.drive === 'hover') shine('cushion', position, teamColour(team));
  }
  for (const { kind, position, team } of view.devices) {
    if (kind === 'teleport') shine('teleport', position, teamColour(team));
  }
}
