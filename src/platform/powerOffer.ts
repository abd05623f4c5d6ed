import * as v from 'valibot';
import { StoredRecord } from './storedRecord.ts';

/** Whether the title has offered power saving. */
export const powerOffer = new StoredRecord<{ wasShown: boolean }>({
  key: 'overburden.powerOffer',
  name: 'answers',
  version: 1,
  schema: v.object({ wasShown: v.boolean() }),
});
