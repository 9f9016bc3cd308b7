import { getDocumentProxy } from "unpdf";
import { certainDate } from "../dates.js";
import { withoutFurniture } from "./furniture.js";
import { linesOf, type PdfPage } from "./lines.js";
import type { PdfText } from "./messages.js";
import { flow } from "./paragraphs.js";

/** A browser's PDF has the day on which a page was printed, which would misdate every "yesterday" in an old story. */
const BROWSER = /^(?:Mozilla|Firefox|Chromium|Safari)\b/;

export async function pdfText(bytes: Uint8Array, onPage: () => void): Promise<PdfText> {
  // With no address for fonts or character maps, the library fetches nothing.
  const pdf = await getDocumentProxy(bytes, { verbosity: 0, useSystemFonts: false, disableFontFace: true });
  try {
    const pages: PdfPage[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      onPage();
      const page = await pdf.getPage(number);
      const { height, transform } = page.getViewport({ scale: 1 });
      const { items } = await page.getTextContent();
      const runs = items.filter((item) => "str" in item);
      pages.push({ height, lines: linesOf(runs, transform) });
      page.cleanup();
    }
    const { Title, Creator, CreationDate } = (await pdf.getMetadata()).info as Record<string, unknown>;
    const bodies = withoutFurniture(pages);
    return {
      ...flow(bodies),
      emptyPages: bodies.filter((lines) => lines.length === 0).length,
      title: typeof Title === "string" ? Title.trim() : undefined,
      date: BROWSER.test(String(Creator)) ? undefined : certainDate(/\d{8}/.exec(String(CreationDate))?.[0]),
    };
  } finally {
    await pdf.loadingTask.destroy();
  }
}
