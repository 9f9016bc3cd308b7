// Reads the XML of a .docx file as it unpacks. Converters build a DOM first, which is slower than the extraction.

import { type Handler, Parser } from "htmlparser2";
import { fromBufferPromise, type Entry as ZipEntry, type ZipFile } from "yauzl";
import { wordSet } from "../../core/word-set.js";
import { certainDate } from "../dates.js";
import { checkExpansion, checkNesting, MOST_DOCUMENT_BYTES, MOST_FILE_BYTES, tooLargeProblem } from "../limits.js";
import { joinParagraphs, runsOn } from "../line-breaks.js";
import { DocumentProblem, libraryProblem } from "../problem.js";
import { type Source, textChunks, wholeBytes } from "../source.js";
import type { Entry } from "./reader.js";

const BODY = /^word\/document\d*\.xml$/;
const NOTES = /^word\/(?:foot|end)notes\.xml$/;
const PROPERTIES = /^docProps\/core\.xml$/;

/** Tracked deletions, the second copy of a text box, and earlier formatting. */
const LEFT_OUT = wordSet("del moveFrom Fallback rPrChange pPrChange tabs");

const localName = (tag: string) => tag.slice(tag.indexOf(":") + 1);

export async function* read(source: Source): AsyncGenerator<Entry> {
  const bytes = await wholeBytes(source, MOST_FILE_BYTES);
  const paragraphs: string[] = [];
  const properties = new Map<string, string>();
  try {
    if (bytes.toString("latin1", 0, 2) !== "PK") throw notWord(source);
    const zip = await fromBufferPromise(bytes);
    const parts: ZipEntry[] = [];
    for await (const part of zip.eachEntry()) {
      if ([BODY, NOTES, PROPERTIES].some((name) => name.test(part.fileName))) parts.push(part);
    }
    const named = (name: RegExp) => parts.filter(({ fileName }) => name.test(fileName));
    if (named(BODY).length === 0) throw notWord(source);
    // The library fails a part that outgrows the size that it states.
    const size = parts.reduce((sum, part) => sum + part.uncompressedSize, 0);
    checkExpansion(source, bytes.length, size);
    if (size > MOST_FILE_BYTES) throw tooLargeProblem(source, MOST_FILE_BYTES);
    const handler = paragraphHandler(source, paragraphs);
    for (const part of [...named(BODY), ...named(NOTES)]) await parsePart(source, zip, part, handler);
    for (const part of named(PROPERTIES)) await parsePart(source, zip, part, propertyHandler(source, properties));
  } catch (cause) {
    throw libraryProblem(source, "Word", cause);
  }
  const text = joinParagraphs(paragraphs);
  yield { fields: { text, title: properties.get("title"), date: certainDate(properties.get("created")) } };
}

function notWord(source: Source): DocumentProblem {
  const remedy = "Save it as .docx without a password, or a spreadsheet as CSV. Unpack a zip archive first.";
  return new DocumentProblem(source, "of Office files and archives, only a .docx without a password can be read.", {
    remedy,
  });
}

async function parsePart(source: Source, zip: ZipFile, part: ZipEntry, handler: Partial<Handler>): Promise<void> {
  const parser = new Parser(handler, { xmlMode: true });
  const bytes = await zip.openReadStreamPromise(part);
  for await (const text of textChunks({ input: source.input, encoding: "utf-8", bytes })) parser.write(text);
  parser.end();
}

function paragraphHandler(source: Source, paragraphs: string[]): Partial<Handler> {
  /** A text box's paragraphs lie within another paragraph. Each is a list of the pieces between tabs and line breaks. */
  const open: string[][] = [];
  let depth = 0;
  let leftOutFrom = Number.POSITIVE_INFINITY;
  let inText = false;
  let hidden = false;
  let length = 0;

  function add(text: string): void {
    const pieces = open.at(-1);
    if (!pieces || hidden) return;
    pieces[pieces.length - 1] += text;
    length += text.length;
    if (length > MOST_DOCUMENT_BYTES) throw tooLargeProblem(source);
  }

  function endParagraph(): void {
    const pieces = (open.pop() ?? []).map((piece) => piece.trim()).filter(Boolean);
    for (const [i, piece] of pieces.entries()) {
      if (i > 0 && runsOn(pieces[i - 1], piece)) paragraphs[paragraphs.length - 1] += ` ${piece}`;
      else paragraphs.push(piece);
    }
  }

  return {
    onopentag(tag, attributes) {
      checkNesting(source, ++depth);
      if (depth > leftOutFrom) return;
      const name = localName(tag);
      if (name === "t") inText = true;
      else if (name === "r") hidden = false;
      else if (name === "p") open.push([""]);
      else if (name === "br" || name === "cr" || name === "tab") open.at(-1)?.push("");
      else if (name === "noBreakHyphen") add("-");
      else if (name === "vanish") hidden = !/^(?:0|false|off)$/.test(attributes["w:val"] ?? "");
      else if (LEFT_OUT.has(name)) leftOutFrom = depth;
    },
    ontext(text) {
      if (inText) add(text);
    },
    onclosetag(tag) {
      inText = false;
      if (depth === leftOutFrom) leftOutFrom = Number.POSITIVE_INFINITY;
      else if (depth < leftOutFrom && localName(tag) === "p") endParagraph();
      depth--;
    },
  };
}

function propertyHandler(source: Source, properties: Map<string, string>): Partial<Handler> {
  const open: string[] = [];
  return {
    onopentag: (tag) => checkNesting(source, open.push(localName(tag))),
    ontext(text) {
      const name = open.at(-1) ?? "";
      properties.set(name, (properties.get(name) ?? "") + text);
    },
    onclosetag: () => open.pop(),
  };
}
