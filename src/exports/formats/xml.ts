// What GraphML and GEXF share.

import { escapeXml } from "../../core/xml.js";
import { type Fields, type Properties, scalar } from "../graph/graph.js";

export const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

/** Each field with its type. The two formats differ only in their word for a whole number. */
export function xmlTypes(fields: Fields, int: string): [field: string, type: string][] {
  const types = { string: "string", boolean: "boolean", int, double: "double", strings: "string", records: "string" };
  return Object.entries(fields).map(([field, type]) => [field, types[type]]);
}

export function xmlValues(properties: Properties): [field: string, escaped: string][] {
  return Object.entries(properties).map(([field, value]) => [field, escapeXml(String(scalar(value)))]);
}
