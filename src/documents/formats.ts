import { extname } from "node:path";
import type { Reader } from "./readers/reader.js";

interface Format {
  readonly extensions: readonly string[];
  load(): Promise<{ read: Reader }>;
}

/** One line for each format. A reader and its libraries load when the first such file is met. */
export const FORMATS = {
  text: { extensions: [".txt", ".text"], load: () => import("./readers/text.js") },
  markdown: { extensions: [".md", ".markdown"], load: () => import("./readers/markdown.js") },
  html: { extensions: [".html", ".htm", ".xhtml"], load: () => import("./readers/html.js") },
  pdf: { extensions: [".pdf"], load: () => import("./readers/pdf.js") },
  docx: { extensions: [".docx", ".docm"], load: () => import("./readers/word.js") },
  csv: { extensions: [".csv"], load: () => import("./readers/csv.js") },
  tsv: { extensions: [".tsv", ".tab"], load: () => import("./readers/csv.js") },
  json: { extensions: [".json"], load: () => import("./readers/json-lines.js") },
  jsonl: { extensions: [".jsonl", ".ndjson"], load: () => import("./readers/json-lines.js") },
  parquet: { extensions: [".parquet"], load: () => import("./readers/parquet.js") },
  warc: { extensions: [".warc", ".wet"], load: () => import("./readers/warc.js") },
  eml: { extensions: [".eml"], load: () => import("./readers/eml.js") },
  mbox: { extensions: [".mbox", ".mbx"], load: () => import("./readers/mbox.js") },
} as const satisfies Record<string, Format>;

export type InputFormat = keyof typeof FORMATS;
export const INPUT_FORMATS = Object.keys(FORMATS) as InputFormat[];

/** In lower case, and beneath any ".gz" or ".zst". */
export function extensionOf(path: string): string {
  return extname(path.toLowerCase().replace(/\.(?:gz|zstd?)$/, ""));
}

export function formatByName(path: string): InputFormat | undefined {
  const extension = extensionOf(path);
  return INPUT_FORMATS.find((name) => FORMATS[name].extensions.some((each) => each === extension));
}

/** How files of each format start. */
const OPENINGS: readonly [InputFormat, RegExp][] = [
  ["pdf", /^%PDF-/],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are part of a zip file's signature
  ["docx", /^PK\x03\x04/],
  ["parquet", /^PAR1\p{Cc}/u],
  ["warc", /^WARC\/\d/],
  ["jsonl", /^\s*(?:\[\s*)?\{\s*"/],
  ["html", /^\s*(?:<\?xml[^>]*>\s*)?(?:<!--[^>]*>\s*)?<(?:!doctype html|html|head|body)\b/i],
  ["mbox", /^From (?:\S+ .* \d\d?:\d\d.*)?\r?\n[\w-]+:/],
  ["eml", /^(?=[\w-]+: )(?:.+\r?\n)*?(?:Message-ID|MIME-Version|Received): /i],
];

/** For standard input, and a file whose name does not tell. */
export function formatByContent(head: string): InputFormat {
  return OPENINGS.find(([, opening]) => opening.test(head))?.[0] ?? "text";
}
