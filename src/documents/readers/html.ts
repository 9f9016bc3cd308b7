import { pageFields } from "../html/page.js";
import { describePlace } from "../problem.js";
import { refuseBinary, type Source, wholeBytes } from "../source.js";
import type { Entry, ReaderOptions } from "./reader.js";

export async function* read(source: Source, { onWarning }: ReaderOptions): AsyncGenerator<Entry> {
  const bytes = await wholeBytes(source);
  refuseBinary(source);
  const fields = pageFields(bytes, source, source.encoding);
  if (fields.text === "") {
    onWarning?.(
      `${describePlace(source)} has no text. If scripts make it, save the page from a browser, or print it to PDF.`,
    );
  }
  yield { fields };
}
