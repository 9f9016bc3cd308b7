import { wordTable } from "./word-table.js";

/** The verb whose action a noun names: "acquisition" gives "acquire". Doers ("owner") and things have none. */
export const verbOfEventNoun: (lemma: string) => string | undefined = wordTable("event-nouns");
