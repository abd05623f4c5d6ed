import { cellAt, type Grid, gridOf, valueBetweenCells } from '../grid.ts';

const RELAXATIONS = 8;

/**
 * Stretches a skin over each patch of NaN, from its rim. The grid is filled at half its size first, and that is eased
 * into place, so a wide void costs no more than a narrow one. A grid that is all void becomes 0.
 */
export function fillVoids(grid: Grid): void {
  const { width, height, values } = grid;
  const voids: number[] = [];
  for (let cell = 0; cell < values.length; cell++) if (Number.isNaN(values[cell])) voids.push(cell);
  if (voids.length === values.length) values.fill(0);
  if (voids.length === 0 || voids.length === values.length) return;
  const half = gridOf(Math.ceil(width / 2), Math.ceil(height / 2), (x, y) => {
    let [sum, known] = [0, 0];
    for (let corner = 0; corner < 4; corner++) {
      const value = cellAt(grid, 2 * x + (corner & 1), 2 * y + (corner >> 1));
      if (Number.isNaN(value)) continue;
      sum += value;
      known++;
    }
    return sum / known;
  });
  fillVoids(half);
  for (const cell of voids)
    values[cell] = valueBetweenCells(half, (cell % width) / 2 - 0.25, Math.floor(cell / width) / 2 - 0.25);
  for (let pass = 0; pass < RELAXATIONS; pass++) {
    for (const cell of voids) {
      const x = cell % width;
      const y = (cell - x) / width;
      values[cell] =
        (cellAt(grid, x - 1, y) + cellAt(grid, x + 1, y) + cellAt(grid, x, y - 1) + cellAt(grid, x, y + 1)) / 4;
    }
  }
}
