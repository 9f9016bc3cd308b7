import Papa from "papaparse";
import { DocumentProblem } from "./problem.js";
import { readTextFile } from "./source.js";

export interface NameWithAliases {
  readonly name: string;
  readonly aliases: readonly string[];
}

const HEADER = /^(?:name|entity|canonical)\b/i;

/** Reads a list with an entity on each line: its name and then its aliases, between tabs, semicolons or commas. */
export async function readAliases(input: string, encoding?: string): Promise<NameWithAliases[]> {
  const text = await readTextFile(input, encoding);
  const lines = text.split(/\r\n?|\n/).map((line) => (line.trimStart().startsWith("#") ? "" : line));
  const bare = lines.join("").replace(/"[^"]*"/g, "");
  const delimiter = [..."\t;,"].find((mark) => bare.includes(mark));
  return lines.flatMap((line, index) => {
    const { data, errors } = Papa.parse<string[]>(line.replace(/([\t;,]) +"/g, '$1"'), { delimiter: delimiter ?? "," });
    const [name, ...aliases] = (data[0] ?? []).map((cell) => cell.trim()).filter(Boolean);
    if (name === undefined || (HEADER.test(name) && /^alias/i.test(aliases[0] ?? ""))) return [];
    if (errors.length === 0 && aliases.length > 0) return [{ name, aliases }];
    const problem = errors.length > 0 ? "a quotation mark is left open." : `"${name}" has no alias.`;
    const remedy = "Write NAME,ALIAS,ALIAS on each line. Put a name that has a comma in double quotes.";
    throw new DocumentProblem({ input, line: index + 1 }, problem, { remedy });
  });
}
