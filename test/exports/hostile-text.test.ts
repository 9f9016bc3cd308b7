import fc from "fast-check";
import { expect, it } from "vitest";
import { add, newFile, open, story } from "../network/stories.js";
import { evidenceOf, exported, GRAPH_FORMATS, load, readCsv, readParquet, readText } from "./readers.js";

const PIECES = [
  ...["'", '"', "`", "\\", "\\u0027", '\\"', '"""', ",", ";", "{", "}", "$x", "%", "#", "_"],
  ...["&", "&amp;", "<", ">", "]]>", "<!--", "=", "+", "-", "@", " ", "\t", "\n", "\r", "\r\n"],
  ...[
    "\0",
    "\x01",
    "\f",
    "\x1b",
    "\x7f",
    "\x85",
    "\u2028",
    "\ufffe",
    "\ud800",
    "\udfff",
    "😀",
    "ß",
    "é",
    "constructor",
  ],
];
const hostile = fc.array(fc.constantFrom(...PIECES), { maxLength: 6 }).map((pieces) => pieces.join(""));
const EVERY_PIECE = PIECES.join("");

/** Hostile text as a name, a predicate, a source, a document's id and title, and so in the sentence. */
function withHostileText(check: (file: string) => Promise<void>): Promise<void> {
  const property = fc.asyncProperty(hostile, hostile, (a, b) => {
    const source = { text: `${b}experts`, start: 0, end: 0 };
    const verb = `${a.replaceAll(" ", "")}buy`;
    const document = story(`${b}id`, [[`${a}Acme${b}X`, verb, `${b}Brio`, { source }]], { title: a });
    return check(add(newFile(), document));
  });
  return fc.assert(property, { seed: 5, numRuns: 12, examples: [[EVERY_PIECE, "=1+1\n"]] });
}

const storable = (text: string) => text.replace(/[\0\p{Surrogate}]/gu, "\ufffd");
const inXml = (text: string) => storable(text).replace(/(?![\t\n\r\x7f-\x9f])[\p{Cc}\ufffe]/gu, "\ufffd");

/** All that a format may do to a text. */
const CHANGES = {
  graphml: inXml,
  gexf: inXml,
  neo4j: (text: string) => storable(text).replace(/[\r\n]/g, " "),
  cypher: storable,
  turtle: storable,
  parquet: storable,
};

it.each(GRAPH_FORMATS)("any text reads back from %s", (format) =>
  withHostileText(async (file) => {
    const written = CHANGES[format];
    const [{ subject, subjectId, label, evidence }] = open(file).edges();
    const [{ sentence, document, source }] = evidence;
    const cited = {
      sentence: written(sentence.text),
      document: written(document),
      claimedBy: written(source?.text ?? ""),
    };

    const flat = await load(file, format);
    expect(flat.nodes.size).toBe(2);
    expect(flat.nodes.get(subjectId)?.name).toBe(written(subject));
    expect(flat.links).toMatchObject([{ from: subjectId, label: written(label), ...cited }]);
    expect(written(evidenceOf(flat.links[0])[0].sentence)).toBe(cited.sentence);

    const reified = await load(file, format, { reified: true });
    expect(reified.links).toHaveLength(2);
    expect(reified.nodes.get(reified.links[0].from)).toMatchObject({ name: written(label), ...cited });
  }),
);

it("any text reads back exactly from jsonl", () =>
  withHostileText(async (file) => {
    expect([JSON.parse(readText(await exported(file, "jsonl")))]).toEqual([...open(file).instances()]);
  }));

it("no cell of csv starts a formula, and the evidence is unchanged", () =>
  withHostileText(async (file) => {
    const [{ subject, evidence }] = open(file).edges();
    const [row] = readCsv(await exported(file, "csv"));
    const rows = [row, ...readCsv(await exported(file, "csv", { reified: true }))];
    expect(rows).toHaveLength(3);
    expect(rows.flatMap(Object.values).filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
    expect([subject, `'${subject}`]).toContain(row.subject);
    expect(evidenceOf(row)[0].sentence).toBe(storable(evidence[0].sentence.text));
  }));

it("any name makes a title that GraphRAG leaves as it is", () =>
  withHostileText(async (file) => {
    const titles = (await readParquet(await exported(file, "parquet"), "entities")).map(({ title }) => title);
    expect(titles).toHaveLength(2);
    expect(titles).toEqual(
      titles.map((title) =>
        title
          .toUpperCase()
          .trim()
          .replace(/&AMP|&#/g, ""),
      ),
    );
  }));
