import { HISTORY } from '../content/editing.ts';
import type { Chunk } from '../voxel/chunk.ts';

/** What a step replaced. Applying it swaps it with what is there, so the same record serves to undo and to redo. */
export interface Step<Settings> {
  readonly label: string;
  settings: Settings;
  /** By index. They share their voxels with whatever else holds them. */
  readonly chunks: Map<number, Chunk>;
  bytes: number;
}

/** The steps that can be undone and redone, within a bound on their memory. */
export class History<Settings> {
  readonly done: Step<Settings>[] = [];
  readonly undone: Step<Settings>[] = [];

  constructor(private readonly limits: Readonly<Record<keyof typeof HISTORY, number>> = HISTORY) {}

  get bytes(): number {
    return [...this.done, ...this.undone].reduce((sum, step) => sum + step.bytes, 0);
  }

  /** The newest step is always kept, however large. */
  push(step: Step<Settings>): void {
    const { done, limits } = this;
    this.undone.length = 0;
    done.push(step);
    let { bytes } = this;
    const allowedBytes = (): number => (done.length > limits.leastSteps ? limits.mostBytes : limits.hardBytes);
    while (done.length > limits.mostSteps || (done.length > 1 && bytes > allowedBytes())) {
      bytes -= done[0].bytes;
      done.shift();
    }
  }
}
