import { messageFields } from "../mail.js";
import { type Source, wholeBytes } from "../source.js";
import type { Entry } from "./reader.js";

export async function* read(source: Source): AsyncGenerator<Entry> {
  yield { fields: await messageFields(await wholeBytes(source), source, source.encoding) };
}
