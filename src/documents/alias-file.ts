import { readList } from "./list-file.js";
import { DocumentProblem } from "./problem.js";

export interface NameWithAliases {
  readonly name: string;
  readonly aliases: readonly string[];
}

const isName = (heading: string) => /^(?:name|entity|canonical)(?:[ _]name)?$/.test(heading);
const isAlias = (heading: string) => /^alias(?:es)?[ _]?\d*$/.test(heading);

/** Reads a list with an entity on each line: its name and then its aliases, between tabs, semicolons or commas. */
export async function readAliases(input: string, encoding?: string): Promise<NameWithAliases[]> {
  const { header, rows } = await readList(input, encoding, (cells) => cells.some(isName) && cells.some(isAlias));
  return rows.map(({ cells, line }) => {
    const [name, ...aliases] = header
      ? [cells[header.findIndex(isName)], ...cells.filter((cell, i) => cell && isAlias(headingOf(header, i)))]
      : cells.filter(Boolean);
    if (name && aliases.length > 0) return { name, aliases };
    const remedy = "Write NAME,ALIAS,ALIAS on each line. Put a name that has a comma in double quotes.";
    throw new DocumentProblem({ input, line }, name ? `"${name}" has no alias.` : "the name is missing.", { remedy });
  });
}

/** Aliases may run on into columns that have no heading of their own. */
function headingOf(header: readonly string[], column: number): string {
  return header.slice(0, column + 1).findLast(Boolean) ?? "";
}
