import { createReadStream } from "node:fs";
import type { Document } from "../core/document.js";
import { type InputFile, type ListOptions, listFiles } from "./files.js";
import { FORMATS, formatByContent, formatByName } from "./formats.js";
import { asProblem, DocumentProblem, describePlace, NO_FILE, type Place, systemProblem } from "./problem.js";
import type { Entry } from "./readers/reader.js";
import { type DocumentRecord, toDocument } from "./record.js";
import { headText, openSource } from "./source.js";

/** Files and folders; "-" is standard input. */
export interface Files {
  readonly paths: readonly string[];
}

type OneText = string | DocumentRecord;

/** A text, a document, any number of them, or files. */
export type Input = OneText | Iterable<OneText> | AsyncIterable<OneText> | Files;

export interface CorpusDocument extends Place {
  readonly document: Document;
  /** How much of the input has been read, from 0 to 1, where its size is known. */
  readonly share?: number;
}

export interface CorpusOptions extends ListOptions {
  readonly encoding?: string;
  onProblem(problem: DocumentProblem): void;
  onWarning?(warning: string): void;
  /** Told every file that will be read, before the first is. */
  onListing?(inputs: string[]): void;
}

interface Found extends Entry, Place {
  readonly share?: number;
}

function isFiles(input: Input): input is Files {
  return typeof input === "object" && input !== null && "paths" in input && !("text" in input);
}

/** The input's documents in order, checked, with distinct ids. All else goes to `onProblem`. */
export async function* readCorpus(input: Input, options: CorpusOptions): AsyncGenerator<CorpusDocument> {
  const places = new Map<string, Place>();
  for await (const found of isFiles(input) ? readFiles(input, options) : readTexts(input)) {
    const checked = found instanceof DocumentProblem ? found : check(found, places);
    if (checked instanceof DocumentProblem) options.onProblem(checked);
    else yield checked;
  }
}

function check({ fields, input, line, share }: Found, places: Map<string, Place>): CorpusDocument | DocumentProblem {
  const place = { input, line };
  try {
    const document = toDocument(fields, place);
    const first = places.get(document.id);
    if (first) {
      const problem = `the id "${document.id}" is already taken (${describePlace(first)}), so this record is left out.`;
      const remedy = "Give each record an id of its own, or none.";
      return new DocumentProblem(place, problem, { code: "duplicate-id", remedy });
    }
    places.set(document.id, place);
    return { document, input, line, share };
  } catch (error) {
    return asProblem(error);
  }
}

async function* readTexts(input: Exclude<Input, Files>): AsyncGenerator<Found> {
  const fieldsOf = (each: OneText) => (typeof each === "string" ? { text: each } : each);
  if (typeof input === "object" && input !== null && (Symbol.iterator in input || Symbol.asyncIterator in input)) {
    let line = 0;
    for await (const each of input) yield { fields: fieldsOf(each), input: NO_FILE, line: ++line };
  } else {
    yield { fields: fieldsOf(input), input: NO_FILE };
  }
}

async function* readFiles({ paths }: Files, options: CorpusOptions): AsyncGenerator<Found | DocumentProblem> {
  const { files, passedOver, problems } = listFiles(paths, options);
  options.onListing?.(files.map((file) => file.input));
  if (passedOver.length > 0) {
    const others = passedOver.length > 1 ? ` and ${passedOver.length - 1} more` : "";
    options.onWarning?.(`Passed over ${passedOver[0]}${others}: the extension is not one of text or JSON Lines.`);
  }
  yield* problems;

  // One pipe makes the total unknown: NaN.
  const total = files.reduce((sum, file) => sum + (file.size ?? Number.NaN), 0);
  let bytesRead = 0;
  async function* counted({ path }: InputFile): AsyncGenerator<Buffer> {
    // Small chunks keep the count close to what has been handed on.
    for await (const chunk of path === NO_FILE ? process.stdin : createReadStream(path, { highWaterMark: 2 ** 14 })) {
      bytesRead += chunk.length;
      yield chunk;
    }
  }

  for (const file of files) {
    try {
      const source = await openSource(file.input, counted(file), options.encoding);
      if (file.input === NO_FILE && source.head.length === 0) continue;
      const format = options.inputFormat ?? formatByName(file.path) ?? formatByContent(headText(source));
      const { read } = await FORMATS[format].load();
      for await (const entry of read(source)) {
        const share = total > 0 ? Math.min(1, bytesRead / total) : undefined;
        yield entry instanceof DocumentProblem ? entry : { ...entry, input: file.input, share };
      }
    } catch (error) {
      yield systemProblem(file.input, error);
    }
  }
}
