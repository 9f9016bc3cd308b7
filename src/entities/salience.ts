import type { Sentence } from "../core/sentence.js";
import { dependent } from "../language/tree.js";
import type { Anaphor } from "./find-anaphors.js";
import { isSpeechVerb, outerToken, type Place, type Referent } from "./referents.js";
import { gendersClash } from "./titles.js";

/** How much a phrase is in the reader's mind, by its place. */
const PROMINENCE: Record<Place, number> = { topic: 1, subject: 0.8, object: 0.7, owner: 0.5, other: 0.4 };
/** What is left of that after each sentence. */
export const FADING = 0.5;

/** How well a referent suits an anaphor, from 0 (not at all), wherever the two stand. */
export function suitability(anaphor: Anaphor, referent: Referent): number {
  const { kind, entity, place } = referent;
  const named = entity !== undefined;
  const prominence = PROMINENCE[place];
  const isSubject = place === "topic" || place === "subject";
  switch (anaphor.kind) {
    case "male":
    case "female":
      if (kind !== "person" || gendersClash(referent.gender, anaphor.kind)) return 0;
      // Most people whose names show no gender turn out to be men.
      if (referent.noun ? !isSubject : anaphor.kind === "female" && !referent.gender) return prominence * 0.6;
      return prominence;
    case "it":
      if (kind === "person" || kind === "plural") return 0;
      // As an object, "it" is most often a thing, and one that was an object before.
      if (anaphor.case === "object") return (named ? 1 : 1.2) * (place === "object" ? 1 : prominence * 0.9);
      return isSubject ? prominence : prominence * (kind === "group" ? 0.9 : 0.6);
    case "they":
      if (kind === "plural" || referent.listed) return prominence * 1.5;
      return kind === "group" && place === "topic" ? prominence : 0;
    case "description":
      return kind === "group" ? prominence * (referent.noun && !isSubject ? 0.5 : 1) : 0;
  }
}

/** The subject of the verb that `token` depends on, found through "and" and infinitives if the verb has none. */
export function governingSubject(sentence: Sentence, token: number): number | undefined {
  const { tree } = sentence;
  if (!tree) return undefined;
  for (let at = tree.head[token]; at !== -1; at = tree.head[at]) {
    const subject = dependent(tree, at, "nsubj") ?? dependent(tree, at, "nsubj:pass");
    if (subject !== undefined && subject !== token) {
      // "Kay, who sold his shares".
      return sentence.xpos[subject].startsWith("W") && tree.deprel[at] === "acl:relcl"
        ? outerToken(sentence, tree.head[at])
        : subject;
    }
    if (tree.deprel[at] === "acl") return outerToken(sentence, tree.head[at]);
  }
  return undefined;
}

/** Whether the phrase is the subject of "said" or the like. */
export function isSpeaker(sentence: Sentence, { token, place }: Referent): boolean {
  if (place !== "topic" && place !== "subject") return false;
  const { tree } = sentence;
  return isSpeechVerb(sentence, tree ? tree.head[outerToken(sentence, token)] : token + 1);
}
