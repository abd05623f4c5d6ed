import { WATCHING } from '../../content/controls.ts';
import type { MatchClient } from '../matchClient.ts';

/** Whether a match stands still, runs on its own clock, or is stepped as fast as it will go. */
export class Pace {
  private state: 'paused' | 'running' | 'hurried' = 'paused';
  private isStepping = false;

  constructor(
    private readonly client: Pick<MatchClient, 'run' | 'pause' | 'step'>,
    private readonly onError: (error: Error) => void,
  ) {}

  get isHurried(): boolean {
    return this.state === 'hurried';
  }

  run(): void {
    this.state = 'running';
    this.client.run();
  }

  pause(): void {
    this.state = 'paused';
    this.client.pause();
  }

  /** Call every frame. */
  hurry(isWanted: boolean): void {
    if (this.isHurried && !isWanted) this.run();
    if (!isWanted || this.isStepping || this.state === 'paused') return;
    this.client.pause();
    this.state = 'hurried';
    this.isStepping = true;
    this.client.step(WATCHING.hurriedTicks).then(() => {
      this.isStepping = false;
    }, this.onError);
  }
}
