import { signal } from '@preact/signals';
import * as v from 'valibot';
import { ENVELOPE } from '../formats/schemas.ts';

interface RecordFormat<Data> {
  readonly key: string;
  /** As a message names it, in the plural: "settings". */
  readonly name: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Data>;
}

/** A small versioned value in localStorage. One that is damaged or newer is left as it is until `clear`. */
export class StoredRecord<Data> {
  /** Why changes last for this visit only; null while they are being kept. */
  readonly fault = signal<string | null>(null);
  private isRefused = false;

  constructor(private readonly format: RecordFormat<Data>) {}

  /** null if there is none that can be used. */
  read(): Data | null {
    const { key, version, schema } = this.format;
    const text = this.withStorage((storage) => storage.getItem(key));
    if (text === null) return null;
    const envelope = v.safeParse(ENVELOPE, text);
    if (envelope.success && envelope.output.version > version) return this.refuse('from a newer Overburden');
    if (!envelope.success || envelope.output.version !== version) return this.refuse('damaged');
    const data = v.safeParse(schema, envelope.output.data);
    return data.success ? data.output : this.refuse('damaged');
  }

  write(data: Data): void {
    const { key, version } = this.format;
    if (!this.isRefused) this.withStorage((storage) => storage.setItem(key, JSON.stringify({ version, data })));
  }

  clear(): void {
    this.isRefused = false;
    this.withStorage((storage) => storage.removeItem(this.format.key));
  }

  private refuse(state: string): null {
    this.isRefused = true;
    this.fault.value = `Your stored ${this.format.name} are ${state}, and are left as they are. Changes last for this visit, unless you reset.`;
    return null;
  }

  /** Storage can be full, or forbidden: then even naming `localStorage` throws. */
  private withStorage<Result>(use: (storage: Storage) => Result): Result | null {
    try {
      const result = use(localStorage);
      this.fault.value = null;
      return result;
    } catch {
      this.fault.value = `This browser won’t store your ${this.format.name}, so they last for this visit only.`;
      return null;
    }
  }
}
