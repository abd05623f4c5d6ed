import type { JSX } from 'preact';
import { VOXEL_M } from '../../content/units.ts';
import { Slider } from '../menu/fields.tsx';
import { CommandButton } from './commandButton.tsx';
import { COMMANDS, cutAt } from './commands.ts';
import type { EditorModel } from './editorModel.ts';

/** A drag of the compass turns the camera this many times as fast as a drag of the map. */
const COMPASS_GAIN = 1.6;

/** Dragging it turns the camera, whatever tool is in hand. North is toward -z. */
function Compass({ model }: { model: EditorModel }): JSX.Element {
  const grab = ({
    currentTarget: dial,
    pointerId,
    clientX,
    clientY,
  }: PointerEvent & { currentTarget: HTMLElement }): void => {
    let last = { clientX, clientY };
    dial.setPointerCapture(pointerId);
    dial.onpointermove = (event) => {
      if (event.pointerId !== pointerId || !dial.hasPointerCapture(pointerId)) return;
      model.services.orbit(
        COMPASS_GAIN * (event.clientX - last.clientX),
        COMPASS_GAIN * (event.clientY - last.clientY),
      );
      last = event;
    };
  };
  return (
    <div class="compass" title="Drag to turn and tilt" onPointerDown={grab}>
      <svg viewBox="-12 -12 24 24" aria-hidden="true" style={{ rotate: `${model.cameraYaw.value + Math.PI}rad` }}>
        <circle r="10.5" />
        <path d="M0-8 3 0h-6z" />
        <path d="M0 8 3 0h-6z" />
      </svg>
    </div>
  );
}

export function ViewControls({ model }: { model: EditorModel }): JSX.Element {
  return (
    <fieldset class="tray view-controls" aria-label="Camera">
      <Compass model={model} />
      {[COMMANDS.overview, COMMANDS.fly, COMMANDS.cutaway, COMMANDS.tank].map((command) => (
        <CommandButton key={command.name} model={model} command={command} kind="leftward" />
      ))}
    </fieldset>
  );
}

export function CutawayBar({ model }: { model: EditorModel }): JSX.Element | null {
  const { cutawayM, document } = model.bench;
  if (cutawayM === null) return null;
  return (
    <div class="tray cutaway-bar">
      <Slider
        label="Cut at"
        value={cutawayM}
        min={VOXEL_M}
        max={document.world.sizeM.y - VOXEL_M}
        step={VOXEL_M}
        text={`${cutawayM} m`}
        onChange={(heightM) => cutAt(model, heightM)}
      />
    </div>
  );
}
