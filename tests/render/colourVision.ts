import { Color } from 'three';

/** On linear RGB, by rows: Machado, Oliveira and Fernandes (2009), at full severity. */
const VISIONS = {
  typical: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protan: [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998],
  deutan: [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881],
  tritan: [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039],
};
const TO_CONES = [0.412221, 0.536333, 0.051446, 0.211903, 0.6807, 0.107397, 0.088302, 0.281719, 0.629979];
const TO_OKLAB = [0.210454, 0.793618, -0.004072, 1.977998, -2.428592, 0.450594, 0.025904, 0.782772, -0.808676];

const through = (rows, [a, b, c]) => [0, 3, 6].map((at) => rows[at] * a + rows[at + 1] * b + rows[at + 2] * c);

/** In Oklab. */
function seenAs(hex, vision) {
  const seen = through(vision, new Color(hex).toArray()).map((light) => Math.min(1, Math.max(0, light)));
  return through(TO_OKLAB, through(TO_CONES, seen).map(Math.cbrt));
}

/** The distance in Oklab for the vision that does worst. About 0.02 can just be noticed. */
export function leastContrast(first, second) {
  return Math.min(
    ...Object.values(VISIONS).map((vision) => {
      const other = seenAs(second, vision);
      return Math.hypot(...seenAs(first, vision).map((value, axis) => value - other[axis]));
    }),
  );
}
