import type { Signal } from '@preact/signals';
import { VOXEL_M } from '../../content/units.ts';
import { clamp } from '../../core/scalar.ts';
import type { OptionId } from '../../editor/options.ts';
import type { ToolAction } from '../../editor/tool.ts';
import { TOOL_IDS, TOOLS } from '../../editor/toolTable.ts';
import type { IconName } from '../icon.tsx';
import type { EditorModel } from './editorModel.ts';

/** Something that a button does, and a key. */
export interface Command {
  readonly name: string;
  readonly icon: IconName;
  /** As `shortcutOf` writes them. The first is the one that is shown. */
  readonly shortcuts: readonly string[];
  /** It goes on while its key is held. */
  readonly repeats?: boolean;
  run(model: EditorModel): void;
  isOn?(model: EditorModel): boolean;
  isSpent?(model: EditorModel): boolean;
}

/** A key changes an option by this share of its value, and at least by one step. */
const NUDGE_SHARE = 0.2;

function toggling(flagOf: (model: EditorModel) => Signal<boolean>): Pick<Command, 'run' | 'isOn'> {
  return {
    run(model) {
      flagOf(model).value = !flagOf(model).value;
    },
    isOn: (model) => flagOf(model).value,
  };
}

function showing(panel: 'map' | 'check'): Pick<Command, 'run' | 'isOn'> {
  return { run: (model) => model.togglePanel(panel), isOn: (model) => model.panel.value === panel };
}

function opening(dialog: 'menu' | 'help'): Pick<Command, 'run'> {
  return {
    run(model) {
      model.dialog.value = dialog;
    },
  };
}

function nudging(ids: readonly OptionId[], way: 1 | -1): Pick<Command, 'run' | 'repeats' | 'icon'> {
  const run = (model: EditorModel): void =>
    model.change((bench) => {
      const option = bench.tool.options.find(({ id }) => ids.includes(id));
      if (option?.kind !== 'number') return;
      const value = Number(bench.values[option.id]);
      const steps = Math.max(1, Math.round((NUDGE_SHARE * value) / option.step));
      bench.setValues({ [option.id]: value + way * steps * option.step });
    });
  return { run, repeats: true, icon: way > 0 ? 'plus' : 'minus' };
}

/** null closes the cutaway. */
export function cutAt(model: EditorModel, heightM: number | null): void {
  model.change((bench) => {
    const mostM = bench.document.world.sizeM.y - VOXEL_M;
    bench.cutawayM = heightM === null ? null : clamp(Math.round(heightM / VOXEL_M) * VOXEL_M, VOXEL_M, mostM);
  });
}

function movingCut(byM: number): Pick<Command, 'run' | 'repeats' | 'icon'> {
  const run = (model: EditorModel): void => cutAt(model, (model.bench.cutawayM ?? model.services.bestCutM()) + byM);
  return { run, repeats: true, icon: byM > 0 ? 'plus' : 'minus' };
}

// biome-ignore format: a command reads best on a line
export const COMMANDS = {
  menu: { name: 'Menu', icon: 'menu', shortcuts: [], ...opening('menu') },
  help: { name: 'Help', icon: 'help', shortcuts: ['KeyH', 'Shift+Slash', 'F1'], ...opening('help') },
  undo: {
    name: 'Undo', icon: 'undo', shortcuts: ['Ctrl+KeyZ'], repeats: true,
    run: (model) => model.change((bench) => bench.undo()),
    isSpent: ({ bench }) => bench.document.undoLabel === null && !bench.progress,
  },
  redo: {
    name: 'Redo', icon: 'redo', shortcuts: ['Ctrl+Shift+KeyZ', 'Ctrl+KeyY'], repeats: true,
    run: (model) => model.change((bench) => bench.redo()),
    isSpent: ({ bench }) => bench.document.redoLabel === null,
  },
  map: { name: 'Map', icon: 'sliders', shortcuts: ['KeyO'], ...showing('map') },
  check: { name: 'Check', icon: 'survey', shortcuts: ['KeyK'], ...showing('check') },
  watch: { name: 'Watch bots', icon: 'exposed', shortcuts: ['Shift+KeyT'], run: ({ services }) => services.testPlay('watch') },
  test: { name: 'Test play', icon: 'play', shortcuts: ['KeyT'], run: ({ services }) => services.testPlay('drive') },
  look: { name: 'View', icon: 'hand', shortcuts: ['Digit0'], run: (model) => model.takeUp(null), isOn: (model) => model.isLooking.value },
  overview: { name: 'Whole map', icon: 'frame', shortcuts: ['Home'], run: ({ services }) => services.flyTo(null) },
  fly: { name: 'Fly', icon: 'fly', shortcuts: ['KeyG'], ...toggling((model) => model.isFlying) },
  tank: { name: 'Tank for scale', icon: 'medium', shortcuts: ['KeyJ'], ...toggling((model) => model.showsTank) },
  sample: {
    name: 'Pick from the map', icon: 'fire', shortcuts: ['KeyI'], ...toggling((model) => model.isSampling),
    isSpent: ({ bench, isLooking }) => isLooking.value || bench.tool.options.every(({ kind }) => kind !== 'voxel'),
  },
  save: { name: 'Save now', icon: 'check', shortcuts: ['Ctrl+KeyS'], run: ({ services }) => services.save() },
  cutaway: {
    name: 'Cutaway', icon: 'cutaway', shortcuts: ['KeyX'],
    run: (model) => cutAt(model, model.bench.cutawayM === null ? model.services.bestCutM() : null),
    isOn: ({ bench }) => bench.cutawayM !== null,
  },
  cutLower: { name: 'Cut lower', shortcuts: ['Comma'], ...movingCut(-1) },
  cutHigher: { name: 'Cut higher', shortcuts: ['Period'], ...movingCut(1) },
  smaller: { name: 'Smaller', shortcuts: ['BracketLeft'], ...nudging(['sizeM', 'widthM'], -1) },
  larger: { name: 'Larger', shortcuts: ['BracketRight'], ...nudging(['sizeM', 'widthM'], 1) },
  weaker: { name: 'Weaker', shortcuts: ['Shift+BracketLeft'], ...nudging(['strength'], -1) },
  stronger: { name: 'Stronger', shortcuts: ['Shift+BracketRight'], ...nudging(['strength'], 1) },
} as const satisfies Record<string, Command>;

export const TOOL_COMMANDS = TOOL_IDS.map((id): Command & { readonly group: string } => ({
  name: TOOLS[id].name,
  icon: id,
  group: TOOLS[id].group,
  shortcuts: [TOOLS[id].shortcut],
  run: (model) => model.takeUp(id),
  isOn: (model) => !model.isLooking.value && model.bench.toolId === id,
}));

/** Escape gives up the nearest thing first. */
function backOut(model: EditorModel): void {
  if (model.bench.isStroking || model.bench.progress) model.change((bench) => bench.cancel());
  else if (model.isSampling.value) model.isSampling.value = false;
  else if (model.panel.value) model.panel.value = null;
  else COMMANDS.menu.run(model);
}

/** Returns whether the key means anything. */
export function pressShortcut(model: EditorModel, shortcut: string, isRepeat: boolean): boolean {
  const offered = model.isLooking.value ? [] : model.bench.actions().filter(({ isEnabled }) => isEnabled);
  const actionOn = (key: string): ToolAction | undefined => offered.find((each) => each.shortcut === key);
  // A Mac's only delete key is Backspace.
  const action = actionOn(shortcut) ?? (shortcut === 'Backspace' ? actionOn('Delete') : undefined);
  const commands: readonly Command[] = [...Object.values(COMMANDS), ...TOOL_COMMANDS];
  const command = commands.find(({ shortcuts }) => shortcuts.includes(shortcut));
  if (isRepeat && !command?.repeats) return Boolean(action ?? command);
  if (action) model.change((bench) => bench.run(action.id));
  else if (command) command.isSpent?.(model) || command.run(model);
  else if (shortcut === 'Escape') backOut(model);
  else return false;
  return true;
}
