import { MOST_FILE_BYTES } from "../limits.js";
import { readInProcess } from "../pdf/processes.js";
import { DocumentProblem } from "../problem.js";
import { type Source, wholeBytes } from "../source.js";
import type { Entry, ReaderOptions } from "./reader.js";

const RECOGNISE = "Add a text layer with an OCR program, such as ocrmypdf.";

/** What a font without a table of its characters yields. */
const UNMAPPED = /[^\P{Cc}\s]|[\p{Co}\ufffd]/gu;

export async function* read(source: Source, { onWarning }: ReaderOptions): AsyncGenerator<Entry | DocumentProblem> {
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
  if (emptyPages > 0) {
    const found = `there is no text on ${emptyPages} of the PDF's ${pages} pages, which may be scanned. The rest is read.`;
    const problem = new DocumentProblem(source, found, { remedy: RECOGNISE });
    // A few are as likely blank, or pictures.
    if (emptyPages > pages / 2) yield problem;
    else onWarning?.(problem.message);
  }
  yield { fields };
}
