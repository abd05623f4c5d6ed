import { afterEach, expect, it, vi } from 'vitest';
import { setBiome } from '../../src/editor/mapOperations.ts';
import { pressShortcut } from '../../src/ui/editor/commands.ts';
import { EditorModel } from '../../src/ui/editor/editorModel.ts';
import { WorldFields } from '../../src/ui/editor/mapPanel.tsx';
import { editing, meadow } from '../scenes/workbench.ts';

afterEach(() => vi.unstubAllGlobals());

/** The editor, while a change of biome has only just begun. */
function sweeping() {
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  const { bench, document } = editing(meadow(() => 10));
  bench.sweep('Biome', () => setBiome(document, 'alpine'));
  bench.sweepOn(() => false);
  const model = new EditorModel(bench, {});
  const [name, , sliders] = WorldFields({ model }).props.children;
  return { model, document, nameField: name.props.children.props, sliders: sliders.props };
}

it('stops at Escape, and leaves the map as it was', () => {
  const { model } = sweeping();
  pressShortcut(model, 'Escape', false);
  expect(model.wholeMap().theme).not.toBe('alpine');
});

it('is finished for a map that is exported meanwhile', () => {
  expect(sweeping().model.wholeMap().theme).toBe('alpine');
});

it('keeps a name that is given meanwhile, though Escape follows', () => {
  const { model, document, nameField } = sweeping();
  nameField.onChange({ currentTarget: { value: 'Tarn' } });
  pressShortcut(model, 'Escape', false);
  expect([document.toMap().name, document.undoLabel]).toEqual(['Tarn', 'Name']);
});

it('keeps an hour that is set meanwhile, though Escape follows', () => {
  const { model, document, sliders } = sweeping();
  model.comingHour.value = 21;
  sliders.onPointerUp();
  pressShortcut(model, 'Escape', false);
  expect([document.toMap().hour, document.undoLabel]).toEqual([21, 'Hour']);
});
