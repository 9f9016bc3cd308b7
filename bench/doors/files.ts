// Articles in each input format, with the bulk that such files have.

import { parquetWriteBuffer } from "hyparquet-writer";
import Papa from "papaparse";
import { type PdfLine, pdfFile, warcResponse, wordFile } from "../../test/documents/fixtures.js";
import type { Row } from "../corpus.js";

const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const paragraphs = ({ text }: Row) => text.split(/\n+/).filter(Boolean);

/** About 100 kB, as on a news site: the article is a fortieth of it. */
function webPage(row: Row): string {
  const link = '<li class="menu-item"><a href="/news/section" data-track="menu"><span>Section</span></a></li>';
  const teaser = `<div class="card"><img src="/a.jpg" alt=""><h3><a href="/b">Another story</a></h3><p>Its first line.</p></div>`;
  return `<!doctype html><html><head><meta charset="utf-8"><title>News</title>
    <style>${".a>.b{margin:0 auto}".repeat(1000)}</style><script>${"if(a<b){c(d,'e')};".repeat(2500)}</script></head>
    <body><nav><ul>${link.repeat(200)}</ul></nav><div class="page"><div class="story">
    ${paragraphs(row)
      .map((each) => `<p>${escaped(each)}</p>`)
      .join("")}</div>
    <div class="sidebar">${teaser.repeat(40)}</div></div><footer><ul>${link.repeat(80)}</ul></footer></body></html>`;
}

/** Editing leaves a paragraph in runs of a few words, and every file has its styles. */
function wordDocument(row: Row): Uint8Array {
  const run = (text: string) =>
    `<w:r w:rsidR="00A77B3E"><w:rPr><w:rFonts w:ascii="Arial"/><w:sz w:val="22"/></w:rPr><w:t xml:space="preserve">${escaped(text)}</w:t></w:r>`;
  const body = paragraphs(row).map(
    (each) =>
      `<w:p>${each
        .match(/(?:\S+\s*){1,6}/g)
        ?.map(run)
        .join("")}</w:p>`,
  );
  return wordFile(body.join(""), { "word/styles.xml": "<w:style/>".repeat(3000) });
}

function pdf({ text }: Row): Buffer {
  const lines = text.replace(/[\\()]/g, "\\$&").match(/\S.{0,90}(?=\s|$)/g) ?? [];
  const pages: PdfLine[][] = [];
  for (let at = 0; at < lines.length; at += 50)
    pages.push(lines.slice(at, at + 50).map((line, i) => [line, 90 + 12 * i]));
  return pdfFile(pages);
}

const eachInAFile = (write: (row: Row) => string | Uint8Array) => (rows: readonly Row[]) => rows.map(write);
const withoutIds = (rows: readonly Row[]) => rows.map(({ text }) => ({ text }));
const MAIL_HEADERS = "From: ann@example.org\nSubject: News\n\n";

/** By extension: the contents of the files that hold these articles. */
export const FILES: Record<string, (rows: readonly Row[]) => (string | Uint8Array)[]> = {
  txt: eachInAFile(({ text }) => text),
  md: eachInAFile(({ text }) => `# ${text}`),
  html: eachInAFile(webPage),
  pdf: eachInAFile(pdf),
  eml: eachInAFile(({ text }) => `${MAIL_HEADERS}${text}\n`),
  docx: eachInAFile(wordDocument),
  csv: (rows) => [Papa.unparse(withoutIds(rows))],
  tsv: (rows) => [Papa.unparse(withoutIds(rows), { delimiter: "\t" })],
  jsonl: (rows) => [
    withoutIds(rows)
      .map((row) => JSON.stringify(row))
      .join("\n"),
  ],
  json: (rows) => [JSON.stringify(withoutIds(rows))],
  parquet: (rows) => [
    new Uint8Array(parquetWriteBuffer({ columnData: [{ name: "text", data: rows.map(({ text }) => text) }] })),
  ],
  warc: (rows) => [Buffer.concat(rows.map((row) => warcResponse("x:", "Content-Type: text/html", webPage(row))))],
  mbox: (rows) => [
    rows.map(({ text }) => `From ann@example.org Tue Oct  1 10:00:00 2024\n${MAIL_HEADERS}${text}\n\n`).join(""),
  ],
};
