import type { AnalysisOptions } from "../../core/options.js";

export interface Contender {
  readonly name: string;
  readonly options: AnalysisOptions;
}

/** The order is that of the tables. `published.ts` has the papers' figures under the same names. */
export const CONTENDERS: readonly Contender[] = [
  { name: "ReVerb", options: { method: "reverb" } },
  { name: "ReVerb + DEP-SR", options: { method: "reverb", restructure: "dep" } },
  { name: "ReVerb + NB-SR", options: { method: "reverb", restructure: "nb" } },
  { name: "SONEX-p", options: { method: "sonex-p" } },
  { name: "Open-CRF", options: { method: "open-crf" } },
  { name: "Meta-CRF", options: { method: "meta-crf" } },
  { name: "EXEMPLAR", options: { method: "exemplar" } },
  { name: "EXEMPLAR + DEP-SR", options: { method: "exemplar", restructure: "dep" } },
  { name: "EXEMPLAR + NB-SR", options: { method: "exemplar", restructure: "nb" } },
  { name: "EXEMPLAR, deep", options: { method: "exemplar", model: "deep" } },
  { name: "SRL-IE", options: { method: "srl-ie" } },
  { name: "Efficiens, tags", options: { method: "efficiens", alpha: 0 } },
  { name: "Efficiens, trees", options: { method: "efficiens" } },
  { name: "Efficiens, roles", options: { method: "efficiens", beta: 1 } },
  { name: "Default", options: { method: "default" } },
  { name: "Default, deep", options: { method: "default", model: "deep" } },
];
