import { LIST, type SqlValue } from "../database.js";

/** A piece of SQL with the values for its question marks. */
export interface Sql {
  readonly text: string;
  readonly values: readonly SqlValue[];
}

/** Builds SQL from a template. What is put in is a parameter, unless it is `Sql` itself. */
export function sql(strings: TemplateStringsArray, ...parts: (SqlValue | Sql)[]): Sql {
  let text = strings[0];
  const values: SqlValue[] = [];
  parts.forEach((part, i) => {
    const isSql = typeof part === "object" && part !== null && "text" in part;
    text += (isSql ? part.text : "?") + strings[i + 1];
    values.push(...(isSql ? part.values : [part]));
  });
  return { text, values };
}

/** Our own SQL, never a user's words. */
export function raw(text: string): Sql {
  return { text, values: [] };
}

export function joinSql(parts: readonly Sql[], separator: string): Sql {
  return { text: parts.map(({ text }) => text).join(separator), values: parts.flatMap(({ values }) => values) };
}

export function allOf(conditions: readonly (Sql | undefined | false)[]): Sql {
  const given = conditions.flatMap((condition) => (condition ? [sql`(${condition})`] : []));
  return given.length > 0 ? joinSql(given, " AND ") : raw("1");
}

export function list(values: readonly (string | number)[]): Sql {
  return { text: LIST, values: [JSON.stringify(values)] };
}
