import { wordTable } from "./word-table.js";

export type NounClass = "person" | "group" | "location";

/** What a common noun stands for, in its main sense. */
export const nounClass: (lemma: string) => NounClass | undefined = wordTable<NounClass>("noun-classes");
