// What a sentence's grammar says of its anaphors.
import type { Sentence } from "../core/sentence.js";
import { dependent } from "../language/tree.js";
import type { Anaphor } from "./find-anaphors.js";
import { headToken, isSpeechVerb, outerToken, type Referent } from "./referents.js";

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

/** "Acme bought it": an object is not its own subject. Nor is "his" in "Kay was his coach". */
export function differsFromSubject({ tree, lemma }: Sentence, anaphor: Anaphor): boolean {
  const token = anaphor.end - 1;
  if (anaphor.case === "subject") return false;
  if (anaphor.case === "object") return anaphor.kind !== "description" || tree?.deprel[token] === "obj";
  if (!tree) return lemma[token - 1] === "be";
  const noun = tree.head[token];
  return dependent(tree, noun, "cop") !== undefined && dependent(tree, noun, "case") === undefined;
}

/** In "Acme told the SEC it bought Brio", the SEC's token: one tells others of oneself, unless it is what they must do. */
export function hearerOf({ tree, lemma }: Sentence, { kind, case: form, end }: Anaphor): number | undefined {
  if (!tree || kind !== "it" || form !== "subject" || /^(?:must|should|can|could)$/.test(lemma[end])) return undefined;
  const clause = tree.head[end - 1];
  if (tree.deprel[clause] !== "ccomp" || lemma[tree.head[clause]] !== "tell") return undefined;
  return dependent(tree, tree.head[clause], "iobj") ?? dependent(tree, tree.head[clause], "obj");
}

/** "Acme cited the firm's debt": a name's own clause calls it "its". */
export function describesAnother({ xpos }: Sentence, anaphor: Anaphor, subject: Referent | undefined): boolean {
  return anaphor.kind === "description" && anaphor.case === "possessive" && xpos[subject?.token ?? -1] === "NNP";
}

/**
 * In "sued Acme, its chairman Kay and its founder Roth", the token that heads the list. A person must be named, for
 * "sold Brio, its oldest unit" speaks of the seller's unit.
 */
export function listBeforeOfficer(sentence: Sentence, { kind, case: form, first }: Anaphor): number | undefined {
  const { tree, names, normal } = sentence;
  if (!tree || kind !== "it" || form !== "possessive" || !/^(?:,|and|or)$/.test(normal[first - 1])) return undefined;
  const name = names.find((one) => one.first > first);
  if (name?.type !== "PER" || normal.slice(first, name.first).includes("and")) return undefined;
  const noun = tree.head[first];
  const list = outerToken(sentence, tree.deprel[noun] === "nmod:desc" ? tree.head[noun] : noun);
  return list < first && outerToken(sentence, headToken(sentence, name)) === list ? list : undefined;
}

/** "After he left, Kay ...", "In its report, Acme ...": a fronted phrase may look ahead to the main subject. */
export function looksAhead(sentence: Sentence, anaphor: Anaphor, { place, token }: Referent): boolean {
  const { tree, xpos } = sentence;
  if (place !== "topic" || anaphor.kind === "description" || anaphor.case === "object") return false;
  if (xpos[0] !== "IN" && xpos[0] !== "WRB" && xpos[0] !== "VBG") return false;
  return xpos.slice(anaphor.end, token).includes(",") && (!tree || tree.head[outerToken(sentence, token)] > token);
}
