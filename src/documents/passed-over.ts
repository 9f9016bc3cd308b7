// Says what a folder held that was not read, so that a spreadsheet is not lost among the pictures.

import type { Listing } from "./files.js";
import { extensionOf } from "./formats.js";

/** The first that fits counts. */
const ADVICE: readonly [extensions: RegExp, advice: string][] = [
  [/^\.(?:xls[xmb]?|ods|numbers)$/, "to read a spreadsheet, save it as CSV."],
  [/^\.(?:doc|odt|rtf|pages)$/, "to read such a document, save it as .docx."],
  [/^\.(?:mht|mhtml|webarchive|ppt|pptx|odp)$/, "to read such a file, print it to PDF."],
  [/^\.(?:zip|tar|tgz|7z|rar)$/, "to read an archive, unpack it."],
  [/./, "no reader knows the extension. See --input-format."],
];

const PAGE_PARTS = "a browser keeps a saved page's scripts and adverts there. Name the folder to read it.";

/** One warning for each piece of advice. */
export function passedOverWarnings({ passedOver, pageParts }: Listing): string[] {
  const kinds = passedOver.map((input) => ADVICE.findIndex(([extensions]) => extensions.test(extensionOf(input))));
  const files = ADVICE.flatMap(([, advice], kind) => {
    const inputs = passedOver.filter((_, i) => kinds[i] === kind);
    return warning(inputs, advice);
  });
  return [...files, ...warning(pageParts, PAGE_PARTS)];
}

function warning([first, ...others]: readonly string[], advice: string): string[] {
  return first ? [`Passed over ${first}${others.length > 0 ? ` and ${others.length} more` : ""}: ${advice}`] : [];
}
