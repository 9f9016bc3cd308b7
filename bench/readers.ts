// How fast each format is read, beside how fast the same articles are extracted from. All in processor time.
// Usage: tsx bench/readers.ts DATA_FOLDER [ARTICLES]

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parquetWriteBuffer } from "hyparquet-writer";
import Papa from "papaparse";
import { readCorpus } from "../src/documents/corpus.js";
import { foreignLanguage } from "../src/documents/english.js";
import { pdfText } from "../src/documents/pdf/text.js";
import { extract } from "../src/index.js";
import { type PdfLine, pdfFile, warcResponse, wordFile } from "../test/documents/fixtures.js";
import { countWords, type Row, readRows, sample } from "./corpus.js";
import { scratchFile } from "./process.js";

const [data, count = "500"] = process.argv.slice(2);
if (!data) throw new Error("Usage: tsx bench/readers.ts DATA_FOLDER [ARTICLES]");
const all = await readRows(join(data, "corpora/bbc.jsonl.gz"));
const rows = sample(all, Number(count) / all.length).map(({ id, text }) => ({ id, text }));
const words = countWords(rows);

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

const eachInAFile = (write: (row: Row) => string | Uint8Array) => () => rows.map(write);
const MAIL_HEADERS = "From ann@example.org Tue Oct  1 10:00:00 2024\nFrom: ann@example.org\nSubject: News\n\n";

const FILES: Record<string, () => (string | Uint8Array)[]> = {
  txt: eachInAFile(({ text }) => text),
  md: eachInAFile(({ text }) => `# ${text}`),
  html: eachInAFile(webPage),
  docx: eachInAFile(wordDocument),
  csv: () => [Papa.unparse(rows)],
  jsonl: () => [rows.map((row) => JSON.stringify(row)).join("\n")],
  json: () => [JSON.stringify(rows)],
  parquet: () => [
    new Uint8Array(parquetWriteBuffer({ columnData: [{ name: "text", data: rows.map(({ text }) => text) }] })),
  ],
  warc: () => [Buffer.concat(rows.map((row) => warcResponse("x:", "Content-Type: text/html", webPage(row))))],
  mbox: () => [rows.map(({ text }) => `${MAIL_HEADERS}${text}\n\n`).join("")],
};

/** The second of two runs, so that loading and compiling are left out. */
async function seconds(work: () => Promise<unknown>): Promise<number> {
  await work();
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

async function readFolder(root: string): Promise<void> {
  const onProblem = (problem: Error) => console.error(problem.message);
  let documents = 0;
  for await (const _ of readCorpus({ paths: [root] }, { root, onProblem })) documents++;
  if (documents !== rows.length) throw new Error(`${documents} of ${rows.length} documents were read.`);
}

const extraction = await seconds(() => extract(rows, { workers: 1 }));
function report(name: string, time: number): void {
  const rate = Math.round(words / time / 1000).toLocaleString("en");
  console.log(
    `${name.padEnd(16)}${rate.padStart(9)},000 words/s${((100 * time) / extraction).toFixed(1).padStart(8)}%`,
  );
}

console.log(`${rows.length} articles, ${words} words. The last column is the time as a share of extraction's.`);
report("extraction", extraction);
report("language check", await seconds(() => Promise.all(rows.map(({ text }) => foreignLanguage(text)))));
for (const [extension, write] of Object.entries(FILES)) {
  const folder = scratchFile("folder");
  mkdirSync(folder);
  for (const [i, content] of write().entries()) writeFileSync(join(folder, `${i}.${extension}`), content);
  report(extension, await seconds(() => readFolder(folder)));
}
// In this process, where its time can be counted.
const pdfs = rows.map(pdf);
report(
  "pdf",
  await seconds(async () => {
    for (const bytes of pdfs) await pdfText(new Uint8Array(bytes), () => {});
  }),
);
