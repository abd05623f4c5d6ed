import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { MapDesk } from '../library/mapDesk.ts';
import { MapSaveMark, MapSaveNotice } from '../library/mapSaveStatus.tsx';
import { Notice } from '../menu/menuPage.tsx';
import { CheckPanel } from './checkPanel.tsx';
import { CommandButton } from './commandButton.tsx';
import { COMMANDS, TOOL_COMMANDS } from './commands.ts';
import { EditorDialogs } from './editorDialogs.tsx';
import type { EditorModel } from './editorModel.ts';
import { FirstHints } from './helpSheet.tsx';
import { MapPanel } from './mapPanel.tsx';
import { ToolCard } from './toolCard.tsx';
import { CutawayBar, ViewControls } from './viewControls.tsx';

interface Props {
  readonly model: EditorModel;
  readonly desk: MapDesk;
  /** How much of a new picture is made; null while none is. */
  readonly progress: ReadonlySignal<number | null>;
}

const GROUPS = [...new Set(TOOL_COMMANDS.map(({ group }) => group))];

function TopBar({ model, desk }: Omit<Props, 'progress'>): JSX.Element {
  return (
    <header class="top-bar">
      <div class="tray">
        <CommandButton model={model} command={COMMANDS.menu} />
        <div class="map-title">
          <h1>{model.bench.document.settings.name}</h1>
          <MapSaveMark desk={desk} isBusy={model.bench.progress !== null} />
        </div>
        <CommandButton model={model} command={COMMANDS.undo} />
        <CommandButton model={model} command={COMMANDS.redo} />
      </div>
      <div class="tray ends-right">
        <CommandButton model={model} command={COMMANDS.help} />
        {[COMMANDS.map, COMMANDS.check, COMMANDS.watch].map((command) => (
          <CommandButton key={command.name} model={model} command={command} kind="named" />
        ))}
        <CommandButton model={model} command={COMMANDS.test} kind="named foremost" />
      </div>
    </header>
  );
}

function ToolDock({ model }: Pick<Props, 'model'>): JSX.Element {
  const groups = [[COMMANDS.look], ...GROUPS.map((name) => TOOL_COMMANDS.filter(({ group }) => group === name))];
  return (
    <nav class="tray tool-dock" aria-label="Tools">
      {groups.map((commands) => (
        <div key={commands[0].name}>
          {commands.map((command) => (
            <CommandButton key={command.name} model={model} command={command} kind="docked" />
          ))}
        </div>
      ))}
    </nav>
  );
}

function Progress({ model, progress }: Omit<Props, 'desk'>): JSX.Element | null {
  const sweep = model.bench.progress;
  const share = sweep?.share ?? progress.value;
  if (share === null) return null;
  return (
    <div class="tray surveying">
      {sweep ? `${sweep.label}: working over the whole map…` : 'Surveying the ground…'}
      <div class="bar" role="progressbar" aria-label="Loading" aria-valuenow={Math.round(100 * share)}>
        <i style={{ scale: `${share} 1` }} />
      </div>
    </div>
  );
}

function BenchNotice({ model }: Pick<Props, 'model'>): JSX.Element | null {
  return <Notice text={model.bench.notice} />;
}

/** A control that was clicked would keep Space and the arrows from the camera. */
function letGoOfFocus({ target }: PointerEvent): void {
  if (target instanceof Element && !target.closest('dialog'))
    target.closest<HTMLElement>('button, input[type=range]')?.blur();
}

export function EditorScreen({ model, desk, progress }: Props): JSX.Element {
  const surface = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => model.services.attach(surface.current as HTMLDivElement), [model]);
  const panel = model.panel.value;
  const noteDevice = ({ pointerType }: PointerEvent): void => {
    model.isByTouch.value = pointerType !== 'mouse';
  };
  return (
    <section
      class="screen editor"
      aria-label="Map editor"
      data-touch={model.isByTouch.value}
      onPointerDownCapture={noteDevice}
      onPointerUp={letGoOfFocus}
    >
      <div
        class="map-surface"
        data-looking={model.isLooking.value}
        data-sampling={model.isSampling.value}
        ref={surface}
      />
      <TopBar model={model} desk={desk} />
      <ToolCard model={model} desk={desk} />
      <div class="bulletins">
        <MapSaveNotice desk={desk} />
        <BenchNotice model={model} />
        <Progress model={model} progress={progress} />
        <FirstHints model={model} />
        <CutawayBar model={model} />
      </div>
      <ViewControls model={model} />
      {panel === 'map' && <MapPanel model={model} />}
      {panel === 'check' && <CheckPanel model={model} />}
      <ToolDock model={model} />
      <EditorDialogs model={model} desk={desk} />
    </section>
  );
}
