import * as v from 'valibot';
import { StoredRecord } from '../../platform/storedRecord.ts';

/** Whether this browser has yet to be shown the ropes. */
export class Newcomer {
  private readonly record = new StoredRecord({
    key: 'overburden.training',
    name: 'training records',
    version: 1,
    schema: v.object({ isInitiated: v.boolean() }),
  });
  /** Whoever has a record that can't be read has been here before, and where none can be kept, every visit would be the first. */
  isNew = !this.record.read()?.isInitiated && this.record.fault.peek() === null;

  initiate(): void {
    this.isNew = false;
    this.record.write({ isInitiated: true });
  }
}
