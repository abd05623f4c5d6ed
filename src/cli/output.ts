import { InputError } from '../core/inputError.ts';

const CLEAR_LINE = '\r\x1b[K';

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

/** Progress goes to standard error. In a terminal each status replaces the last, and '' clears it. */
export function showStatus(status: string): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + status);
  else if (status) console.error(status);
}

/** Shows a share from 0 to 1: each percent in a terminal, and each quarter in a log. */
export function progressReporter(label: string): (share: number) => void {
  const step = process.stderr.isTTY ? 1 : 25;
  let shown = -1;
  return (share) => {
    const percent = Math.floor((share * 100) / step) * step;
    if (percent !== shown) showStatus(`${label}: ${percent}%`);
    shown = percent;
  };
}

/** Bad input ends in one line and exit code 1. Any other error is a bug, and keeps its stack. */
export async function reportingInputErrors(program: string, run: () => Promise<void>): Promise<void> {
  try {
    await run();
  } catch (error) {
    showStatus('');
    if (!(error instanceof InputError)) throw error;
    console.error(`${program}: ${printable(error.message)}`);
    process.exitCode = 1;
  }
}

/** A file's name may hold control characters, which a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '?');
}

/** Columns of figures are set flush right. */
export function formatTable(headings: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  const lines = [headings, ...rows].map((row) => row.map(String));
  const columns = headings.map((_, column) => ({
    width: Math.max(...lines.map((line) => line[column].length)),
    isFigures: rows.every((row) => /^-?[\d.]+×?$/.test(String(row[column]))),
  }));
  const pad = (cell: string, column: number): string =>
    columns[column].isFigures ? cell.padStart(columns[column].width) : cell.padEnd(columns[column].width);
  return lines.map((line) => line.map(pad).join('  ').trimEnd()).join('\n');
}
