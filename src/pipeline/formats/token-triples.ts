// Sentences with their triples in tokens, which is how ReVerb and CoreNLP report them.
import type { Document, Span } from "../../core/document.js";
import type { Instance, TextSpan } from "../../core/instance.js";
import type { AnalysisOptions } from "../../core/options.js";
import type { Sentence, TokenRange } from "../../core/sentence.js";
import { wordingOf } from "../../extractors/wording.js";
import { inOrder } from "../../language/grammar.js";
import { readShown } from "../analyse.js";
import { instancesOf, type Reading } from "../instances.js";
import { triplesOf } from "./triples.js";

/** A relation's words need not be side by side. Its range is then their longest run, as in CoreNLP. */
export interface TriplePart extends TokenRange {
  /** A relation's may hold words that no token has, such as the "not" of "Lee denied that Acme bought Brio". */
  readonly text: string;
  readonly tokens: readonly number[];
}

export interface TokenTriple {
  readonly subject: TriplePart;
  readonly relation: TriplePart;
  readonly object: TriplePart;
  readonly instance: Instance;
}

export interface SentenceTriples {
  readonly sentence: Sentence;
  readonly instances: readonly Instance[];
  readonly triples: readonly TokenTriple[];
}

/** Every sentence of each document, those without a triple too. */
export async function tripleDocuments(
  documents: readonly Document[],
  options: AnalysisOptions = {},
): Promise<SentenceTriples[][]> {
  return (await readShown(documents, options)).map((reading) => sentenceTriples(reading, options.method ?? "default"));
}

function sentenceTriples(reading: Reading, method: string): SentenceTriples[] {
  return instancesOf(reading, method).map((instances, index) => {
    const sentence = reading.sentences[index];
    const triples = instances.flatMap((instance, i) =>
      inTokens(sentence, instance, wordingOf(sentence, reading.extractions[index][i])),
    );
    return { sentence, instances, triples };
  });
}

function inTokens(sentence: Sentence, instance: Instance, wording: readonly number[]): TokenTriple[] {
  const tokensIn = ({ start, end }: Span): number[] =>
    [...sentence.words.keys()].filter((token) => start <= sentence.start[token] && sentence.end[token] <= end);
  const argumentPart = (argument: TextSpan): TriplePart => {
    const tokens = tokensIn(argument);
    return { text: argument.text, tokens, first: tokens[0], end: tokens[0] + tokens.length };
  };
  return triplesOf(instance).map((triple) => {
    const [subject, object] = [argumentPart(triple.subject), argumentPart(triple.object)];
    // The participle of "was not", "sold" is the object.
    const tokens = [...wording.filter((token) => !object.tokens.includes(token)), ...triple.borrowed.flatMap(tokensIn)];
    const { first, end } = longestRun(inOrder(tokens)) ?? object;
    return { subject, relation: { text: triple.relation, tokens, first, end }, object, instance };
  });
}

/** A gap of one token does not end a run. */
function longestRun(tokens: readonly number[]): TokenRange | undefined {
  let longest: TokenRange | undefined;
  let first = tokens[0];
  for (const [i, token] of tokens.entries()) {
    if (token - tokens[i - 1] > 2) first = token;
    if (!longest || token + 1 - first > longest.end - longest.first) longest = { first, end: token + 1 };
  }
  return longest;
}
