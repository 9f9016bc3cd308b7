import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { build, extract, openNetwork, tableCsv } from "../../src/index.js";
import { relatum } from "../support/command.js";
import { scratch } from "../support/scratch.js";
import { type PdfLine, pdfFile, wordFile } from "./fixtures.js";
import { read, readBytes } from "./read.js";

const paragraphs = async (name: string, content: string | Uint8Array) => {
  const { texts, messages } = await readBytes(name, content);
  expect(messages).toEqual([]);
  return texts[0].split("\n\n");
};

describe("HTML", () => {
  const STORY = "Gridlark bought Brio on Monday, after talks that had gone on since the spring of last year.";
  const OTHER = "Norvik sued Acme, and that is a story for another page, which this one only points to.";
  const stories = (count: number) => `<p>${STORY}</p>`.repeat(count);
  const body = (count: number) => `<div itemprop=articleBody>${stories(count)}</div>`;
  const teaser = `<div><h3><a href=/x>A lawsuit</a></h3><p>${OTHER}</div>`;

  it.each([
    ["a marked article", `<p>${OTHER}</p><article><h1>A deal</h1><p>${STORY}</p><p>${STORY}</p></article>`, 2],
    ["tags", `<header>Daily</header><nav>Home</nav><h1>A deal</h1><p>${STORY}<aside>${OTHER}</aside><footer>©`, 1],
    ["names", `<div id=cookieBar>We use cookies.</div><h1>A deal</h1><p>${STORY}<div class=sidebar>${OTHER}</div>`, 1],
    ["long comments", `<h1>A deal</h1><p>${STORY}</p><div id=comments>${`<p>${OTHER}`.repeat(9)}</div>`, 1],
    ["a misleading wrapper", `<div class=sidebar-layout><h1>A deal</h1><p>${STORY}</div><p class=ad>Buy now.`, 1],
    ["a list of links", `<ul>${"<li><a href=/>Section</a>".repeat(4)}</ul><h1>A deal</h1><p>${STORY}`, 1],
    ["what is not shown", `<script>"<p>${OTHER}"</script><p hidden>${OTHER}<h1>A deal</h1><p>${STORY}<style>p{}`, 1],
    ["a divided body", `<article><h1>A deal</h1>${[1, 6, 2].map((n) => body(n)).join("")}</article>`, 9],
    ["an opening outside the body", `<article><h1>A deal</h1><p>${STORY}</p>${body(20)}</article>`, 21],
    ["a section's name", `<h1>A deal</h1>${stories(5)}<section id=share-capital>${stories(4)}</section>`, 9],
    ["teasers beside it", `<div><h1>A deal</h1>${stories(3)}</div>${teaser.repeat(4)}`, 3],
    ["a wiki's notes", `<main><h1>A deal</h1><p class=hatnote>See Acme.${stories(1)}<ol class=reflist><li>${OTHER}`, 1],
  ])("finds the article despite %s", async (_, html, count) => {
    expect(await paragraphs("a.html", html)).toEqual(["A deal", ...Array(count).fill(STORY)]);
  });

  it("keeps the items of a round-up, which look like teasers", async () => {
    expect(await paragraphs("a.html", `<div><h1>This week</h1>${teaser.repeat(3)}</div>`)).toHaveLength(7);
  });

  it("ends a sentence with each block, and not with inline markup or a wrapped line", async () => {
    const html = `<h2>Owners</h2><ul><li>Ann Lee<li>Bob Stone</ul><table><tr><td>Brio<td>Acme</table>
      <p><b>Grid</b>lark<sup>[1]</sup> &amp; Co\n bought<br>Nor&shy;vik on the 4<sup>th</sup>.<p><b>Key facts</b><br>Acme left.`;
    expect(await paragraphs("a.html", html)).toEqual([
      ..."Owners,Ann Lee,Bob Stone,Brio,Acme".split(","),
      "Gridlark & Co bought Norvik on the 4th.",
      "Key facts",
      "Acme left.",
    ]);
  });

  it("keeps title, date and address, and decodes as the page declares", async () => {
    const html = `<meta charset=iso-8859-1><title>Caf\xe9</title><link rel=canonical href="https://example.org/a">
      <meta property="article:published_time" content="2024-10-19T23:00:00-07:00"><p>\x93Zo\xeb\x94 left.`;
    expect((await readBytes("a.html", Buffer.from(html, "latin1"))).documents).toEqual([
      { id: "a.html", title: "Café", date: "2024-10-19", url: "https://example.org/a", text: "“Zoë” left." },
    ]);
  });

  it("reads a page that was saved as UTF-8 with its old declaration", async () => {
    expect(await paragraphs("a.html", "<meta charset=iso-8859-1><p>Zoë left.")).toEqual(["Zoë left."]);
  });

  it("reads on after an empty element of XHTML", async () => {
    expect(await paragraphs("a.xhtml", '<div><iframe src="a"/><script src="b"/><p>One.</p></div>')).toEqual(["One."]);
  });

  it("warns of a page that has no text", async () => {
    const { warnings } = await readBytes("a.html", '<div id="app"></div><script src="app.js"></script>');
    expect(warnings).toEqual([expect.stringContaining("a.html has no text")]);
  });

  it("reads any soup of tags", async () => {
    const piece = fc.constantFrom(
      ..."<p>|</p>|<a href>|</a>|<sup>|</sup>|<br>|<pre>|<div hidden>|</div>|<|x. ".split("|"),
    );
    const property = fc.asyncProperty(fc.array(piece, { maxLength: 30 }), async (pieces) => {
      expect((await paragraphs("a.html", `<p>${STORY}</p>${pieces.join("")}`))[0]).toBe(STORY);
    });
    await fc.assert(property, { seed: 1 });
  });
});

it("reads Markdown without its marks and code", async () => {
  const markdown = `---\ntitle: "A deal"\ndate: 2024-10-19\n---\n# Owners\n**Acme** bought\n[Brio](https://example.org).[^1]
- Ann Lee\n- Bob Stone\n\n\`\`\`\ncode\n\`\`\`\n\n| A | B |\n|---|---|`;
  expect((await readBytes("a.md", markdown)).documents).toEqual([
    {
      id: "a.md",
      title: "A deal",
      date: "2024-10-19",
      text: "Owners\n\nAcme bought Brio.\n\nAnn Lee\n\nBob Stone\n\nA\n\nB",
    },
  ]);
});

it("leaves out what Markdown strikes through, and reads on after a tag that it mentions", async () => {
  const texts = ["Set its <title> first.", "Acme sold Brio."];
  expect(await paragraphs("a.md", "Set its <title> first.\n\nAcme ~~bought~~ sold Brio.")).toEqual(texts);
});

describe("Word", () => {
  const run = (text: string, format = "") => `<w:r><w:rPr>${format}</w:rPr><w:t>${text}</w:t></w:r>`;

  it("is read as it shows with its changes accepted", async () => {
    const body = `<w:p>${run("Owners")}</w:p>
      <w:p>${run("Grid")}${run("lark &amp; Co ")}<w:del>${run("sold")}</w:del><w:ins>${run("bought")}</w:ins>
        ${run(" secretly", "<w:vanish/>")}<w:r><w:instrText>HYPERLINK</w:instrText></w:r>${run(" Brio.")}</w:p>
      <w:tbl><w:tr><w:tc><w:p>${run("Ann Lee")}</w:p></w:tc><w:tc><w:p>${run("Acme")}</w:p></w:tc></w:tr></w:tbl>`;
    const file = wordFile(body, {
      "word/footnotes.xml": `<w:footnotes><w:p>${run("A note.")}</w:p></w:footnotes>`,
      "word/header1.xml": `<w:hdr><w:p>${run("Confidential")}</w:p></w:hdr>`,
      "docProps/core.xml": "<c><dc:title>A deal</dc:title><dcterms:created>2024-10-19T08:00:00Z</dcterms:created></c>",
    });
    const text = "Owners\n\nGridlark & Co bought Brio.\n\nAnn Lee\n\nAcme\n\nA note.";
    expect((await readBytes("a.docx", file)).documents).toEqual([
      { id: "a.docx", title: "A deal", date: "2024-10-19", text },
    ]);
  });
});

describe("PDF", () => {
  const page = (number: number, ...lines: PdfLine[]): PdfLine[] => [
    ["Harbour Review", 40],
    ...lines,
    [`Page ${number} of 2`, 760, 280],
  ];
  const REPORT = pdfFile(
    [
      page(
        1,
        ["The year in brief", 100, 72, 14],
        ["After long talks Acme agreed to the acqui-", 120],
        ["sition of a small firm, and an Oslo-", 132],
        ["based shipyard was then bought by Rolls-", 144],
        ["Royce. In the autumn Microsoft sued", 156],
        ["1 The price was not given.", 700, 72, 8],
      ),
      page(
        2,
        ["Google over the price of a licence.", 100],
        ["\x95 Ann Lee", 112],
        ["\x95 Bob Stone", 124],
        ["Brio", 136],
        ["Norvik", 136, 200],
        ["Google bought YouTube.", 148],
      ),
    ],
    "/Title (A review) /CreationDate (D:20241019120000Z)",
  );

  it("rejoins lines, hyphens and pages, without running heads and page numbers", async () => {
    const { documents } = await readBytes("a.pdf", REPORT);
    expect(documents).toMatchObject([{ title: "A review", date: "2024-10-19" }]);
    const [{ text, pageStarts }] = documents;
    expect(text.split("\n\n")).toEqual([
      "The year in brief",
      "1 The price was not given.",
      "After long talks Acme agreed to the acquisition of a small firm, and an Oslo-based shipyard was then bought by Rolls-Royce. In the autumn Microsoft sued Google over the price of a licence.",
      ..."Ann Lee,Bob Stone,Brio,Norvik,Google bought YouTube.".split(","),
    ]);
    expect(pageStarts).toEqual([0, text.indexOf("Google over")]);
  });

  it("is not dated by the day on which a browser printed it", async () => {
    const printed = pdfFile([[["Acme left yesterday.", 100]]], "/Creator (Mozilla/5.0) /CreationDate (D:20241019)");
    const [{ text, date }] = (await readBytes("a.pdf", printed)).documents;
    expect([text, date]).toEqual(["Acme left yesterday.", undefined]);
  });

  it("gives its page to instances and to the evidence", async () => {
    const files = [{ name: "a.pdf", content: REPORT }];
    const instances = await extract({ files }, { workers: 1 });
    const pageOf = (lemma: string) => instances.findLast(({ predicate }) => predicate.lemma === lemma)?.page;
    expect([pageOf("sue"), pageOf("buy")]).toEqual([1, 2]);

    const file = `${scratch()}/a.db`;
    await build({ files }, file, { workers: 1 });
    const network = openNetwork(file);
    expect(network.search("YouTube").sentences).toMatchObject([{ page: 2 }]);
    expect(network.context("Who bought YouTube?").text).toContain("(page 2) Google bought YouTube.");
    expect([...tableCsv(network.table("acquisitions", { entity: "YouTube" }))][1]).toContain("a.pdf,2,");
    network.close();
    expect((await relatum(["query", file, "--object", "YouTube"])).stdout).toContain("page 2");
  });

  it("warns of a page without text, and reports a file that is mostly so", async () => {
    const text: PdfLine[] = [["One.", 300]];
    expect(await readBytes("a.pdf", pdfFile([text, []]))).toMatchObject({
      texts: ["One."],
      messages: [],
      warnings: [expect.stringContaining("1 of the PDF's 2 pages")],
    });
    expect((await readBytes("a.pdf", pdfFile([text, [], []]))).messages).toEqual([expect.stringContaining("2 of")]);
  });

  it("keeps the order of files that are read at once, and reports a scan and a damaged file", async () => {
    const sentence = (text: string) => pdfFile([[[text, 300]]]);
    const root = scratch({
      "a.pdf": sentence("One."),
      "b.pdf": pdfFile([[], []]),
      "c.pdf": "%PDF-1.4\nnothing",
      "d.txt": sentence("Misnamed."),
      "e.pdf": sentence("Last."),
    });
    const { texts, messages } = await read(root, ["."], { workers: 4 });
    expect(texts).toEqual(["One.", "Misnamed.", "Last."]);
    expect(messages).toEqual([expect.stringMatching(/^b.pdf.*scanned/), expect.stringMatching(/^c.pdf.*damaged/)]);
  });
});

describe("other languages", () => {
  const FRENCH =
    "La société a annoncé mardi qu'elle avait racheté son principal concurrent, après plusieurs mois de négociations avec les actionnaires. ";
  const RUSSIAN = "Во вторник компания объявила, что купила своего главного конкурента после долгих переговоров. ";

  it.each([
    [FRENCH, "French"],
    [RUSSIAN, "Russian"],
  ])("are skipped and reported (%#)", async (sentence, language) => {
    const { ids, problems } = await readBytes("a.txt", sentence.repeat(12));
    expect({ ids, problems }).toMatchObject({
      ids: [],
      problems: [{ code: "not-english", message: expect.stringContaining(language) }],
    });
    expect((await readBytes("a.txt", sentence.repeat(12), { anyLanguage: true })).ids).toEqual(["a.txt"]);
  });

  it.each([
    ["a short text", FRENCH],
    ["English with a long quotation", FRENCH.repeat(9) + "The firm said that it had bought its rival. ".repeat(9)],
    [
      "terse English",
      "Acme buys rival firm; shares rise sharply as investors cheer surprise takeover deal. ".repeat(20),
    ],
    ["a table", "Shr 12 cts vs 9 cts Net 1,200,000 vs 950,000\n".repeat(40)],
    ["a list of names", "José García, François Dupont, Jürgen Weiß\n".repeat(40)],
  ])("do not include %s", async (_, text) => {
    expect((await readBytes("a.txt", text)).ids).toEqual(["a.txt"]);
  });
});
