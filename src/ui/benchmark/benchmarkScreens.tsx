import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Spread } from '../../core/percentile.ts';
import { Menu } from '../menu/menu.tsx';
import { MenuButton } from '../menu/menuButton.tsx';
import { Notice } from '../menu/menuPage.tsx';
import '../styles/benchmark.css';
import {
  type BenchmarkResult,
  factsOf,
  framesPerS,
  resultText,
  SPREAD_NAMES,
  SPREAD_PARTS,
} from './benchmarkResult.ts';

/** Over the battle. It changes only once a second, so that it adds nothing to what is timed. */
export function BenchmarkProgress({ leftS, onCancel }: { leftS: number; onCancel: () => void }): JSX.Element {
  return (
    <Menu kind="benchmarking" label="Benchmark" onBack={onCancel}>
      {/* It takes the first focus from Cancel, which a second Enter would press. */}
      <div class="primary" tabIndex={-1}>
        <h1 class="caption">Benchmark</h1>
        <b role="timer">{leftS} s</b>
        <MenuButton icon="close" sound="back" onPress={onCancel}>
          Cancel
        </MenuButton>
      </div>
    </Menu>
  );
}

function SpreadRow({ name, spread }: { name: string; spread: Spread }): JSX.Element {
  return (
    <tr>
      <th scope="row">{name}</th>
      {SPREAD_PARTS.map((part) => (
        <td key={part}>{spread[part].toFixed(1)}</td>
      ))}
    </tr>
  );
}

interface Props {
  readonly result: BenchmarkResult;
  readonly onAgain: () => void;
  readonly onBack: () => void;
}

export function BenchmarkResults({ result, onAgain, onBack }: Props): JSX.Element {
  const [copying, setCopying] = useState<'untried' | 'done' | 'refused'>('untried');
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(resultText(result));
      setCopying('done');
    } catch {
      // A page from a server on the home network has no clipboard, since it isn't served securely.
      setCopying('refused');
    }
  };
  return (
    <Menu kind="veil" label="Benchmark" onBack={onBack}>
      <div class="sheet two-columns benchmark">
        <div class="stack">
          <header>
            <p class="caption">Benchmark</p>
            <h1>{framesPerS(result)} fps</h1>
          </header>
          <MenuButton icon={copying === 'done' ? 'check' : 'copy'} primary onPress={copy}>
            {copying === 'done' ? 'Copied' : 'Copy result'}
          </MenuButton>
          <MenuButton icon="restart" onPress={onAgain}>
            Again
          </MenuButton>
          <MenuButton icon="leave" sound="back" onPress={onBack}>
            Quit
          </MenuButton>
        </div>
        {copying === 'refused' ? (
          <div class="stack">
            <Notice text="The browser won't let this page copy. Select the text and copy it yourself." />
            <textarea
              readOnly
              rows={9}
              aria-label="Result"
              value={resultText(result)}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
          </div>
        ) : (
          <div class="stack standings">
            <table>
              <thead class="caption">
                <tr>
                  <th>In ms</th>
                  {SPREAD_PARTS.map((part) => (
                    <th key={part}>{SPREAD_NAMES[part]}</th>
                  ))}
                </tr>
              </thead>
              <tbody>
                <SpreadRow name="Frame" spread={result.frameMs} />
                <SpreadRow name="Script" spread={result.scriptMs} />
              </tbody>
            </table>
            <dl>
              {factsOf(result).map(([name, value]) => (
                <div key={name}>
                  <dt class="caption">{name}</dt>
                  <dd>{value}</dd>
                </div>
              ))}
            </dl>
          </div>
        )}
      </div>
    </Menu>
  );
}
