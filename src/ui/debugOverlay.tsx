import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { TICK_S } from '../content/units.ts';
import { distance } from '../core/vec3.ts';
import { DEBUG_LAYER_KEYS, type DebugLayer } from '../input/bindings.ts';
import { keyLabel } from '../input/keyLabels.ts';
import type { BotDebug } from '../protocol/frame.ts';
import type { DebugLayers, DebugReport } from './debugReport.ts';

const MAX_BOT_ROWS = 8;
const SHOWN_SWITCHES = 3;

interface Props {
  readonly report: ReadonlySignal<DebugReport | null>;
  readonly layers: ReadonlySignal<DebugLayers>;
  readonly onToggle: (layer: DebugLayer) => void;
}

function figures(report: DebugReport): [string, string][] {
  const count = (value: number): string => value.toLocaleString('en');
  return [
    ['Frame', `${report.framesPerS.toFixed(0)} a second, ${report.frameWorkMs.toFixed(1)} ms of script`],
    ['Tick', `${report.tick}, ${report.tickMs.toFixed(2)} ms, shown ${report.lagTicks.toFixed(1)} behind`],
    ['Draws', `${report.drawCalls}, ${count(report.triangles)} triangles`],
    ['Chunks', `${report.visibleChunks} of ${report.chunks}, ${count(report.quads)} quads, ${report.pending} to mesh`],
    ['Colliders', count(report.colliderCount)],
    ['Navmesh', `${report.navTileCount} tiles`],
    ['Terrain', `hash ${report.terrainHash}`],
  ];
}

/** The states in the running, heaviest first. */
function heaviest(weights: Readonly<Record<string, number>>, current: string): [string, number][] {
  return Object.entries(weights)
    .filter(([state, weight]) => weight > 0 || state === current)
    .sort(([, a], [, b]) => b - a);
}

/** Its route's length, and its latest switches with the seconds since each. */
function history({ route, switches }: BotDebug, tick: number): string {
  const routeM = route.slice(1).reduce((sum, point, index) => sum + distance(point, route[index]), 0);
  const latest = switches
    .slice(-SHOWN_SWITCHES)
    .map((change) => `${change.state} ${Math.round((tick - change.tick) * TICK_S)} s`);
  const routeText = routeM > 0 ? `route ${routeM.toFixed(0)} m · ` : '';
  const switchesText = latest.length > 0 ? `${latest.reverse().join(' ← ')} ago` : '';
  return routeText + switchesText;
}

export function DebugOverlay({ report: current, layers, onToggle }: Props): JSX.Element | null {
  const report = current.value;
  if (!report) return null;
  return (
    <aside class="debug" aria-label="Debug overlay">
      <table>
        <tbody>
          {figures(report).map(([name, text]) => (
            <tr key={name}>
              <th>{name}</th>
              <td>{text}</td>
            </tr>
          ))}
          {report.bots.slice(0, MAX_BOT_ROWS).map((bot) => (
            <tr key={bot.tank} class="bot">
              <th>
                {bot.name}
                <small>{bot.nature}</small>
              </th>
              <td>
                {!(bot.state in bot.weights) && <span class="weight current">{bot.state}</span>}
                {heaviest(bot.weights, bot.state).map(([state, weight]) => (
                  <span key={state} class={state === bot.state ? 'weight current' : 'weight'}>
                    {state} {weight.toFixed(2)}
                  </span>
                ))}
                <small>{history(bot, report.tick)}</small>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {/* Each has its key, and must not take the focus from a menu. */}
      {(Object.keys(DEBUG_LAYER_KEYS) as DebugLayer[]).map((layer) => (
        <button
          key={layer}
          type="button"
          tabIndex={-1}
          aria-pressed={layers.value[layer]}
          onClick={() => onToggle(layer)}
        >
          <kbd>{keyLabel(DEBUG_LAYER_KEYS[layer])}</kbd> {layer}
        </button>
      ))}
    </aside>
  );
}
