import * as v from 'valibot';
import { POWER_SAVING_NAMES } from '../content/power.ts';
import { GRAPHICS_PARTS, type Graphics, QUALITIES } from '../content/quality.ts';
import { CAMERA_NAMES, type Settings, VOLUME_NAMES, type Volumes } from '../content/settings.ts';
import { between, keyOf } from '../formats/schemas.ts';
import { StoredRecord } from './storedRecord.ts';

/** Only what the player has changed is kept, so that the rest follows the system and later defaults. */
export interface SettingChanges extends Partial<Omit<Settings, 'graphics' | 'volumes'>> {
  readonly graphics?: Partial<Graphics>;
  readonly volumes?: Partial<Volumes>;
}

const partSchemas = Object.entries(GRAPHICS_PARTS).map(([part, { steps }]) => [
  part,
  v.exactOptional(keyOf<string>(steps)),
]);

export const settingsRecord = new StoredRecord<SettingChanges>({
  key: 'overburden.settings',
  name: 'settings',
  version: 1,
  schema: v.partial(
    v.object({
      quality: keyOf(QUALITIES),
      graphics: v.object(Object.fromEntries(partSchemas)),
      volumes: v.record(keyOf(VOLUME_NAMES), between(0, 1)),
      camera: keyOf(CAMERA_NAMES),
      powerSaving: keyOf(POWER_SAVING_NAMES),
      reducedMotion: v.boolean(),
      reducedFlashing: v.boolean(),
    }),
  ),
});
