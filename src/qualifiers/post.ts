import type { Extraction } from "../core/extraction.js";
import type { Sentence, TokenRange } from "../core/sentence.js";
import { postFrom, postVerbAt } from "../language/posts/changes.js";
import { titleAround } from "../language/posts/titles.js";

/** The post that an extraction gives a person, whichever method found it. */
export function postOf(
  sentence: Sentence,
  extraction: Extraction,
  isPerson: (entity: number) => boolean,
): TokenRange | undefined {
  const { post, anchor, triggers, lemma, arguments: found } = extraction;
  if (post) return post;
  if (!found.some(({ mention }) => mention && isPerson(mention.entity))) return undefined;
  const kind = postVerbAt(sentence, anchor);
  if (kind) {
    // The title follows the verb, or the verb's object: "named Ann Lee chairman".
    const object = found.find(({ role, first }) => role === "direct_object" && first > anchor)?.mention;
    const stated = postFrom(sentence, anchor + 1) ?? (object && postFrom(sentence, object.end));
    const isObject = stated?.marker === undefined && (kind === "succeed" || kind === "join" || kind === "dismiss");
    if (stated && !isObject) return stated;
  }
  // In "met the head of Acme" and "is a friend of the head of Acme" the post is not the subject's.
  if (!/^(?:be|become|remain)\b/.test(lemma)) return undefined;
  const noun = sentence.xpos[anchor].startsWith("NN") ? anchor : triggers.findLast((token) => token !== anchor);
  const isComplement = noun === anchor || kind !== undefined || sentence.lemma[anchor] === "be";
  return noun !== undefined && isComplement ? titleAround(sentence, noun) : undefined;
}
