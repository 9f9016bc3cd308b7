/** Apart from the formats themselves, so that `--help` need not load them. */
export const INSTANCE_FORMATS = [
  "jsonl",
  "triples",
  "carb",
  "reverb",
  "exemplar",
  "corenlp",
  "corenlp-ollie",
  "corenlp-reverb",
  "explain",
] as const;
export type InstanceFormat = (typeof INSTANCE_FORMATS)[number];
