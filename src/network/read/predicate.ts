// The filter `predicate`, which takes words in any form that the network's text has.

import type { Database } from "../database.js";
import { sqlText } from "../sql-text.js";
import { hasWords } from "./filter.js";
import { type Sql, sql } from "./sql.js";
import { inDictionaryForm, type Wording } from "./wordings.js";

/** Enough to outvote a few wrong lemmas. */
const MOST_WORDINGS = 200;

/** Whether the text in a column holds these words, as they are typed or in their dictionary form. */
export function hasPredicate(db: Database, column: string, typed: string): Sql {
  const forms = inDictionaryForm(typed, (word) => wordingsFor(db, word));
  return forms === typed ? hasWords(column, typed) : sql`(${hasWords(column, typed)} OR ${hasWords(column, forms)})`;
}

function wordingsFor(db: Database, word: string): Wording[] {
  const select = (condition: Sql, limit: number) => {
    const { text, values } =
      sql`SELECT predicate AS lemma, wording AS text FROM instances WHERE ${condition} LIMIT ${limit}`;
    return db.all<Wording>(text, ...values);
  };
  const [whole, initial] = [word, [...word][0]].map(sqlText);
  const isWritten = hasWords("wording", word);
  // One instance that inflects it shows that it is a lemma, which most are. Only the others need a search.
  const own = select(sql`predicate BETWEEN ${whole} AND ${`${whole}!`} AND NOT ${isWritten}`, 1);
  if (own.length > 0) return own;
  const startsAlike = sql`predicate BETWEEN ${initial} AND ${`${initial}\u{10ffff}`}`;
  // The "be" of "be banker" is often unwritten, and "banker" is no form of it.
  return select(sql`${startsAlike} AND predicate NOT GLOB 'be *' AND ${isWritten}`, MOST_WORDINGS);
}
