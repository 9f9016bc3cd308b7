/** What the link model says of a candidate argument under a word. The order is part of the model file. */
export const LINK_ROLES = ["none", "subject", "direct_object", "prep_object", "mutual"] as const;
export type LinkRole = (typeof LINK_ROLES)[number];

/** 1 where two candidates with these roles under one word are linked by it. */
export const ROLES_FIT: readonly (readonly number[])[] = [
  [0, 0, 0, 0, 0],
  [0, 0, 1, 1, 0],
  [0, 1, 0, 1, 0],
  [0, 1, 1, 0, 1],
  [0, 0, 0, 1, 1],
];
