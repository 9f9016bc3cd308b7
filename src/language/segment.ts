import type { Document, GivenEntity } from "../core/document.js";
import type { TextOptions } from "../core/options.js";
import type { TokenRange } from "../core/sentence.js";
import type { EntityType } from "../core/tags.js";
import { splitLines, splitSentences } from "./split-sentences.js";
import { splitAtSpaces, type Tokens, tokenise } from "./tokenise.js";

export interface GivenName extends TokenRange {
  readonly type?: EntityType;
  readonly listed?: true;
}

/** A sentence's tokens, and the names that the user marked in it. */
export interface Segment extends Tokens {
  readonly given: GivenName[];
}

export type Text = Pick<Document, "text" | "entities">;

export function segment({ text, entities = [] }: Text, options: TextOptions): Segment[] {
  const given = withoutOverlaps(entities);
  const tokens = cutAtEdges(text, options.tokens === "spaces" ? splitAtSpaces(text) : tokenise(text), given);
  const names = asTokenRanges(tokens, given);
  const inside = new Set(
    names.flatMap(({ first, end }) => Array.from({ length: end - first - 1 }, (_, i) => first + i + 1)),
  );
  const ends = (options.sentences === "lines" ? splitLines : splitSentences)(text, tokens, inside);

  let next = 0;
  return ends.map((end, index) => {
    const first = index === 0 ? 0 : ends[index - 1];
    const own: GivenName[] = [];
    for (; next < names.length && names[next].first < end; next++) {
      own.push({ ...names[next], first: names[next].first - first, end: Math.min(names[next].end, end) - first });
    }
    const { words, start, end: stop } = tokens;
    return { words: words.slice(first, end), start: start.slice(first, end), end: stop.slice(first, end), given: own };
  });
}

/** Of two marks that overlap, the earlier one holds, and then the longer. */
function withoutOverlaps(entities: readonly GivenEntity[]): GivenEntity[] {
  const kept: GivenEntity[] = [];
  for (const entity of entities.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (entity.start >= (kept.at(-1)?.end ?? 0)) kept.push(entity);
  }
  return kept;
}

/** A marked name keeps its exact span, even where that ends inside a token. */
function cutAtEdges(text: string, tokens: Tokens, given: GivenEntity[]): Tokens {
  if (given.length === 0) return tokens;
  const edges = given.flatMap(({ start, end }) => [start, end]);
  const start: number[] = [];
  const end: number[] = [];
  let next = 0;
  tokens.start.forEach((from, token) => {
    start.push(from);
    for (; next < edges.length && edges[next] < tokens.end[token]; next++) {
      if (edges[next] <= start[start.length - 1]) continue;
      end.push(edges[next]);
      start.push(edges[next]);
    }
    end.push(tokens.end[token]);
  });
  return { words: start.map((from, token) => text.slice(from, end[token])), start, end };
}

function asTokenRanges({ start }: Tokens, given: GivenEntity[]): GivenName[] {
  let token = 0;
  return given.flatMap((entity) => {
    while (start[token] < entity.start) token++;
    const first = token;
    while (start[token] < entity.end) token++;
    return token > first ? [{ first, end: token, type: entity.type, listed: entity.listed }] : [];
  });
}
