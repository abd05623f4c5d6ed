import { InputError } from '../core/inputError.ts';

const MAX_QUOTED_LENGTH = 24;

/** A link's parameters, by kind. One that is absent is undefined; a bad one throws an InputError that names it. */
export class LinkQuery extends URLSearchParams {
  choice<Id extends string>(name: string, options: readonly Id[]): Id | undefined {
    const text = this.get(name);
    return text === null ? undefined : this.among(name, text, options);
  }

  /** Choices with commas between them. */
  list<Id extends string>(name: string, options: readonly Id[]): Id[] | undefined {
    return this.get(name)
      ?.split(',')
      .map((text) => this.among(name, text, options));
  }

  number(name: string, kind: 'whole number' | 'number', min: number, max: number): number | undefined {
    const text = this.get(name);
    if (text === null) return undefined;
    const shape = kind === 'number' ? /^\d+(\.\d+)?$/ : /^\d+$/;
    const value = Number(text);
    return shape.test(text) && value >= min && value <= max
      ? value
      : this.refuse(name, `a ${kind} from ${min} to ${max}`);
  }

  refuse(name: string, expected: string): never {
    const text = this.get(name) ?? '';
    const quoted = text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;
    throw new InputError(`This link has “${name}=${quoted}”, but ${name} must be ${expected}.`);
  }

  private among<Id extends string>(name: string, text: string, options: readonly Id[]): Id {
    const found = options.find((id) => id === text);
    return found ?? this.refuse(name, new Intl.ListFormat('en', { type: 'disjunction' }).format(options));
  }
}
