import { wordSet } from "../../core/word-set.js";
import type { Box, Page, Paragraph } from "./blocks.js";

const FURNITURE_TAGS = wordSet("nav aside footer menu");
const FURNITURE_ROLES = wordSet("navigation banner contentinfo complementary search menu menubar dialog alertdialog");
const FURNITURE_NAME =
  anyOf(`nav navbar navbox navigation menu breadcrumbs? sidebar widget-area footer masthead cookies?
  gdpr comments? commentlist disqus ads? advert advertisement popup modal pagination toc reflist hatnote`);
/** These also name parts of an article: "share-capital", "related-party-transactions", "subscribe-only". */
const DOUBTFUL_NAME = anyOf(`consent related recommended trending popular share sharing social newsletter subscribe
  promo sponsored banner carousel`);
/** Classes that describe an article or a layout: "tag-social", "has-sidebar". */
const DESCRIPTIVE_CLASS = /(?:^|\s)(?:tag|category|has|with|no)-\S+/g;
const READERS_COMMENTS = /comment(?!ar)|disqus/i;

/** A shorter paragraph is a label, a cell or a byline, unless it ends as a sentence does. */
const LONG_PARAGRAPH = 80;

/** More prose than a teaser or a notice has. */
const PASSAGE = 300;

/** A box with this share of the page's prose is taken for its article. Less will do if the page says that it is. */
const SHARE = { marked: 0.5, unmarked: 0.9 };

/** The paragraphs of a page's article, without its menus, sidebars, comments and lists of links. */
export function articleOf({ paragraphs, boxes }: Page): string[] {
  const proseIn = totals(paragraphs.map(proseLength));
  const linksIn = totals(paragraphs.map(({ linked }) => linked));
  const textIn = totals(paragraphs.map(({ text }) => text.length));
  const whole = { first: 0, end: paragraphs.length };
  const marked = boxes.filter((box) => box.tag === "article" || isMain(box) || isArticleBody(box));
  const inMarked = covered(paragraphs.length, marked);
  const markedProseIn = totals(paragraphs.map((paragraph, i) => inMarked[i] * proseLength(paragraph)));
  const headlinesIn = totals(
    covered(
      paragraphs.length,
      boxes.filter(({ tag }) => tag === "h1"),
    ),
  );

  const headlineColumn = boxes.find((box) => headlinesIn(box) > 0 && proseIn(box) > 0.25 * proseIn(whole));

  /** A linked title over a line or two. Beneath the headline it is as likely an item of a round-up. */
  function isTeaser(box: Box): boolean {
    const isBeside = headlineColumn && (box.first >= headlineColumn.end || box.end <= headlineColumn.first);
    const { text, linked } = paragraphs[box.first];
    return Boolean(isBeside) && box.end - box.first <= 4 && linked > 0.9 * text.length && proseIn(box) < PASSAGE;
  }

  function isFurniture(box: Box): boolean {
    const { tag, attributes } = box;
    if (FURNITURE_TAGS.has(tag) || FURNITURE_ROLES.has(attributes.role)) return true;
    if (tag === "header") return !inMarked[box.first];
    const isList = box.end - box.first > 2 && tag !== "tr" && tag !== "table";
    return isList && linksIn(box) > 0.7 * textIn(box) && proseIn(box) < LONG_PARAGRAPH;
  }

  /** A wrapper of the whole page may be named for a sidebar that it also holds, and comments may outweigh the article. */
  function isNamedAsFurniture(box: Box): boolean {
    const { tag, attributes } = box;
    const names = `${attributes.id ?? ""} ${attributes.class?.replace(DESCRIPTIVE_CLASS, "") ?? ""}`;
    const words = names.replace(/([a-z])(?=[A-Z])/g, "$1 ");
    const readsAsArticle = proseIn(box) > PASSAGE && linksIn(box) < 0.1 * textIn(box);
    const isNamed = FURNITURE_NAME.test(words) || (DOUBTFUL_NAME.test(words) && !readsAsArticle);
    if (!isNamed || /^(?:h\d|body|main)$/.test(tag)) return false;
    if (markedProseIn(box) > 0.6 * markedProseIn(whole)) return isLateComment(box, names);
    if (headlinesIn(box) > 0 && proseIn(box) > 0.25 * proseIn(whole)) return false;
    return proseIn(box) <= 0.6 * proseIn(whole) || markedProseIn(whole) > 0 || isLateComment(box, names);
  }

  function isLateComment(box: Box, names: string): boolean {
    return READERS_COMMENTS.test(names) && headlinesIn(box) === 0 && proseIn({ first: 0, end: box.first }) > 0;
  }

  const furniture = boxes.filter(isFurniture);
  let dropped = covered(paragraphs.length, [
    ...furniture,
    ...boxes.filter((box) => isNamedAsFurniture(box) || isTeaser(box)),
  ]);
  // Names are only hints, and must not leave nothing.
  if (paragraphs.every((paragraph, i) => dropped[i] || proseLength(paragraph) === 0) && proseIn(whole) > 0) {
    dropped = covered(paragraphs.length, furniture);
  }
  const keptIn = totals(paragraphs.map((paragraph, i) => (dropped[i] ? 0 : proseLength(paragraph))));
  const holds = (share: number) => (box: Box) => keptIn(box) > 0 && keptIn(box) > share * keptIn(whole);
  // None of the articles of a blog's front page is the article, nor one part of a body that advertisements divide.
  const articles = marked.filter((box) => box.tag === "article" && keptIn(box) > 0.1 * keptIn(whole));
  const bodies = marked.filter(isArticleBody);
  const candidates = [...[articles, bodies].filter(({ length }) => length === 1).flat(), ...marked.filter(isMain)];
  const { first, end } =
    candidates.find(holds(SHARE.marked)) ??
    boxes.find((box) => box.end - box.first > 2 && box.tag === "div" && holds(SHARE.unmarked)(box)) ??
    whole;
  const kept = paragraphs.filter((_, i) => !dropped[i] && i >= first && i < end);
  return kept.map(({ text }) => text);
}

function anyOf(words: string): RegExp {
  return new RegExp(`(?<![a-z])(?:${words.split(/\s+/).join("|")})(?![a-z])`, "i");
}

const isMain = ({ tag, attributes }: Box) => tag === "main" || attributes.role === "main";
const isArticleBody = ({ attributes }: Box) => attributes.itemprop === "articleBody";

function proseLength({ text, linked, heading }: Paragraph): number {
  const isProse = text.length >= LONG_PARAGRAPH || /[.!?。]["'”’)]?$/.test(text.slice(-2));
  return isProse && !heading ? text.length - linked : 0;
}

type Range = Pick<Box, "first" | "end">;

/** The sum over any range of paragraphs, in constant time. */
function totals(values: readonly number[]): (range: Range) => number {
  const before = [0];
  for (const value of values) before.push(before[before.length - 1] + value);
  return ({ first, end }) => before[end] - before[first];
}

/** For each paragraph, 1 if it lies in one of the ranges. */
function covered(count: number, ranges: readonly Range[]): number[] {
  const changes = new Int32Array(count + 1);
  for (const { first, end } of ranges) {
    changes[first]++;
    changes[end]--;
  }
  let depth = 0;
  return Array.from(changes.subarray(0, count), (change) => {
    depth += change;
    return Math.min(depth, 1);
  });
}
