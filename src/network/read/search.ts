import { RelatumError } from "../../core/errors.js";
import type { Database } from "../database.js";
import { sqlText } from "../sql-text.js";
import { PASSAGE_COLUMNS, type Passage, type PassageColumns, passageOf } from "./edges.js";
import { type Fact, factsInSentence } from "./facts.js";
import { type DateFilter, dateCondition, documentCondition, rowLimit } from "./filter.js";
import { allOf, type Sql, sql } from "./sql.js";

/** `from` and `to` go by the day of publication. */
export interface SearchOptions extends Omit<DateFilter, "dates"> {
  readonly document?: string;
  /** One of the words is enough. */
  readonly any?: boolean;
  readonly limit?: number;
  readonly offset?: number;
}

export interface FoundSentence extends Passage {
  /** The one-entity facts that it states, if any. */
  readonly facts?: readonly Fact[];
}

export interface SearchResult {
  /** The best match first, by BM25. */
  readonly sentences: readonly FoundSentence[];
  /** How many sentences the date filter hid because their documents have no date. */
  readonly undated: number;
}

export function searchSentences(db: Database, words: string, options: SearchOptions): SearchResult {
  const { from, to, limit, offset = 0 } = options;
  const dates = dateCondition({ from, to, dates: "publication" });
  const matches = (condition: Sql | undefined) => sql`
    FROM sentence_search f CROSS JOIN sentences s ON s.id = f.rowid CROSS JOIN documents d ON d.id = s.document
    WHERE sentence_search MATCH ${fullTextQuery(words, options.any ? " OR " : " ")} AND ${allOf([documentCondition(db, options.document), condition])}`;
  const found = sql`SELECT s.id, ${PASSAGE_COLUMNS} ${matches(dates)}
    ORDER BY f.rank, d.name, s.start LIMIT ${rowLimit("limit", limit)} OFFSET ${rowLimit("offset", offset)}`;
  const undated = sql`SELECT count(*) ${matches(sql`d.date IS NULL`)}`;
  return {
    sentences: db.all<PassageColumns & { id: number }>(found.text, ...found.values).map((row) => {
      const facts = factsInSentence(db, row.id);
      return { ...passageOf(row), ...(facts.length > 0 && { facts }) };
    }),
    undated: dates ? db.value(undated.text, ...undated.values) : 0,
  };
}

/** Double quotes make a phrase and a final * a prefix; nothing else is an operator. */
function fullTextQuery(words: string, joiner: string): string {
  const terms = (sqlText(words).match(/["“][^"“”]+["”]|[^\s"“”]+/g) ?? []).filter((term) => /[\p{L}\p{N}]/u.test(term));
  if (terms.length > 0)
    return terms.map((term) => `"${term.replace(/["“”]/g, "")}"${term.endsWith("*") ? "*" : ""}`).join(joiner);
  throw new RelatumError("bad-option", `There is no word to search for in "${words}".`, {
    remedy: "Give at least one word or number. Punctuation is not indexed.",
  });
}
