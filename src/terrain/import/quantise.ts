const SHIFTS = [16, 8, 0];
/** The eye tells greens apart best, and blues worst. */
const WEIGHTS = [3, 4, 2];

interface Box {
  readonly colours: number[];
  readonly mean: number;
  /** The channel along which it errs most, and by how much in all. */
  readonly shift: number;
  readonly error: number;
}

/**
 * At most `most` colours that stand for those counted, and the one that stands for each. They are exact if they are few
 * enough. The box of colours that errs most is cut at its mean, again and again.
 */
export function quantise(
  counts: ReadonlyMap<number, number>,
  most: number,
): { colours: number[]; indexOf: Map<number, number> } {
  const boxOf = (colours: number[]): Box => {
    const total = colours.reduce((sum, colour) => sum + (counts.get(colour) ?? 0), 0);
    let [mean, widest, error] = [0, 0, 0];
    SHIFTS.forEach((shift, channel) => {
      let [sum, squares] = [0, 0];
      for (const colour of colours) {
        const [level, count] = [(colour >> shift) & 0xff, counts.get(colour) ?? 0];
        sum += level * count;
        squares += level * level * count;
      }
      mean |= Math.round(sum / total) << shift;
      const spread = colours.length > 1 ? WEIGHTS[channel] * (squares - (sum / total) * sum) : 0;
      if (spread > error) [widest, error] = [shift, spread];
    });
    return { colours, mean, shift: widest, error };
  };
  const boxes = counts.size > 0 ? [boxOf([...counts.keys()])] : [];
  while (boxes.length < Math.min(most, counts.size)) {
    const worst = boxes.reduce((a, b) => (b.error > a.error ? b : a));
    const levelOf = (colour: number): number => (colour >> worst.shift) & 0xff;
    const highest = worst.colours.reduce((level, colour) => Math.max(level, levelOf(colour)), 0);
    const cut = Math.min(levelOf(worst.mean), highest - 1);
    const halves = [true, false].map((isLow) => worst.colours.filter((colour) => levelOf(colour) <= cut === isLow));
    boxes.splice(boxes.indexOf(worst), 1, ...halves.map(boxOf));
  }
  return {
    colours: boxes.map(({ mean }) => mean),
    indexOf: new Map(boxes.flatMap(({ colours }, index) => colours.map((colour) => [colour, index] as const))),
  };
}
