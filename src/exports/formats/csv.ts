// One table for spreadsheets and data frames: a row for each edge, or for each argument of each instance.

import Papa from "papaparse";
import { type Link, type Properties, scalar, type Value } from "../graph/graph.js";
import { graphOf } from "../graph/index.js";
import { INSTANCE_FIELDS } from "../graph/reified.js";
import type { View } from "../view.js";

/** A spreadsheet would run such a cell. Papa's own pattern misses one that holds a line break. */
const FORMULA = /^(?:\s*[=+\-@]|[\t\r])/;

const FLAT_COLUMNS = ["subject", "label", "object", "subjectId", "subjectType", "objectId", "objectType"];
const REIFIED_COLUMNS = ["instance", "label", "role", "argument", "argumentKind", "argumentId", "argumentType", "text"];

export function* stream(view: View): Generator<string> {
  const graph = graphOf(view);
  const [leading, fields, rowOf] = view.reified
    ? [REIFIED_COLUMNS, INSTANCE_FIELDS, argumentRow]
    : [FLAT_COLUMNS, graph.linkFields, edgeRow];
  const columns = [...new Set([...leading, ...Object.keys(fields)])];
  yield csvLine(columns);
  for (const link of graph.links()) {
    const row = rowOf(link);
    yield csvLine(columns.map((column) => row[column]));
  }
}

export function csvLine(cells: readonly (Value | undefined)[]): string {
  return `${Papa.unparse([cells.map(scalar)], { escapeFormulae: FORMULA })}\n`;
}

function edgeRow({ from, to, properties }: Link): Properties {
  return {
    ...properties,
    subject: from.properties.name,
    subjectId: from.id,
    subjectType: from.properties.type,
    object: to.properties.name,
    objectId: to.id,
    objectType: to.properties.type,
  };
}

function argumentRow({ from, to, properties }: Link): Properties {
  return {
    ...from.properties,
    label: from.properties.name,
    role: properties.label,
    argument: to.properties.name,
    argumentKind: to.kind,
    argumentId: to.kind === "Entity" ? to.id : to.properties.instance,
    argumentType: to.properties.type,
    text: properties.text,
  };
}
