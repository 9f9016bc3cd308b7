import { lexicon } from "./lexicon.js";

export type NounClass = "person" | "group" | "location";

/** What a common noun stands for, in its main sense. */
export const nounClass: (lemma: string) => NounClass | undefined = lexicon<NounClass>("noun-classes");
