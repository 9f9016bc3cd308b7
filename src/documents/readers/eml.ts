import { messageFields } from "../mail.js";
import { NEWLINE, type Source, wholeBytes } from "../source.js";
import type { Entry } from "./reader.js";

export async function* read(source: Source): AsyncGenerator<Entry> {
  const bytes = await wholeBytes(source);
  // Old Macintosh line ends.
  const raw = bytes.includes(NEWLINE) ? bytes : Buffer.from(bytes.toString("latin1").replaceAll("\r", "\n"), "latin1");
  yield { fields: await messageFields(raw, source, source.encoding) };
}
