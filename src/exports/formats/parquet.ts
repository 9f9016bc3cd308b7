// The three tables from which GraphRAG builds its communities and reports.

import { ByteWriter, ParquetWriter, type SchemaElement } from "hyparquet-writer";
import type { View } from "../view.js";
import { graphRagTables } from "./graphrag-tables.js";

const ROWS_IN_A_GROUP = 2000;

const COLUMN_TYPES = {
  string: (name: string): SchemaElement[] => [
    { name, type: "BYTE_ARRAY", converted_type: "UTF8", repetition_type: "REQUIRED" },
  ],
  int: (name: string): SchemaElement[] => [{ name, type: "INT32", repetition_type: "REQUIRED" }],
  double: (name: string): SchemaElement[] => [{ name, type: "DOUBLE", repetition_type: "REQUIRED" }],
  strings: (name: string): SchemaElement[] => [
    { name, converted_type: "LIST", repetition_type: "REQUIRED", num_children: 1 },
    { name: "list", repetition_type: "REPEATED", num_children: 1 },
    ...COLUMN_TYPES.string("element"),
  ],
};
type Columns = Readonly<Record<string, keyof typeof COLUMN_TYPES>>;

const ENTITIES: Columns = {
  title: "string",
  type: "string",
  description: "string",
  text_unit_ids: "strings",
  frequency: "int",
  degree: "int",
  properties: "string",
};

const RELATIONSHIPS: Columns = {
  source: "string",
  target: "string",
  description: "string",
  weight: "double",
  combined_degree: "int",
  text_unit_ids: "strings",
  edges: "string",
};

const TEXT_UNITS: Columns = {
  text: "string",
  n_tokens: "int",
  document_id: "string",
  entity_ids: "strings",
  relationship_ids: "strings",
  covariate_ids: "strings",
};

export function files(view: View): Record<string, Iterable<Uint8Array>> {
  const { entities, relationships, textUnits } = graphRagTables(view);
  return {
    "entities.parquet": table(ENTITIES, entities),
    "relationships.parquet": table(RELATIONSHIPS, relationships),
    "text_units.parquet": table(TEXT_UNITS, textUnits),
  };
}

function* table(own: Columns, rows: Iterable<object>): Generator<Uint8Array> {
  const columns = Object.entries<Columns[string]>({ id: "string", human_readable_id: "int", ...own });
  const schema = columns.flatMap(([name, type]) => COLUMN_TYPES[type](name));
  const writer = new ByteWriter();
  const file = new ParquetWriter({ writer, schema: [{ name: "root", num_children: columns.length }, ...schema] });
  for (const group of inGroups(rows)) {
    file.write({
      columnData: columns.map(([name]) => ({ name, data: group.map((row) => row[name]) })),
      rowGroupSize: ROWS_IN_A_GROUP,
    });
    yield writer.getBytes().slice();
    // As the library's own writer of files does: the buffer starts again, and its count of bytes goes on.
    writer.index = 0;
  }
  file.finish();
  yield writer.getBytes();
}

/** Numbers the rows too. */
function* inGroups(rows: Iterable<object>): Generator<Record<string, unknown>[]> {
  let group: Record<string, unknown>[] = [];
  let count = 0;
  for (const row of rows) {
    if (group.push({ ...row, human_readable_id: count++ }) < ROWS_IN_A_GROUP) continue;
    yield group;
    group = [];
  }
  if (group.length > 0) yield group;
}
