// One pass over a page, to its paragraphs. No DOM is built: that alone costs more than the extraction.

import { type Handler, Parser } from "htmlparser2";
import { wordSet } from "../../core/word-set.js";
import { checkNesting } from "../limits.js";
import { runsOn, tidy } from "../line-breaks.js";
import type { Place } from "../problem.js";
import { Metadata } from "./metadata.js";

/** An element that is laid out as a block. Its paragraphs are those from `first` up to `end`. */
export interface Box {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly first: number;
  end: number;
}

export interface Paragraph {
  readonly text: string;
  /** How many of its characters are in links. */
  readonly linked: number;
  readonly heading: boolean;
}

export interface Page {
  readonly paragraphs: readonly Paragraph[];
  /** Those that hold text. Each comes after the boxes within it. */
  readonly boxes: readonly Box[];
  readonly metadata: Metadata;
}

const BLOCKS = wordSet(`address article aside blockquote body caption center dd details div dl dt fieldset figcaption
  figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main menu nav ol p pre section summary table td th tr ul`);
const UNSEEN = wordSet(`script style title template noscript svg math iframe object canvas audio video select button
  textarea dialog rt rp del s strike xml`);
const UNSEEN_STYLE = /display:\s*none|visibility:\s*hidden/i;
const UNSEEN_CLASS = /\b(?:sr-only|visually-?hidden|screen-reader-text|mw-editsection|headerlink)\b/;
const NOTE_MARK = /^(?:\[[^\]]{1,30}\]|[\d,–*†‡-]{1,8})$/;
const ENDS_LIKE_LABEL = /(?:^|\s)[^\p{Ll}\s]\S*$/u;
const SHORT_LINE = 60;

/** Throws a `DocumentProblem`. */
export function readPage(html: string, place: Place): Page {
  const paragraphs: Paragraph[] = [];
  const boxes: Box[] = [];
  const metadata = new Metadata();
  const open: (Box | undefined)[] = [];
  let unseenFrom = Number.POSITIVE_INFINITY;
  const within = { pre: 0, heading: 0 };
  let pieces: string[] = [];
  let linked = 0;
  let line = "";
  let endsBold = false;
  let breaks = 0;
  let inLink = false;
  let raised: string | undefined;

  function endParagraph(): void {
    lower();
    const text = tidy(pieces.join("") + line);
    if (text) paragraphs.push({ text, linked: Math.min(linked, text.length), heading: within.heading > 0 });
    pieces = [];
    line = "";
    linked = breaks = 0;
  }

  /** A lone <br> may wrap a sentence, or set off a heading or the items of a list. */
  function breakLine(next: string): void {
    const last = line.trim();
    const standsAlone = endsBold || (last.length < SHORT_LINE && ENDS_LIKE_LABEL.test(last));
    if (breaks > 1 || /^[•*-]\s/.test(next) || (standsAlone && !runsOn(last, next))) endParagraph();
    else pieces.push(line, " ");
    line = "";
    breaks = 0;
  }

  function addText(text: string): void {
    if (/\S/.test(text)) {
      if (breaks > 0) breakLine(text.trimStart());
      if (inLink) linked += text.trim().length;
      endsBold = false;
    }
    line += text;
  }

  function count(tag: string, change: number): void {
    if (tag === "pre") within.pre += change;
    else if (/^h\d$/.test(tag)) within.heading += change;
  }

  /** The mark of a footnote would become part of the name before it. */
  function lower(): void {
    const text = raised?.trim();
    if (text && !NOTE_MARK.test(text)) line += raised;
    raised = undefined;
  }

  const handler: Partial<Handler> = {
    onopentag(tag, attributes) {
      checkNesting(place, open.length);
      metadata.open(tag, attributes);
      if (open.length < unseenFrom && isUnseen(tag, attributes)) unseenFrom = open.length;
      let box: Box | undefined;
      if (open.length < unseenFrom) {
        if (BLOCKS.has(tag)) {
          endParagraph();
          box = { tag, attributes, first: paragraphs.length, end: 0 };
        } else if (tag === "br") breaks++;
        else if (tag === "a") inLink = attributes.href !== undefined;
        else if (tag === "sup") raised ??= "";
        count(tag, 1);
      }
      open.push(box);
    },
    ontext(text) {
      metadata.text(text);
      if (open.length > unseenFrom) return;
      if (raised !== undefined) raised += text;
      else if (within.pre === 0) addText(text);
      else {
        for (const [i, part] of text.split(/\n[ \t\r]*\n/).entries()) {
          if (i > 0) endParagraph();
          addText(part);
        }
      }
    },
    onclosetag(tag) {
      metadata.close();
      const box = open.pop();
      if (open.length >= unseenFrom) {
        if (open.length === unseenFrom) unseenFrom = Number.POSITIVE_INFINITY;
        return;
      }
      if (box) {
        endParagraph();
        box.end = paragraphs.length;
        if (box.end > box.first) boxes.push(box);
      }
      count(tag, -1);
      if (tag === "b" || tag === "strong") endsBold = line.length < SHORT_LINE && pieces.length === 0;
      if (tag === "sup") lower();
      if (tag === "a") inLink = false;
    },
  };
  // In XHTML an empty <iframe/> or <script/> must not hide what follows it.
  new Parser(handler, { recognizeSelfClosing: true }).end(html);
  endParagraph();
  return { paragraphs, boxes, metadata };
}

function isUnseen(tag: string, { hidden, style, class: classes }: Record<string, string>): boolean {
  if (UNSEEN.has(tag)) return true;
  // Pages hide their body until a script has run.
  if (tag === "body" || tag === "html") return false;
  return (
    (hidden !== undefined && hidden !== "until-found") ||
    (style !== undefined && UNSEEN_STYLE.test(style)) ||
    (classes !== undefined && UNSEEN_CLASS.test(classes))
  );
}
