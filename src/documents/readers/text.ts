import { type Source, wholeText } from "../source.js";
import type { Entry } from "./reader.js";

/** The file is one document. Offsets fit the file's own text. */
export async function* read(source: Source): AsyncGenerator<Entry> {
  yield { fields: { text: await wholeText(source) } };
}
