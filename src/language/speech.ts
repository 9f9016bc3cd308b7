import { wordSet } from "../core/word-set.js";

/** Verbs that can tag a quotation: "...," she insisted. */
export const UTTERANCES = `say tell add state report announce claim allege assert argue insist maintain contend declare note
  comment remark write tweet testify explain warn stress emphasise emphasize reiterate repeat confirm admit acknowledge
  concede confess confide reveal disclose suggest complain reply respond answer retort recall boast swear conclude
  observe counter protest caution affirm proclaim opine quip joke shout cry whisper exclaim mutter murmur`;
const TAGS = wordSet(`${UTTERANCES} ask continue think believe reckon predict promise`);

export function isSpeechWord(lemma: string): boolean {
  return TAGS.has(lemma);
}
