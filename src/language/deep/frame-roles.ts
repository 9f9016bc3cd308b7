const MODIFIERS = "TMP ADV MOD NEG ADJ LOC MNR DIS EXT PRP CAU PRR LVB DIR PRD GOL CXN COM".split(" ");

/** PropBank's roles, less those that its Web Treebank part has under forty times. */
export const FRAME_ROLES: readonly string[] = [
  ...["ARG0", "ARG1", "ARG2", "ARG3", "ARG4"],
  ...MODIFIERS.map((modifier) => `ARGM-${modifier}`),
  ...["R-ARG0", "R-ARG1", "R-ARG2", "R-ARGM-LOC", "R-ARGM-TMP", "C-ARG1", "C-ARG2", "C-ARGM-CXN"],
];
