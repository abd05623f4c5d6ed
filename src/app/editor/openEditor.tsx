import type { MapDesk } from '../../ui/library/mapDesk.ts';
import type { Flow } from '../flow/flow.ts';

export async function openEditor(_flow: Flow, desk: MapDesk): Promise<void> {
  desk.showLibrary();
}
