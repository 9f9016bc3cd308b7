import fc from "fast-check";
import { expect, it } from "vitest";
import { RelatumRetriever } from "../../src/exports/retriever.js";
import { correctNetwork } from "../../src/network/index.js";
import { add, failure, newFile, open, story } from "../network/stories.js";
import { relatum } from "../support/command.js";

const SOURCE = { title: "A deal", date: "2024-01-05", url: "https://example.com/deal" };
const QUESTION = "Who chairs the company that acquired Brio?";

/** Many chairs, of whom only the network tells which one is meant. */
function news(): string {
  return add(
    newFile(),
    story("deal", [["Zenith Works", "acquire", "Brio Pumps/ORG/Brio/short form", { speaker: "Newswire" }]], SOURCE),
    ...Array.from({ length: 30 }, (_, i) => story(`d${i}`, [[`Lee${i}/PER`, "chair", `Firm${i}`]])),
    story("post", [["Una Pell/PER", "chair", "Zenith Works"]]),
  );
}

it("reaches the second document through the entity that both name", () => {
  const { entities, passages, facts, text } = open(news()).context(QUESTION, { budget: 40 });
  expect(entities.map(({ name }) => name)).toEqual(["Brio Pumps"]);
  expect(
    passages
      .slice(0, 2)
      .map(({ document }) => document)
      .sort(),
  ).toEqual(["deal", "post"]);
  const deal = { ...SOURCE, document: "deal", status: "attributed", source: { entity: "Newswire" } };
  expect(passages.find(({ document }) => document === "deal")).toMatchObject(deal);
  expect(facts[0]).toMatchObject({
    ...deal,
    subject: "Zenith Works",
    label: "reportedly acquire",
    object: "Brio Pumps",
  });
  expect(text).toContain("[https://example.com/deal] A deal (2024-01-05)");
});

it.each(["who acquired brio pumps", "WHO ACQUIRED BRIO?", "Brio's owner"])("finds the entity in %s", (question) => {
  expect(open(news()).context(question).entities).toMatchObject([{ name: "Brio Pumps" }]);
});

it("takes no common word for a name", () => {
  const file = add(news(), story("club", [["Chair", "hire", "Who"]]));
  expect(open(file).context("Who will chair Brio?").entities).toMatchObject([{ name: "Brio Pumps" }]);
});

it("keeps to any budget, whatever the question holds", () => {
  const network = open(news());
  const noise = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom('"', "NEAR(", "a:b OR *", "\0"));
  fc.assert(
    fc.property(fc.nat(120), noise, (budget, words) => {
      const context = network.context(`${words} ${QUESTION}`, { budget });
      expect(context.text.split(/\s+/).filter(Boolean).length).toBe(context.words);
      expect(context.words).toBeLessThanOrEqual(budget);
    }),
    { seed: 1, numRuns: 60 },
  );
});

it("puts a passage's page before it, within the budget", () => {
  const paged = story(
    "a",
    [
      ["Elm", "hire", "Fir"],
      ["Acme", "buy", "Brio"],
    ],
    { pageStarts: [0, 5] },
  );
  const { text, words } = open(add(newFile(), paged)).context("Brio");
  expect(text).toContain("\n(page 2) Acme buy Brio .");
  expect(text.split(/\s+/)).toHaveLength(words);
});

it("gives nothing for unknown words, and refuses no words or too many", () => {
  const network = open(news());
  expect(network.context("Why zebras?")).toMatchObject({ passages: [], facts: [], words: 0 });
  for (const question of ["?", "why ".repeat(201)])
    expect(() => network.context(question)).toThrow(failure("bad-option"));
});

it("gives no fact that the user rejected", () => {
  const file = news();
  correctNetwork(file, [{ reject: "deal#0" }]);
  expect(
    open(file)
      .context("Brio")
      .facts.map(({ instance }) => instance),
  ).not.toContain("deal#0");
});

it("is a LangChain retriever, and a command", async () => {
  const file = news();
  const documents = await new RelatumRetriever({ network: file, budget: 40 }).invoke(QUESTION);
  expect(documents.find(({ metadata }) => metadata.document === "deal")).toMatchObject({
    pageContent: "Zenith Works acquire Brio Newswire .",
    metadata: { ...SOURCE, claimedBy: "Newswire", facts: ["Zenith Works reportedly acquire Brio Pumps"] },
  });
  const { stdout } = await relatum(["context", file, QUESTION, "--budget", "40"]);
  expect(stdout).toBe(`${open(file).context(QUESTION, { budget: 40 }).text}\n`);
});
