import { join } from "node:path";
import { expect, test } from "vitest";
import { annotate } from "../../src/extractors/efficiens/trainer.js";
import { extract, readTrained, train } from "../../src/index.js";
import { loadLanguage } from "../../src/language/language.js";
import { jsonLines, scratch } from "../support/scratch.js";

const FIRMS = ["Google", "Siemens", "Nokia", "Toyota", "Microsoft", "Boeing"];
const PAIRS = FIRMS.flatMap((first) => FIRMS.filter((second) => second !== first).map((second) => [first, second]));

/** "A sued B ." in CoNLL-U, with these roles for A and B. */
function annotated([first, second]: string[], roles: string[], end = 3): string {
  const spans = [
    { role: roles[0], start: 0, end: 1 },
    { role: roles[1], start: 2, end },
  ];
  const words = [first, "sued", second, "."].map((word, i) => `${i + 1}\t${word}\t_\t_\t_\t_\t0\tdep\t_\t_\n`);
  return `# srl = ${JSON.stringify([{ pred: 1, kind: "verb", spans }])}\n${words.join("")}\n`;
}

test("the Trainer makes instances of roles and trees", async () => {
  const language = await loadLanguage();
  const [[tagged]] = await language.tag([{ text: "Ann Lee, the founder of Siemens, bought a stake in Nokia." }]);
  const [parsed] = await language.parse([tagged]);
  const spans = [
    { role: "ARG0", first: 0, end: 8 },
    { role: "ARG1", first: 9, end: 13 },
  ];
  const sentence = { ...parsed, frames: [{ predicate: 8, arguments: spans }] };
  const mentions = sentence.names.map(({ first, end }, entity) => ({ first, end, entity }));
  const described = annotate({ sentence, mentions }).map(
    ({ type, roles }) => `${type}: ${roles.map(([head, role]) => `${role} ${sentence.words[head]}`).join(", ")}`,
  );
  expect(described).toEqual([
    "verb: subject Ann, direct_object stake",
    "verb+noun: subject Ann, prep_object Nokia",
    "copula+noun: subject Ann, prep_object Siemens",
  ]);
});

test("it learns the roles that it is given, and its file gives the same results", async () => {
  // No treebank says this, so the result can come only from the data.
  const folder = scratch({ "roles.conllu": PAIRS.map((pair) => annotated(pair, ["ARG1", "ARG0"])).join("") });
  const output = join(folder, "own.model");
  const model = await train("efficiens", join(folder, "roles.conllu"), { output });
  for (const budget of [{ alpha: 0 }, {}, { beta: 1 }]) {
    const found = await extract("Intel sued Samsung.", { method: "efficiens", trained: [model], ...budget });
    expect(found.map((one) => one.arguments.map(({ role }) => role))).toEqual([["direct_object", "subject"]]);
    const trained = [await readTrained(output)];
    expect(await extract("Intel sued Samsung.", { method: "efficiens", trained, ...budget })).toEqual(found);
  }
});

test("it learns from plain documents", async () => {
  const folder = scratch({ "news.jsonl": jsonLines(...PAIRS.map(([a, b]) => ({ text: `${a} bought ${b}.` }))) });
  const trained = [await train("efficiens", join(folder, "news.jsonl"))];
  expect(await extract("Intel sued Samsung.", { method: "efficiens", trained })).toMatchObject([
    { predicate: { lemma: "sue" }, arguments: [{ role: "subject" }, { role: "direct_object" }] },
  ]);
});

test.each([
  ["a role outside its sentence", annotated(PAIRS[0], ["ARG0", "ARG1"], 9), /line 2.*outside/],
  ["a sentence without roles", "1\tHello\t_\t_\t_\t_\t0\troot\t_\t_\n", /line 1.*# srl/],
  ["no predicate", "# srl = []\n1\tHello\t_\t_\t_\t_\t0\troot\t_\t_\n", /no predicate/],
])("%s is refused", async (_, content, message) => {
  await expect(train("efficiens", join(scratch({ "roles.conllu": content }), "roles.conllu"))).rejects.toThrow(message);
});

test("a Markdown heading does not make a document a treebank", async () => {
  const folder = scratch({ "notes.md": "# Lawsuits\n\nGoogle sued Nokia.\n" });
  expect((await train("efficiens", join(folder, "notes.md"))).counts.predicates).toBeGreaterThan(0);
});
