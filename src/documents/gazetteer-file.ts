import Papa from "papaparse";
import { ENTITY_TYPES } from "../core/tags.js";
import type { ListedName } from "./gazetteer.js";
import { DocumentProblem, type Place } from "./problem.js";
import { readTextFile } from "./source.js";

/** Reads a list with a name on each line, and optionally its type after a tab, comma or semicolon. */
export async function readGazetteer(input: string, encoding?: string): Promise<ListedName[]> {
  const text = await readTextFile(input, encoding);
  const unquoted = text.replace(/"[^"]*"/g, "");
  const delimiter = ["\t", ";"].find((each) => unquoted.includes(each)) ?? ",";
  const rows = Papa.parse<string[]>(text.replaceAll("\r", ""), { delimiter, newline: "\n" })
    .data.map((fields, index) => ({ fields: fields.map((field) => field.trim()), line: index + 1 }))
    .filter(({ fields }) => fields.some(Boolean) && !fields[0].startsWith("#"));
  const header = rows[0]?.fields.map((field) => field.toLowerCase()) ?? [];
  const hasHeader = header.includes("name");
  const [nameColumn, typeColumn] = hasHeader ? [header.indexOf("name"), header.indexOf("type")] : [0, 1];
  return rows
    .slice(hasHeader ? 1 : 0)
    .map(({ fields, line }) => listedName(fields[nameColumn], fields[typeColumn], { input, line }));
}

function listedName(name: string | undefined, given: string | undefined, place: Place): ListedName {
  const type = ENTITY_TYPES.find((each) => each === given?.toUpperCase());
  let problem: string;
  if (!name) problem = "the name is missing.";
  else if (name.includes("\n")) problem = "the name runs over several lines; a quotation mark may be open.";
  else if (given && !type) problem = `"${given}" is not a type.`;
  else return { name, type };
  const remedy = `Write NAME or NAME,TYPE with one of ${ENTITY_TYPES.join(", ")}. Put a name that has a comma in double quotes.`;
  throw new DocumentProblem(place, problem, { remedy });
}
