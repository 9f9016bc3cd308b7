import { describe, expect, test } from "vitest";
import { edgesIn, instancesIn } from "./found.js";

const MODULES = [
  ["tagger", { method: "efficiens", alpha: 0 }],
  ["parser", { method: "efficiens" }],
  ["deep", { method: "efficiens", beta: 1 }],
] as const;

describe.each(MODULES)("the module of the %s", (depth, options) => {
  test.each([
    ["verb", "Google acquired YouTube.", "Google | acquire | YouTube"],
    ["verb", "YouTube was acquired by Google.", "Google | acquire | YouTube"],
    ["verb+noun", "Microsoft bought a stake in Facebook.", "Microsoft | buy stake in | Facebook"],
    ["verb+prep+noun", "Ann Lee resigned as chairman of Siemens.", "Ann Lee | resign as chairman of | Siemens"],
    ["copula+noun", "Ann Lee is the president of Siemens.", "Ann Lee | be president of | Siemens"],
    ["copula+noun", "Ann Lee, the founder of Siemens, smiled.", "Ann Lee | be founder of | Siemens"],
    ["possessive+noun", "Google's acquisition of YouTube was a surprise.", "Google | acquire | YouTube"],
  ])("finds the %s of: %s", async (rule, text, edge) => {
    expect(await instancesIn(text, options)).toMatchObject([{ rule, depth, method: "efficiens" }]);
    expect(await edgesIn(text, options)).toEqual([edge]);
  });

  test("keeps a denial in the status and in the words", async () => {
    expect(await instancesIn("Google did not buy Yahoo.", options)).toMatchObject([
      { status: "negated", predicate: { text: "did not buy" } },
    ]);
  });

  test("leaves out what is ruled out", async () => {
    const edges = await edgesIn("Ann Lee lives in Leeds and not York.", options);
    expect(edges).toEqual(["Ann Lee | live in | Leeds"]);
  });

  test("links no members of a list", async () => {
    expect(await instancesIn("Prices rose in France, Spain and Italy.", options)).toEqual([]);
  });
});

test("the user chooses what may be an argument", async () => {
  const argumentsBy = async (text: string, candidates: string) =>
    (await instancesIn(text, { method: "efficiens", candidates })).flatMap((one) =>
      one.arguments.map(({ text }) => text),
    );
  expect(await argumentsBy("The dog chased a cat.", "entities")).toEqual([]);
  expect(await argumentsBy("The dog chased a cat.", "proper")).toEqual([]);
  expect(await argumentsBy("The dog chased a cat.", "nouns")).toEqual(["The dog", "a cat"]);
  expect(await argumentsBy("The President praised Google.", "entities")).toEqual([]);
  expect(await argumentsBy("The President praised Google.", "proper")).toEqual(["President", "Google"]);
});

describe("SRL-IE", () => {
  const options = { method: "srl-ie" };

  test("makes one instance of a frame's entities, with no confidence", async () => {
    const text = "Ford sold Volvo to Geely.";
    expect(await instancesIn(text, options)).toMatchObject([{ depth: "deep", confidence: null, rule: "verb frame" }]);
    expect(await edgesIn(text, options)).toEqual(["Ford | sell to | Geely", "Ford | sell | Volvo"]);
  });

  test.each([
    ["YouTube was bought by Google.", "Google | buy | YouTube"],
    ["Google's acquisition of YouTube was a surprise.", "Google | acquire | YouTube"],
    ["Toyota opened a factory in Brazil.", "Toyota | open factory in | Brazil"],
  ])("%s", async (text, edge) => {
    expect(await edgesIn(text, options)).toEqual([edge]);
  });
});
