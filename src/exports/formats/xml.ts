// What GraphML and GEXF share.

import { type Fields, type Properties, scalar } from "../graph/graph.js";

export const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

/** XML 1.0 has no way to write these, not even as references. */
const FORBIDDEN = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** Markup, and the white space that a parser would change. */
const SPECIAL = /[&<>"\t\n\r\x85\u2028]/g;
const NAMED: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** For an element's text or an attribute's value. */
export function escapeXml(text: string): string {
  return text.replace(FORBIDDEN, "\ufffd").replace(SPECIAL, (mark) => NAMED[mark] ?? `&#${mark.charCodeAt(0)};`);
}

/** Each field with its type. The two formats differ only in their word for a whole number. */
export function xmlTypes(fields: Fields, int: string): [field: string, type: string][] {
  const types = { string: "string", boolean: "boolean", int, double: "double", strings: "string", records: "string" };
  return Object.entries(fields).map(([field, type]) => [field, types[type]]);
}

export function xmlValues(properties: Properties): [field: string, escaped: string][] {
  return Object.entries(properties).map(([field, value]) => [field, escapeXml(String(scalar(value)))]);
}
