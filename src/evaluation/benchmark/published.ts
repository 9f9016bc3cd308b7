// Figures from Mesquita's thesis (2015) and from Schmidek and Barbosa (2014). None of them is measured here.

import { mean } from "../scores.js";

export const PAPER_SETS = ["NYT-500", "WEB-500", "PENN-100"] as const;
export type PaperSet = (typeof PAPER_SETS)[number];

/** Precision, recall and F. */
export type Printed = readonly [precision: number, recall: number, f: number];
/** In the order of `PAPER_SETS`. */
type OnPaperSets = readonly (Printed | null)[];

/** The set whose figures are shown beside a file called "web", "nyt-500" and the like. */
export function paperSetOf(name: string): PaperSet | undefined {
  return PAPER_SETS.find((set) => [set, set.split("-")[0]].includes(name.toUpperCase()));
}

// biome-ignore format: a row for each system
/** Table 6.2, under our names. The fast model stands for the Malt parser, the deep one for Stanford's, and SRL-IE for Lund-IE. */
export const BINARY: Readonly<Record<string, OnPaperSets>> = {
  ReVerb:           [[0.7, 0.11, 0.18], [0.92, 0.29, 0.44], [0.78, 0.14, 0.23]],
  "SONEX-p":        [[0.77, 0.22, 0.34], [0.98, 0.3, 0.45], [0.92, 0.43, 0.59]],
  "Meta-CRF":       [[0.59, 0.17, 0.27], [0.89, 0.36, 0.51], [1, 0.13, 0.24]],
  EXEMPLAR:         [[0.7, 0.39, 0.5], [0.95, 0.44, 0.61], [0.83, 0.49, 0.62]],
  "EXEMPLAR, deep": [[0.73, 0.39, 0.51], [0.96, 0.46, 0.62], [0.79, 0.51, 0.62]],
  "SRL-IE":         [[0.78, 0.24, 0.37], [0.91, 0.37, 0.52], [0.86, 0.35, 0.5]],
};

// biome-ignore format: a row for each system
/** Table 6.2's systems that relatum does not have. */
export const OTHER_SYSTEMS: Readonly<Record<string, OnPaperSets>> = {
  OLLIE:      [[0.62, 0.27, 0.38], [0.81, 0.29, 0.43], [0.81, 0.43, 0.56]],
  PATTY:      [[0.49, 0.23, 0.32], [0.71, 0.48, 0.57], [0.46, 0.24, 0.31]],
  TreeKernel: [null, null, [0.85, 0.33, 0.48]],
};

// biome-ignore format: a row for each system
/** The second paper's Table 1. */
export const RESTRUCTURED: Readonly<Record<string, OnPaperSets>> = {
  ReVerb:              BINARY.ReVerb,
  "ReVerb + DEP-SR":   [[0.81, 0.23, 0.35], [0.91, 0.29, 0.44], [0.89, 0.33, 0.49]],
  "ReVerb + NB-SR":    [[0.82, 0.21, 0.33], [0.91, 0.3, 0.45], [0.88, 0.29, 0.44]],
  EXEMPLAR:            [[0.72, 0.39, 0.51], [0.96, 0.46, 0.62], [0.79, 0.51, 0.62]],
  "EXEMPLAR + DEP-SR": [[0.74, 0.44, 0.55], [0.96, 0.46, 0.63], [0.8, 0.55, 0.65]],
  "EXEMPLAR + NB-SR":  [[0.79, 0.41, 0.54], [0.96, 0.46, 0.63], [0.76, 0.51, 0.61]],
};

/** Table 6.4. */
export const AUTOMATIC: Readonly<Record<string, Printed>> = {
  ReVerb: [0.84, 0.11, 0.19],
  "SONEX-p": [0.87, 0.2, 0.32],
  EXEMPLAR: [0.87, 0.26, 0.4],
  "EXEMPLAR, deep": [0.86, 0.29, 0.43],
  "SRL-IE": [0.86, 0.21, 0.33],
  OLLIE: [0.85, 0.22, 0.35],
  PATTY: [0.86, 0.18, 0.3],
};

// biome-ignore format: a row for each α
/** Table 7.1's F, by α and then β in fifths. */
export const BUDGET_F = {
  random: [
    [0.461],
    [0.484, 0.489, 0.478, 0.492, 0.491, 0.493],
    [0.515, 0.518, 0.515, 0.521, 0.52, 0.535],
    [0.544, 0.546, 0.536, 0.564, 0.562, 0.567],
    [0.566, 0.573, 0.581, 0.581, 0.59, 0.595],
    [0.589, 0.585, 0.605, 0.615, 0.628, 0.627],
  ],
  improvement: [
    [0.461],
    [0.515, 0.521, 0.523, 0.524, 0.522, 0.537],
    [0.558, 0.567, 0.57, 0.576, 0.576, 0.587],
    [0.557, 0.568, 0.581, 0.592, 0.611, 0.624],
    [0.589, 0.598, 0.629, 0.639, 0.639, 0.636],
    [0.589, 0.603, 0.631, 0.631, 0.638, 0.627],
  ],
} as const;

/** The improvement score against random selection: Tables 7.1 and 7.2, and §7.5.2. */
export const SELECTION = { gainKept: 0.76, throughput: 0.108, alphaRecall: 0.48, betaRecall: 0.28 } as const;

/** The other systems' means over the sets that the thesis ran them on. */
export function otherSystemMeans(): { name: string; precision: number; recall: number; f: number }[] {
  return Object.entries(OTHER_SYSTEMS).map(([name, bySet]) => {
    const printed = bySet.filter((one) => one !== null);
    const [precision, recall, f] = [0, 1, 2].map((column) => mean(printed.map((one) => one[column])));
    return { name, precision, recall, f };
  });
}
