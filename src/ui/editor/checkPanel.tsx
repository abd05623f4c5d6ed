import type { JSX } from 'preact';
import { EDITOR_COLOURS } from '../../content/editorView.ts';
import type { MapWarning, WarningKind } from '../../editor/check/report.ts';
import { Icon, type IconName } from '../icon.tsx';
import { Notice } from '../menu/menuPage.tsx';
import { cssColour } from '../wording.ts';
import type { EditorModel } from './editorModel.ts';
import { SidePanel } from './sidePanel.tsx';

const ICONS: Partial<Record<WarningKind, IconName>> = {
  fewStarts: 'marker',
  drowned: 'drowned',
  unreachable: 'path',
  floating: 'collapse',
  weakSpan: 'build',
  narrowTunnel: 'tunnel',
};

function verdictOn(warnings: readonly MapWarning[]): string {
  return warnings.length === 0
    ? 'Nothing to mend.'
    : `${warnings.length} ${warnings.length === 1 ? 'warning' : 'warnings'}`;
}

/** While it is open, the map is checked again after each change. */
export function CheckPanel({ model }: { model: EditorModel }): JSX.Element {
  const { report, isRunning, fault } = model.check.value;
  const visit = (warning: MapWarning): void => {
    model.shownWarning.value = warning;
    model.services.flyTo(warning.position);
  };
  return (
    <SidePanel model={model} title="Check">
      <ul class="legend">
        <li style={{ '--wash': cssColour(EDITOR_COLOURS.reached) }}>Tanks can drive here</li>
        <li style={{ '--wash': cssColour(EDITOR_COLOURS.cutOff) }}>Level enough, but cut off</li>
      </ul>
      <Notice text={fault} />
      <p class="caption" role="status">
        {isRunning ? 'Checking…' : report && verdictOn(report.warnings)}
      </p>
      {report?.warnings.map((warning, index) => (
        <button
          key={index}
          type="button"
          class="card warning"
          aria-pressed={warning === model.shownWarning.value}
          onClick={() => visit(warning)}
        >
          <Icon name={ICONS[warning.kind] ?? 'warning'} />
          {warning.message}
        </button>
      ))}
    </SidePanel>
  );
}
