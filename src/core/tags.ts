// The models' output classes. Their order is part of the model files: change one and retrain.

const words = <const T extends string>(list: T): Split<T>[] => list.split(" ") as Split<T>[];
type Split<T extends string, Found = never> = T extends `${infer First} ${infer Rest}`
  ? Split<Rest, Found | First>
  : Found | T;

/** Universal part-of-speech tags. */
export const UPOS = words("ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X");
export type Upos = (typeof UPOS)[number];

/** Penn Treebank tags, as the English Web Treebank uses them. */
export const XPOS = words(
  "NN NNS NNP NNPS VB VBD VBG VBN VBP VBZ MD JJ JJR JJS RB RBR RBS RP IN TO DT PDT PRP PRP$ POS CC CD WDT WP WP$ WRB EX UH FW SYM $ . , : `` '' -LRB- -RRB- HYPH NFP ADD GW LS AFX",
);
export type Xpos = (typeof XPOS)[number];

/** Universal Dependencies v2 relations. */
export const DEPRELS = words(
  "root nsubj nsubj:pass nsubj:outer csubj csubj:pass csubj:outer obj iobj obl obl:agent obl:unmarked ccomp xcomp advcl advcl:relcl acl acl:relcl nmod nmod:poss nmod:unmarked nmod:desc appos amod advmod nummod det det:predet case mark aux aux:pass cop cc cc:preconj conj compound compound:prt flat fixed expl parataxis list discourse vocative dislocated orphan goeswith reparandum punct dep",
);
export type Deprel = (typeof DEPRELS)[number];

/** Base phrases, in the manner of CoNLL-2000. */
export const CHUNKS = words("O B-NP I-NP B-VP I-VP B-PP I-PP B-ADJP I-ADJP B-ADVP I-ADVP B-PRT B-SBAR");
export type Chunk = (typeof CHUNKS)[number];

export const ENTITY_TYPES = words("PER ORG LOC MISC");
export type EntityType = (typeof ENTITY_TYPES)[number];

/** What the tagger marks. NORP (a nationality, faith or party: "Swiss") is shown to users as MISC. */
export const SPAN_TYPES = words("PER ORG LOC MISC NORP DATE");
export type SpanType = (typeof SPAN_TYPES)[number];
