import type { Document } from "../core/document.js";
import type { DateOrder } from "./dates.js";
import { foreignLanguage } from "./english.js";
import { asProblem, DocumentProblem, describePlace, NO_FILE, type Place } from "./problem.js";
import { type FileOptions, type Files, type Found, readFiles } from "./read-files.js";
import { type DocumentRecord, toDocument } from "./record.js";

export type { FileContent, Files } from "./read-files.js";

type OneText = string | DocumentRecord;

/** A text, a document, any number of them, or files. */
export type Input = OneText | Iterable<OneText> | AsyncIterable<OneText> | Files;

export interface CorpusDocument extends Omit<Found, "fields"> {
  readonly document: Document;
}

export interface CorpusOptions extends FileOptions {
  readonly dateOrder?: DateOrder;
  readonly anyLanguage?: boolean;
  readonly ignoreIds?: boolean;
  onProblem(problem: DocumentProblem): void;
}

export function isOneText(input: Input): boolean {
  return typeof input === "string" || (typeof input === "object" && input !== null && "text" in input);
}

function isFiles(input: Input): input is Files {
  return typeof input === "object" && input !== null && ("paths" in input || "files" in input) && !("text" in input);
}

/** The input's documents in order, checked, with distinct ids. All else goes to `onProblem`. */
export async function* readCorpus(input: Input, options: CorpusOptions): AsyncGenerator<CorpusDocument> {
  const places = new Map<string, Place>();
  for await (const found of isFiles(input) ? readFiles(input, options) : readTexts(input)) {
    const checked = found instanceof DocumentProblem ? found : await check(found, places, options);
    if (checked instanceof DocumentProblem) options.onProblem(checked);
    else yield checked;
  }
}

async function check(
  { fields, input, line, unit, share }: Found,
  places: Map<string, Place>,
  { dateOrder, anyLanguage, ignoreIds }: CorpusOptions,
): Promise<CorpusDocument | DocumentProblem> {
  const place = { input, line, unit };
  try {
    const document = toDocument(ignoreIds ? { ...(fields as object), id: undefined } : fields, place, dateOrder);
    const language = anyLanguage ? undefined : await foreignLanguage(document.text);
    if (language) {
      const problem = `"${document.id}" is not in English; it looks like ${language}.`;
      const remedy = "Only English can be analysed. To try it all the same, add --any-language.";
      return new DocumentProblem(place, problem, { code: "not-english", remedy });
    }
    const first = places.get(document.id);
    if (first) {
      const problem = `the id "${document.id}" is already taken (${describePlace(first)}), so this record is left out.`;
      const remedy = "Give each record an id of its own, or add --ignore-ids.";
      return new DocumentProblem(place, problem, { code: "duplicate-id", remedy });
    }
    places.set(document.id, place);
    return { document, ...place, share };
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
