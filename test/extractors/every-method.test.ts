import { describe, expect, it } from "vitest";
import { METHODS } from "../../src/core/options.js";
import { simplify } from "../../src/pipeline/extract.js";
import { relatum } from "../support/command.js";
import { edgesIn, instancesIn } from "./found.js";

describe.each(METHODS)("--method %s", (method) => {
  it.each([
    "Google bought YouTube, not Twitter.",
    "Google bought YouTube but not Twitter or Yahoo.",
    "Google bought YouTube rather than Twitter.",
    "Google bought not Twitter but YouTube.",
    "Google, not Microsoft, bought YouTube.",
  ])("asserts nothing of what is ruled out in: %s", async (text) => {
    const edges = await edgesIn(text, { method });
    expect(edges.filter((edge) => edge.includes("| buy |") && edge !== "Google | buy | YouTube")).toEqual([]);
    if (method === "default") expect(edges).toEqual(["Google | buy | YouTube"]);
  });

  it.each([
    ["Larry Page denied that Google, which owns YouTube, bought Twitter.", /^Larry Page .*buy/],
    ["Microsoft, based in Redmond, plans to buy Yahoo.", /^Redmond .*buy/],
    ["Steve Ballmer, who is not the founder of Microsoft, may leave Seattle.", /have founder/],
  ])("draws no false edge from: %s", async (text, wrong) => {
    expect((await edgesIn(text, { method })).filter((edge) => wrong.test(edge))).toEqual([]);
  });

  it("takes the deep model's trees when asked, and keeps a denial", async () => {
    expect(await instancesIn("Google did not buy Twitter.", { method, model: "deep" })).toMatchObject([
      { depth: "deep", status: "negated", predicate: { lemma: "buy", text: "did not buy" } },
    ]);
  });
});

it("keeps a nested instance whole when a name in it is ruled out", async () => {
  const [inner, outer] = await instancesIn("Reuters reported that Google bought YouTube, not Twitter.");
  expect(inner.arguments.map(({ text }) => text)).toEqual(["Google", "YouTube"]);
  expect(outer.arguments[1].instance).toBe(inner.id);
});

it("rules out neither name after 'not only'", async () => {
  expect(await edgesIn("Google bought not only YouTube but also Motorola.")).toHaveLength(2);
});

it("words a shared negation with each verb", async () => {
  const found = await instancesIn("Microsoft did not buy Yahoo or sue Google.");
  expect(found.map(({ predicate }) => predicate.text)).toEqual(["did not buy", "did not sue"]);
});

it("keeps 'former' in the words of an unparsed sentence", async () => {
  const [found] = await instancesIn("Eric Schmidt, the former chairman of Google, left.", { alpha: 0 });
  expect(found.predicate.text).toBe("former chairman");
});

it("starts no phrase of Efficiens at an 's", async () => {
  const options = { method: "efficiens", arguments: "phrases" };
  const found = await instancesIn("The court rejected the company's appeal.", options);
  expect(found.flatMap((instance) => instance.arguments.map(({ text }) => text))).toContain("the company's appeal");
});

it("refuses a format beside --explain, and the deep model where nothing is parsed", async () => {
  const { status, stderr } = await relatum(["extract", "--explain", "--format", "triples", "--text", "Nokia left."]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/--explain.*--format/)]);
  const simplified = simplify("Nokia left.", { restructure: "nb", model: "deep", workers: 1 });
  await expect(simplified).rejects.toMatchObject({ code: "bad-option" });
});
