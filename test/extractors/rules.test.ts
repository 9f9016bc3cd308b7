import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { relatum } from "../support/command.js";
import { scratch } from "../support/scratch.js";
import { edgesIn } from "./found.js";

const RULE = {
  name: "fan",
  predicate: "copula+noun",
  trigger: "noun",
  path: [">nmod"],
  lemmas: ["Fan"],
  role: "behind_object",
};
const TEXT = "Laura Benson, a fan of Siemens, left Rome.";

const withRules = (content, ...args) =>
  relatum(["extract", "--text", TEXT, "--rules", "rules.json", ...args], { cwd: scratch({ "rules.json": content }) });

test.each(["default", "exemplar"])(
  "a user's rule comes before ours in %s, and the rest still works",
  async (method) => {
    const { stdout } = await withRules(`\ufeff${JSON.stringify([RULE])}`, "--method", method);
    const found = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(
      found.map(({ predicate, arguments: [, second] }) => `${predicate.lemma} ${second.role} ${second.text}`).sort(),
    ).toEqual(["be fan behind_object Siemens", "leave direct_object Rome"]);
  },
);

test("the manual's rule does what its example says", async () => {
  const rules = JSON.parse(/```json([^`]+)/.exec(readFileSync("docs/rules.md", "utf8"))[1]);
  const text = rules[0].example.replace(/[*[\]]/g, "");
  expect(await edgesIn(text, { rules })).toEqual(["Ann Lee | join | Acme Corp."]);
});

test.each([
  ["[{", /rules\.json: not JSON/],
  [JSON.stringify([RULE, { ...RULE, name: "b", path: ["dobj"] }]), /rules\.json: rule 2, "path": expected ">" or "<"/],
  [JSON.stringify([RULE, RULE]), /rules\.json: two rules have the same name/],
  [JSON.stringify([{ ...RULE, lemma: "fan" }]), /rules\.json: rule 1: .*lemma/],
])("a broken file is named with its fault: %s", async (content, message) => {
  const { status, stdout, stderr } = await withRules(content);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(message);
});

test("--explain shows the tree, each instance's evidence, and why a pair got none", async () => {
  const { stdout } = await relatum([
    "extract",
    "--explain",
    "--text",
    "Siemens bought Osram and Peter Holt smiled. It rained.",
  ]);
  expect(stdout).toMatch(/root: bought \(VBD\)\n {2}\| nsubj: Siemens \(NNP, ORG\)/);
  expect(stdout).toMatch(/Instance "buy": asserted, by the rule "verb", confidence 0\.\d+\n {4}subject: "Siemens"/);
  expect(stdout).toMatch(/None for "Siemens" and "Peter Holt": no word links them/);
  expect(stdout).toMatch(/It rained \.\n {2}Not parsed/);
});

test("--explain says when the threshold hid an instance", async () => {
  const { stdout } = await relatum([
    "extract",
    "--explain",
    "--min-confidence",
    "1",
    "--text",
    "Siemens bought Osram.",
  ]);
  expect(stdout).toMatch(/None for "Siemens" and "Osram": "buy" has confidence [\d.]+, under the threshold of 1/);
});
