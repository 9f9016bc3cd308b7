import { TextDecoder } from "@exodus/bytes/encoding.js";
import PostalMime from "postal-mime";
import { certainDate } from "./dates.js";
import { allText } from "./html/page.js";
import { BULLET, ITEM_NUMBER } from "./line-breaks.js";
import { DocumentProblem, libraryProblem, type Place } from "./problem.js";
import { decode, invalidBytesProblem } from "./source.js";

/** The replacement character, written by the sender: as it is, or quoted-printable. */
const SENT_REPLACEMENT = ["\ufffd", "=EF=BF=BD"];
const OWN_LINE = /^(?:(?:From|To|Cc|Sent|Date|Subject):\s|-- $|-{3})/;

/** A message's body, subject and day. Attachments are left out. Throws a `DocumentProblem`. */
export async function messageFields(raw: Buffer, place: Place, encoding: string) {
  const fields = await parse(raw, place);
  if (!fields.text.includes("\ufffd") || SENT_REPLACEMENT.some((each) => raw.includes(each))) return fields;
  const recoded = encoding === "utf-8" ? fields : await parse(decode(raw, encoding, place), place);
  if (recoded.text.includes("\ufffd")) throw invalidBytesProblem(place, "in the message's charset");
  return recoded;
}

async function parse(raw: Buffer | string, place: Place) {
  const { headers, subject, text, html } = await PostalMime.parse(raw).catch((cause) => {
    throw libraryProblem(place, "mail", cause);
  });
  if (!headers.some(({ key }) => /^(?:from|to|date|subject|content-type)$/.test(key))) {
    const remedy = "If it is plain text, add --input-format text.";
    throw new DocumentProblem(place, "this is not a mail message: it has no headers.", { remedy });
  }
  return {
    text: mendWindows1252(text?.trim() ? withoutQuoteMarks(text) : allText(html ?? "", place)),
    title: subject && mendWindows1252(subject),
    // The library's own date is in UTC, which may be another day than the sender's.
    date: certainDate(headers.find(({ key }) => key === "date")?.value),
  };
}

/** The library decodes with Node's TextDecoder, which in Node 20 gives control characters for curly quotes and the euro. */
function mendWindows1252(text: string): string {
  return text.replace(/[\x80-\x9f]+/g, (run) => new TextDecoder("windows-1252").decode(Buffer.from(run, "latin1")));
}

/** Quoted lines lose their ">". A change of speaker, an item of a list and a quoted header each start a paragraph. */
function withoutQuoteMarks(body: string): string {
  let last = { depth: 0, alone: false };
  const lines = body.split(/\r?\n/).map((line) => {
    // ">From" is a mailbox's escape, not a quotation.
    const marks = /^>(?!From\s)[> ]*/.exec(line)?.[0] ?? "";
    const text = line.slice(marks.length).replace(/^>/, "");
    const own = { depth: marks.replaceAll(" ", "").length, alone: OWN_LINE.test(text) };
    const isItem = BULLET.test(text.trimStart()) || ITEM_NUMBER.test(text.trimStart());
    const starts = own.depth !== last.depth || own.alone || last.alone || isItem;
    last = own;
    return starts ? `\n${text}` : text;
  });
  return lines.join("\n").trim();
}
