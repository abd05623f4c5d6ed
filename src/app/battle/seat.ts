import { MINIMAP } from '../../content/instruments.ts';
import type { Settings } from '../../content/settings.ts';
import type { Controls } from '../../input/controls.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import type { MatchSetup } from '../../protocol/setup.ts';
import type { TeamView } from '../../protocol/view.ts';
import type { HudDisplay } from '../../ui/hud/battleHud.tsx';
import type { VoxelWorld } from '../../voxel/world.ts';
import { HudPresenter } from '../hud/hudPresenter.ts';
import { InstrumentFeeder } from '../instruments/instrumentFeeder.ts';
import type { KillCam } from '../killCam/killCam.ts';
import type { Pilot } from './pilot.ts';

export interface LocalPlayer {
  readonly tank: number;
  readonly controls: Controls;
}

/** One local player in a battle: the pilot, and what the HUD and the instruments tell that player. */
export class Seat {
  readonly hud: HudPresenter;
  readonly display: HudDisplay['seats'][number];
  private readonly instruments: InstrumentFeeder;
  private chartedTurn = -1;
  private panelsTick = -Infinity;

  /** `unsurveyed` are the cells whose changes the team has yet to learn of. */
  constructor(
    readonly pilot: Pilot,
    setup: MatchSetup,
    world: VoxelWorld,
    /** As it is shown: between two ticks. */
    public view: TeamView,
    unsurveyed: readonly number[],
    readonly killCam: KillCam,
  ) {
    this.hud = new HudPresenter(pilot, setup, view);
    this.instruments = new InstrumentFeeder(pilot, world, view, { ground: setup.map.world, cells: unsurveyed });
    this.display = {
      who: this.hud.combatants[pilot.tank],
      hud: this.hud.signals,
      instruments: this.instruments.signals,
      isInKillCam: killCam.isShowing,
    };
  }

  use({ camera, reducedFlashing }: Settings): void {
    this.pilot.controls.keepsCursor = camera === 'overhead';
    this.hud.reducedFlashing = reducedFlashing;
  }

  /** After the tick's edits. */
  hear(tick: number, events: readonly MatchEvent[]): void {
    this.pilot.hear(events);
    this.hud.hear(tick, events);
    this.instruments.hear(tick, events);
  }

  /**
   * While `isPaced`, the minimap is brought up to date only every few ticks, and players take turns. In its frame the
   * HUD's panels rest, if they are no more than a tick old.
   */
  publish(isPaced = false): void {
    const { tick } = this.view;
    const turn = Math.floor((tick + 1 + this.pilot.tank) / MINIMAP.everyTicks);
    const isMapDue = !isPaced || turn !== this.chartedTurn;
    const arePanelsDue = !isPaced || !isMapDue || tick > this.panelsTick + 1;
    this.hud.publish(this.view, arePanelsDue);
    this.instruments.publish(this.view, isMapDue);
    this.chartedTurn = turn;
    if (arePanelsDue) this.panelsTick = tick;
  }
}
