import { isUtf8 } from "node:buffer";
import sniffEncoding from "html-encoding-sniffer";
import type { Place } from "../problem.js";
import { decode } from "../source.js";
import { articleOf } from "./article.js";
import { readPage } from "./blocks.js";

/** A page's article, title, date and address. An encoding that the page or its server declares comes before `encoding`. */
export function pageFields(bytes: Uint8Array, place: Place, encoding: string, serverEncoding?: string) {
  const declared = sniffEncoding(bytes, { transportLayerEncodingLabel: serverEncoding, defaultEncoding: encoding });
  // A page that is saved in another encoding keeps its old declaration. Where the bytes belie it, the user's word counts.
  const trusted = (declared === "UTF-8") === isUtf8(bytes) ? declared.toLowerCase() : encoding;
  const page = readPage(decode(bytes, trusted, place), place);
  return { ...page.metadata.fields(), text: articleOf(page).join("\n\n") };
}

/** All the text of HTML that has no menus to leave out. */
export function allText(html: string, place: Place): string {
  return readPage(html, place)
    .paragraphs.map(({ text }) => text)
    .join("\n\n");
}
