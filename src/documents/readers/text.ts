import { DocumentProblem } from "../problem.js";
import { type Source, wholeText } from "../source.js";
import type { Entry } from "./reader.js";

/** The file is one document. Offsets fit the file's own text. */
export async function* read(source: Source): AsyncGenerator<Entry> {
  const text = await wholeText(source);
  if (text.startsWith("{\\rtf")) {
    throw new DocumentProblem(source, "this is RTF, not plain text.", { remedy: "Save it as .docx or as plain text." });
  }
  yield { fields: { text } };
}
