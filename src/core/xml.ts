/** XML 1.0 has no way to write these, not even as references. */
const FORBIDDEN = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** Markup, and the white space that a parser would change. */
const SPECIAL = /[&<>"\t\n\r\x85\u2028]/g;
const NAMED: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** For an element's text or an attribute's value. */
export function escapeXml(text: string): string {
  return text.replace(FORBIDDEN, "\ufffd").replace(SPECIAL, (mark) => NAMED[mark] ?? `&#${mark.charCodeAt(0)};`);
}
