import { createReadStream } from "node:fs";
import Papa from "papaparse";
import { ENTITY_TYPES } from "../core/tags.js";
import type { ListedName } from "./gazetteer.js";
import { DocumentProblem, type Place, systemProblem } from "./problem.js";
import { openSource, wholeText } from "./source.js";

/** Reads a list with a name on each line, and optionally its type after a tab, comma or semicolon. */
export async function readGazetteer(input: string, encoding?: string): Promise<ListedName[]> {
  let text: string;
  try {
    text = await wholeText(await openSource(input, createReadStream(input), encoding));
  } catch (error) {
    throw systemProblem(input, error);
  }
  const names: ListedName[] = [];
  for (const [index, row] of text.split(/\r\n?|\n/).entries()) {
    if (row.trimStart().startsWith("#")) continue;
    const listed = parseRow(row, { input, line: index + 1 }, names.length === 0);
    if (listed) names.push(listed);
  }
  return names;
}

function parseRow(row: string, place: Place, mayBeHeader: boolean): ListedName | undefined {
  const delimiter = ["\t", ";"].find((each) => row.replace(/"[^"]*"/g, "").includes(each)) ?? ",";
  const [fields = []] = Papa.parse<string[]>(row.trim(), { delimiter }).data;
  const [name, given, ...more] = fields.map((field) => field.trim()).filter(Boolean);
  if (!name || (mayBeHeader && /^names?$/i.test(name))) return undefined;
  if (!given) return { name };
  const type = ENTITY_TYPES.find((each) => each === given.toUpperCase());
  if (type && more.length === 0) return { name, type };
  const problem = type ? "there is more than a name and a type." : `"${given}" is not a type.`;
  const remedy = `Write NAME or NAME,TYPE with one of ${ENTITY_TYPES.join(", ")}. Put a name that has a comma in double quotes.`;
  throw new DocumentProblem(place, problem, { remedy });
}
