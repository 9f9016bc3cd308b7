import { ENTITY_TYPES } from "../core/tags.js";
import type { ListedName } from "./gazetteer.js";
import { readList } from "./list-file.js";
import { DocumentProblem, type Place } from "./problem.js";

/** Reads a list with a name on each line, and optionally its type after a tab, comma or semicolon. */
export async function readGazetteer(input: string, encoding?: string): Promise<ListedName[]> {
  const isHeader = (cells: readonly string[], isFirst: boolean) =>
    cells.includes("name") && (isFirst || cells.includes("type"));
  const { header = ["name", "type"], rows } = await readList(input, encoding, isHeader);
  const [name, type] = [header.indexOf("name"), header.indexOf("type")];
  return rows.map(({ cells, line }) => listedName(cells[name], cells[type], { input, line }));
}

function listedName(name: string | undefined, given: string | undefined, place: Place): ListedName {
  const type = ENTITY_TYPES.find((each) => each === given?.toUpperCase());
  let problem: string;
  if (!name) problem = "the name is missing.";
  else if (given && !type) problem = `"${given}" is not a type.`;
  else return { name, type };
  const remedy = `Write NAME or NAME,TYPE with one of ${ENTITY_TYPES.join(", ")}. Put a name that has a comma in double quotes.`;
  throw new DocumentProblem(place, problem, { remedy });
}
