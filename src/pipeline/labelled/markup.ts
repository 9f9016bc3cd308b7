// The thesis's markup (§6.2.1): [[[Acme]]] ---> has {{{bought}}} <--- [[[Brio]]] .

import type { Span } from "../../core/document.js";
import { brokenLine, type Line } from "./lines.js";

/** A sentence without its marks, and what they enclosed, in the order of the text. */
export interface Markup {
  readonly text: string;
  readonly entities: readonly Span[];
  readonly triggers: readonly Span[];
  readonly allowed: readonly Span[];
}

export interface MarkupLine extends Markup {
  readonly line: Line;
  /** In the authors' tables: the column that holds a system's predicate. */
  readonly relation?: string;
}

/** The outermost first. An arrow brings a space with it, on its inner side. */
const MARKS = { allowed: ["---> ", " <---"], entities: ["[[[", "]]]"], triggers: ["{{{", "}}}"] } as const;
type Kind = keyof typeof MARKS;
const KINDS = Object.keys(MARKS) as Kind[];

/** A group for each mark, in the order above. Of four brackets, the outer one is text. §6.2.1 has short arrows too. */
const MARK = /(-{2,3}> ?)|( ?<-{2,3})|(\[\[\[(?!\[))|(\]\]\])|(\{\{\{(?!\{))|(\}\}\})/g;

/** The authors' own files are tables under this header: two entities around a relation, and last the sentence. */
const TABLE_HEADER = /^\s*entity ?1\t/i;
const LEAST_COLUMNS = 4;
/** There, an entity's first word is its type: "[[[ORG Acme]]]". */
const TYPED_ENTITY = /\[\[\[[A-Z]+ +(?=\S)/g;

export function isMarkup(firstLine: string): boolean {
  return TABLE_HEADER.test(firstLine) || (!/^\s*\{\s*"/.test(firstLine) && /\[\[\[|\]\]\]/.test(firstLine));
}

export function readMarkup(lines: readonly Line[]): MarkupLine[] {
  const isTable = TABLE_HEADER.test(lines[0].text);
  if (isTable && lines.length === 1) throw brokenLine(lines[0], "the table has a header and no rows");
  return lines.slice(isTable ? 1 : 0).map((line) => {
    const cells = line.text.trimEnd().split("\t");
    if (isTable && cells.length < LEAST_COLUMNS) {
      throw brokenLine(line, `it has ${cells.length} of at least ${LEAST_COLUMNS} columns between tabs`);
    }
    // Read as plain markup, a system's table would pass off the labels in its last column as its own output.
    if (!isTable && cells.length >= LEAST_COLUMNS) throw brokenLine(line, 'a table needs its header, from "Entity1"');
    const markup = parseMarkup(isTable ? cells[cells.length - 1].replace(TYPED_ENTITY, "[[[") : line.text);
    if (typeof markup === "string") throw brokenLine(line, markup);
    return { ...markup, line, ...(isTable && { relation: cells[1].trim() }) };
  });
}

/** The markup of one sentence, or in words what is wrong with it. */
export function parseMarkup(marked: string): Markup | string {
  const spans: Record<Kind, Span[]> = { allowed: [], entities: [], triggers: [] };
  const open = new Map<Kind, number>();
  const pieces: string[] = [];
  let [length, read] = [0, 0];
  const enclosed: [Kind, Span][] = [];
  for (const match of marked.matchAll(MARK)) {
    pieces.push(marked.slice(read, match.index));
    length += match.index - read;
    read = match.index + match[0].length;
    const place = match.findLastIndex((group) => group !== undefined) - 1;
    const kind = KINDS[place >> 1];
    const [opening, closing] = MARKS[kind].map((mark) => mark.trim());
    const start = open.get(kind);
    if (place % 2 === 0) {
      if (start !== undefined) return `${opening} comes twice with no ${closing} between`;
      open.set(kind, length);
    } else {
      if (start === undefined) return `${closing} has no ${opening} before it`;
      open.delete(kind);
      enclosed.push([kind, { start, end: length }]);
    }
  }
  for (const kind of open.keys()) return `${MARKS[kind][0].trim()} is never closed with ${MARKS[kind][1].trim()}`;

  const text = pieces.join("") + marked.slice(read);
  for (const [kind, span] of enclosed) {
    const words = trimmed(text, span);
    if (words.start >= words.end) return `there is nothing between ${MARKS[kind][0].trim()} and its end`;
    spans[kind].push(words);
  }
  if (spans.entities.length !== 2) return `two entities must be in [[[ ]]], and it has ${spans.entities.length}`;
  return { text, ...spans };
}

/** One line, or nothing where the sentence's own characters would be read as marks. */
export function formatMarkup(markup: Markup): string | undefined {
  const text = markup.text.replace(/\s/g, " ");
  const [allowed, entities, triggers] = KINDS.map((kind) => tidied(text, markup[kind]));
  const spans = { allowed, entities, triggers };
  const marks = KINDS.flatMap((kind, depth) =>
    spans[kind].flatMap(({ start, end }) => [
      { at: start, rank: depth + 1, mark: MARKS[kind][0] },
      { at: end, rank: -depth, mark: MARKS[kind][1] },
    ]),
  ).sort((a, b) => a.at - b.at || a.rank - b.rank);
  const line = marks.map(({ at, mark }, i) => text.slice(marks[i - 1]?.at, at) + mark).join("");
  const written = line + text.slice(marks.at(-1)?.at);
  return JSON.stringify(parseMarkup(written)) === JSON.stringify({ text, ...spans }) ? written : undefined;
}

function trimmed(text: string, { start, end }: Span): Span {
  const words = text.slice(start, end);
  return { start: end - words.trimStart().length, end: start + words.trimEnd().length };
}

/** In order, without spaces at their ends, and with those that overlap joined. */
function tidied(text: string, spans: readonly Span[]): Span[] {
  const joined: Span[] = [];
  for (const { start, end } of spans.map((span) => trimmed(text, span)).sort((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && start < last.end) joined[joined.length - 1] = { start: last.start, end: Math.max(last.end, end) };
    else if (start < end) joined.push({ start, end });
  }
  return joined;
}
