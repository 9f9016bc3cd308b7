import type { Amount } from "../core/instance.js";
import type { Cell } from "./table.js";

/** Control characters, and the marks that reverse the direction of a line. */
const UNSAFE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Users' text as one line that cannot steer a terminal. */
export function harmless(text: string): string {
  return text.replace(/\s+/g, (run) => (/[\t-\r\u2028\u2029]/.test(run) ? " " : run)).replace(UNSAFE, "\ufffd");
}

/**
 * Writes to standard output, waiting for a slow reader. Rejects if the reader has gone. Formats such as CSV hold control
 * characters as they are, which a file gets and a terminal does not.
 */
export function write(text: string): Promise<void> {
  const chunk = process.stdout.isTTY ? text.replace(/[^\t\n]+/g, harmless) : text;
  return new Promise((resolve, reject) => process.stdout.write(chunk, (error) => (error ? reject(error) : resolve())));
}

/** One line of results for people. */
export function print(line = ""): void {
  process.stdout.write(`${harmless(line)}\n`);
}

export function printJson(value: unknown): Promise<void> {
  return write(`${JSON.stringify(value, null, 2)}\n`);
}

/** Aligned columns, numbers to the right. On a terminal the widest columns wrap to fit. */
export async function printTable(header: readonly string[], rows: readonly (readonly Cell[])[]): Promise<void> {
  const { formatTable } = await import("./table.js");
  await write(await formatTable(header, rows, process.stdout.columns));
}

/** One line on standard error: a warning, a summary or a hint. */
export function note(line = ""): void {
  process.stderr.write(`${harmless(withoutPasswords(line))}\n`);
}

/** A queue's address in the wrong place comes back in a message, as an unknown option or a missing file. */
export function withoutPasswords(message: string): string {
  return message.replace(/(rediss?:\/+)\S*@/gi, "$1***@");
}

/** "1 document", "2,127 documents". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  // toLocaleString would add a sixth to a short command's time, to load its tables.
  return `${String(count).replace(/\B(?=(?:\d{3})+$)/g, ",")} ${count === 1 ? singular : plural}`;
}

/** A word that can be pasted into a shell, for hints. */
export function shellWord(word: string): string {
  return /^[\w./:@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** "11,500,000,000 USD; 5.78 GBP/share" */
export function amountsCell(amounts: readonly Amount[] = []): string {
  const figure = (value: number) => value.toLocaleString("en-US", { maximumFractionDigits: 6 });
  return amounts
    .map(({ value, upTo, unit, per }) => {
      const figures = upTo === undefined ? figure(value) : `${figure(value)}-${figure(upTo)}`;
      return `${figures}${unit === "%" ? "" : " "}${unit}${per ? `/${per}` : ""}`;
    })
    .join("; ");
}
