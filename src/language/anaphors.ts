// Words that may stand for an entity named elsewhere. The link model is trained on these too.

export const PRONOUNS: ReadonlySet<string> = new Set("he him his she her it its they them their".split(" "));

/** Nouns that, straight after "the", may stand for an organisation. */
export const ORGANISATION_NOUNS: ReadonlySet<string> = new Set(
  "company firm group bank corporation airline carrier retailer insurer carmaker automaker broadcaster agency club band charity".split(
    " ",
  ),
);
