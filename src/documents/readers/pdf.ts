import { MOST_FILE_BYTES } from "../limits.js";
import { readInProcess } from "../pdf/processes.js";
import { DocumentProblem } from "../problem.js";
import { type Source, wholeBytes } from "../source.js";
import type { Entry } from "./reader.js";

const RECOGNISE = "Add a text layer with an OCR program, such as ocrmypdf.";

/** What a font without a table of its characters yields. */
const UNMAPPED = /[^\P{Cc}\s]|[\p{Co}\ufffd]/gu;

export async function* read(source: Source): AsyncGenerator<Entry | DocumentProblem> {
  const { emptyPages, ...fields } = await readInProcess(await wholeBytes(source, MOST_FILE_BYTES), source);
  const sample = fields.text.slice(0, 20_000);
  if ((sample.match(UNMAPPED)?.length ?? 0) > sample.length / 10) {
    const problem = "the PDF's fonts do not say which letters they draw.";
    throw new DocumentProblem(source, problem, { remedy: RECOGNISE });
  }
  if (!/\p{L}/u.test(fields.text)) {
    throw new DocumentProblem(source, "the PDF has no text; it may be scanned.", { remedy: RECOGNISE });
  }
  const pages = fields.pageStarts.length;
  if (emptyPages > pages / 2) {
    const problem = `${emptyPages} of the PDF's ${pages} pages have no text, and may be scanned. The others are read.`;
    yield new DocumentProblem(source, problem, { remedy: RECOGNISE });
  }
  yield { fields };
}
