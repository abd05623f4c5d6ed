import { strFromU8 } from 'fflate';
import { InputError } from '../../core/inputError.ts';
import type { Progress } from './source.ts';

const [LINE_FEED, RETURN, COMMA, MINUS, POINT, ZERO] = [...'\n\r,-.0'].map((character) => character.charCodeAt(0));
/** Spreadsheets add the quotes and semicolons, and DOS the last. */
const PARTING_CHARACTERS = ' \t\r\n\f;"\x1a';
/** So many digits are a whole double, as their power of ten is, so that one division rounds as `Number` does. */
const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));
const LONGEST_WORD = 64;
const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/;
const VOID_WORD = /^([-+]?(nan|inf)|na|null|\*)$/;
const VALUES_A_REPORT = 1 << 18;

/** The body of an ESRI grid. It is read as bytes, since a large one is longer than a string may be. */
export class AscNumbers {
  /** 1 for each byte that parts two numbers. */
  private readonly parts = new Uint8Array(256);
  private at: number;
  private wordStart = 0;

  constructor(
    private readonly name: string,
    private readonly bytes: Uint8Array,
    private readonly start: number,
  ) {
    this.at = start;
    for (const character of PARTING_CHARACTERS) this.parts[character.charCodeAt(0)] = 1;
  }

  /** Commas part the numbers or are their decimal marks, whichever comes nearer `wanted`. Returns how many there are. */
  settleCommas(wanted: number): number {
    const unparted = this.count();
    if (!this.bytes.includes(COMMA, this.start)) return unparted;
    this.parts[COMMA] = 1;
    const parted = this.count();
    if (Math.abs(parted - wanted) <= Math.abs(unparted - wanted)) return parted;
    this.parts[COMMA] = 0;
    return unparted;
  }

  /** Throws for the first word that is not a number. */
  checkWords(): void {
    while (this.findWord()) this.readWord();
  }

  read(count: number, voidMark: number | null, onProgress?: Progress): Float64Array {
    const values = new Float64Array(count);
    for (let index = 0; this.findWord(); index++) {
      values[index] = this.readWord();
      if (index % VALUES_A_REPORT === 0) onProgress?.(index / count);
    }
    if (!this.parts[COMMA]) this.refuseThousands(values, voidMark);
    return values;
  }

  private count(): number {
    const { bytes, parts } = this;
    let words = 0;
    for (let at = this.start, wasParted = 1; at < bytes.length; at++) {
      const isParted = parts[bytes[at]];
      words += wasParted & ~isParted;
      wasParted = isParted;
    }
    return words;
  }

  private findWord(): boolean {
    const { bytes, parts } = this;
    let { at } = this;
    while (at < bytes.length && parts[bytes[at]]) at++;
    this.wordStart = at;
    while (at < bytes.length && !parts[bytes[at]]) at++;
    this.at = at;
    return this.wordStart < at;
  }

  private readWord(): number {
    const { bytes, at: end } = this;
    const isNegative = bytes[this.wordStart] === MINUS;
    let [whole, digits, beforeMark] = [0, 0, -1];
    for (let at = this.wordStart + Number(isNegative); at < end; at++) {
      const digit = bytes[at] - ZERO;
      if (digit >= 0 && digit <= 9 && ++digits <= EXACT_DIGITS) whole = whole * 10 + digit;
      else if (beforeMark < 0 && (bytes[at] === POINT || bytes[at] === COMMA)) beforeMark = digits;
      else return this.readUnusualWord();
    }
    if (digits === 0) return this.readUnusualWord();
    return (isNegative ? -whole : whole) / POWERS_OF_TEN[beforeMark < 0 ? 0 : digits - beforeMark];
  }

  /** Long numbers, exponents (Fortran's too), a typographer's minus, and words for a void. */
  private readUnusualWord(): number {
    const plain = this.word().toLowerCase().replace(',', '.').replace('\u2212', '-').replace('d', 'e');
    if (NUMBER.test(plain) && this.at - this.wordStart <= LONGEST_WORD) return Number(plain);
    if (VOID_WORD.test(plain)) return NaN;
    throw this.refusal('is not a number');
  }

  /** In "998 1,002" the comma groups thousands. Taken for a decimal mark, it would sink the hilltops to nothing. */
  private refuseThousands(values: Float64Array, voidMark: number | null): void {
    const first = this.bytes.indexOf(COMMA, this.start);
    if (first < 0) return;
    const isDigit = (at: number): boolean => this.bytes[at] >= ZERO && this.bytes[at] <= ZERO + 9;
    for (let at = first; at >= 0; at = this.bytes.indexOf(COMMA, at + 1)) {
      if (!isDigit(at + 1) || !isDigit(at + 2) || !isDigit(at + 3) || isDigit(at + 4)) return;
    }
    const hasBareHundreds = values.some((value) => value !== voidMark && Number.isInteger(value) && value >= 100);
    if (!hasBareHundreds || !values.some((value) => value >= 1 && value < 10)) return;
    for (this.at = this.start; this.at < first; ) this.findWord();
    throw this.refusal('may have a decimal comma or a thousands separator. Save the grid with decimal points');
  }

  private word(): string {
    return strFromU8(this.bytes.subarray(this.wordStart, Math.min(this.at, this.wordStart + LONGEST_WORD)));
  }

  private refusal(fault: string): InputError {
    let line = 1;
    for (let at = 0; at < this.wordStart; at++) {
      if (this.bytes[at] === LINE_FEED || (this.bytes[at] === RETURN && this.bytes[at + 1] !== LINE_FEED)) line++;
    }
    return new InputError(`${this.name}, line ${line}: ${JSON.stringify(this.word().slice(0, 24))} ${fault}.`);
  }
}
