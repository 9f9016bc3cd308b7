// The features of §4.2.3, for the tokens between two arguments.

import { isParsed, type Sentence, type TokenRange } from "../../core/sentence.js";
import { Hierarchy } from "./hierarchy.js";
import { phraseTree } from "./phrase-tree.js";

/** What Meta-CRF adds to Open-CRF's function words and tags. */
export const SYNTAX_FEATURES = ["argument types", "dependency tree", "parse tree"] as const;
export type FeatureSet = readonly (typeof SYNTAX_FEATURES)[number][];

export const FEATURES_OF = { "open-crf": [], "meta-crf": SYNTAX_FEATURES } satisfies Record<string, FeatureSet>;
export type CrfKind = keyof typeof FEATURES_OF;

export interface Candidate extends TokenRange {
  readonly isInstance: boolean;
}

/** Only these count as words, so that what is learned holds for any relation. */
const FUNCTION_WORDS = new Set(["ADP", "AUX", "CCONJ", "DET", "PART", "PRON", "PUNCT", "SCONJ"]);
/** Longer paths are rare, and all alike. */
const LONGEST_PATH = 4;
/** How many tokens on either side a token sees. */
const WINDOW = 3;

interface NamedTree {
  readonly name: string;
  readonly tree: Hierarchy;
  nodeOf(argument: TokenRange): number;
}

export class SentenceFeatures {
  /** A function word itself, or else its tag. */
  readonly #forms: readonly string[];
  readonly #trees: NamedTree[] = [];

  constructor(
    private readonly sentence: Sentence,
    private readonly set: FeatureSet,
  ) {
    const { upos, xpos, normal } = sentence;
    this.#forms = xpos.map((tag, token) => (FUNCTION_WORDS.has(upos[token]) ? normal[token] : tag));
    if (!isParsed(sentence)) return;
    if (set.includes("dependency tree")) {
      const tree = new Hierarchy(sentence.tree.head);
      this.#trees.push({ name: "dependency", tree, nodeOf: (argument) => tree.over(argument) });
    }
    if (set.includes("parse tree")) {
      const parents = phraseTree(sentence);
      const tree = new Hierarchy(parents);
      // A name of one word is its noun phrase, as a longer one is.
      const nodeOf = ({ first, end }: TokenRange) =>
        end - first === 1 && parents[first] !== -1 ? parents[first] : tree.over({ first, end });
      this.#trees.push({ name: "parse", tree, nodeOf });
    }
  }

  between(first: Candidate, second: Candidate): string[][] {
    const typed = this.set.includes("argument types");
    const [left, right] = [first, second].map(({ isInstance }) =>
      typed ? (isInstance ? "INSTANCE" : "ENTITY") : "ARG",
    );
    const tags = this.sentence.xpos.slice(first.end, second.first);
    const features = inContext([left, ...tags, right], [left, ...this.#forms.slice(first.end, second.first), right]);
    const types = `${left} ${right}`;
    if (typed) for (const [i, tag] of tags.entries()) features[i].push(`types ${types} ${tag}`);

    for (const { name, tree, nodeOf } of this.#trees) {
      const [from, to] = [nodeOf(first), nodeOf(second)];
      const whole = shown(tree.path(from, to));
      tags.forEach((tag, i) => {
        const [back, on] = [from, to].map((node) => shown(tree.path(first.end + i, node)));
        features[i].push(
          `${name} first ${back} ${tag}`,
          `${name} second ${on} ${tag}`,
          `${name} both ${back} ${on}`,
          `${name} both ${back} ${on} ${tag.slice(0, 2)} ${types}`,
          `${name} across ${whole} ${types}`,
        );
      });
    }
    return features;
  }
}

/** Open-CRF's features. Both lists begin and end with an argument, beyond which nothing is seen. */
function inContext(tags: readonly string[], forms: readonly string[]): string[][] {
  const last = tags.length - 1;
  return tags.slice(1, last).map((tag, i) => {
    const at = i + 1;
    const [before, form, after] = [forms[at - 1], forms[at], forms[at + 1]];
    const features = [
      "bias",
      `tag ${tag}`,
      `word ${form}`,
      `words before ${before} ${form}`,
      `words after ${form} ${after}`,
      `tags around ${tags[at - 1]} ${tag} ${tags[at + 1]}`,
      `tags before ${tags[at - 2] ?? ""} ${tags[at - 1]} ${tag}`,
      `tags after ${tag} ${tags[at + 1]} ${tags[at + 2] ?? ""}`,
      `opening ${forms[1]} ${tag}`,
      `closing ${tag} ${forms[last - 1]}`,
      `place ${Math.min(at, 2 * WINDOW)} ${Math.min(last - at, 2 * WINDOW)}`,
    ];
    for (let other = Math.max(0, at - WINDOW); other <= Math.min(last, at + WINDOW); other++) {
      if (other !== at) features.push(`word at ${other - at} ${forms[other]}`);
    }
    return features;
  });
}

function shown([up, down]: [number, number]): string {
  return `${Math.min(up, LONGEST_PATH)}+${Math.min(down, LONGEST_PATH)}`;
}
