import { signal } from '@preact/signals';
import { encodeRecord, openRecord, type RecordFormat } from '../formats/record.ts';

/** Its `name` is in the plural: "settings". */
interface KeyedFormat<Data> extends RecordFormat<Data> {
  readonly key: string;
}

/** A small versioned value in localStorage. One that is damaged or newer is left as it is until `clear`. */
export class StoredRecord<Data> {
  /** Why changes last for this visit only; null while they are being kept. */
  readonly fault = signal<string | null>(null);
  private isRefused = false;

  constructor(private readonly format: KeyedFormat<Data>) {}

  /** null if there is none that can be used. */
  read(): Data | null {
    const text = this.withStorage((storage) => storage.getItem(this.format.key));
    this.isRefused = false;
    if (text === null) return null;
    const opened = openRecord(this.format, text);
    return 'fault' in opened ? this.refuse(opened.fault) : opened.data;
  }

  /** Calls `reread` whenever another tab has written it, so that this one never writes an older copy over that. */
  follow(reread: () => void): void {
    window.addEventListener('storage', ({ key }) => key === this.format.key && reread());
  }

  write(data: Data): void {
    if (!this.isRefused)
      this.withStorage((storage) => storage.setItem(this.format.key, encodeRecord(this.format, data)));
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
