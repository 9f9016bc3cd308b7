import { extname } from "node:path";
import type { Reader } from "./readers/reader.js";

interface Format {
  readonly extensions: readonly string[];
  load(): Promise<{ read: Reader }>;
}

/** One line for each format. A reader and its libraries load when the first such file is met. */
export const FORMATS = {
  text: { extensions: [".txt", ".text", ".md"], load: () => import("./readers/text.js") },
  jsonl: { extensions: [".jsonl", ".ndjson", ".json"], load: () => import("./readers/json-lines.js") },
} as const satisfies Record<string, Format>;

export type InputFormat = keyof typeof FORMATS;
export const INPUT_FORMATS = Object.keys(FORMATS) as InputFormat[];

/** In lower case, and beneath any ".gz". */
export function extensionOf(path: string): string {
  return extname(path.toLowerCase().replace(/\.gz$/, ""));
}

export function formatByName(path: string): InputFormat | undefined {
  const extension = extensionOf(path);
  return INPUT_FORMATS.find((name) => FORMATS[name].extensions.some((each) => each === extension));
}

/** For standard input, and a file whose name does not tell. */
export function formatByContent(head: string): InputFormat {
  return /^\s*(?:\[\s*)?\{\s*"/.test(head) ? "jsonl" : "text";
}
