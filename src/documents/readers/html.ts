import { pageFields } from "../html/page.js";
import { refuseBinary, type Source, wholeBytes } from "../source.js";
import type { Entry } from "./reader.js";

export async function* read(source: Source): AsyncGenerator<Entry> {
  const bytes = await wholeBytes(source);
  refuseBinary(source);
  yield { fields: pageFields(bytes, source, source.encoding) };
}
