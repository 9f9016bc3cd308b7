export const FEATURES = ["unigrams", "bigrams", "pos", "patterns", "predicates", "vectors"] as const;
export type Feature = (typeof FEATURES)[number];

/** The settings that take one of a few words. */
export const CHOICES = {
  preset: ["default", "sonex1", "sonex2"],
  weights: ["tf-idf", "tf-idf-df"],
  linkage: ["single", "complete", "average"],
  sample: ["random", "norm", "none"],
  labels: ["centroid", "sdev"],
} as const;

type Choice<Name extends keyof typeof CHOICES> = (typeof CHOICES)[Name][number];

export interface Settings {
  readonly features: readonly Feature[];
  /** The most tokens between two mentions, up to 10. Our own predicates are found at any distance. */
  readonly window: number;
  /** Take out Hearst patterns, and pair each member of a list. */
  readonly expandLists: boolean;
  readonly keepDuplicates: boolean;
  readonly minSupport: number;
  /** Bounds on a document's `inDegree`. A document that has none passes only if neither is set. */
  readonly minInDegree?: number;
  readonly maxInDegree?: number;
  readonly weights: Choice<"weights">;
  readonly maxIdf?: number;
  readonly minDf: number;
  /** Pairs of different types are at most this similar. */
  readonly acrossDomains: number;
  readonly linkage: Choice<"linkage">;
  /** Clusters merge while their similarity is above this. */
  readonly threshold: number;
  /** How Buckshot picks the pairs to cluster first. `none` clusters them all, in quadratic time. */
  readonly sample: Choice<"sample">;
  readonly sampleSize?: number;
  /** A pair outside the sample joins the nearest centroid only if it is more similar than this. */
  readonly minSimilarity: number;
  /** A pair also joins every other relation to whose centroid it is more similar than this. */
  readonly overlap?: number;
  /** Smaller relations are left out. Default: a thousandth of all pairs, and at most 10. */
  readonly minPairs?: number;
  readonly labels: Choice<"labels">;
}

export interface RelationOptions extends Partial<Settings> {
  /** What the settings that are not given start from. */
  readonly preset?: Choice<"preset">;
}

const THESIS = {
  keepDuplicates: false,
  weights: "tf-idf-df",
  acrossDomains: 1,
  linkage: "average",
  minSimilarity: 0,
  minPairs: 1,
  labels: "centroid",
} as const;

const PRESETS: Record<Choice<"preset">, Settings> = {
  // The best settings of §3.4.6.
  sonex1: {
    ...THESIS,
    features: ["unigrams", "bigrams"],
    window: 5,
    expandLists: false,
    minSupport: 10,
    maxIdf: 5,
    minDf: 0.4,
    threshold: 0.02,
    sample: "none",
  },
  // §3.9
  sonex2: {
    ...THESIS,
    features: ["patterns"],
    window: 10,
    expandLists: true,
    minSupport: 1,
    minDf: 0,
    threshold: 0.001,
    sample: "norm",
  },
  default: {
    ...THESIS,
    features: ["predicates", "patterns", "vectors"],
    window: 10,
    expandLists: true,
    minSupport: 1,
    minDf: 0,
    acrossDomains: 0.25,
    threshold: 0.23,
    minSimilarity: 0.45,
    minPairs: undefined,
    sample: "norm",
  },
};

export function settingsOf({ preset = "default", ...options }: RelationOptions): Settings {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return { ...PRESETS[preset], ...Object.fromEntries(given) };
}
