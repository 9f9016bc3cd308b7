import { describe, expect, it } from "vitest";
import { extract, formatStream } from "../../src/pipeline/extract.js";
import { edgesIn, instancesIn } from "./found.js";

async function explained(text: string, method: "reverb" | "sonex-p"): Promise<string> {
  let printed = "";
  for await (const piece of formatStream(text, "explain", { method, workers: 1 })) printed += piece;
  return printed;
}

describe.each(["reverb", "sonex-p"] as const)("%s", (method) => {
  it.each([
    ["Nokia took over Siemens.", "Nokia | take over | Siemens"],
    ["Siemens was bought by Nokia.", "Nokia | buy | Siemens"],
    ["Tom Baker was born in Leeds.", "Tom Baker | be born in | Leeds"],
    ["Nokia bought a stake in Siemens.", "Nokia | buy stake in | Siemens"],
    ["Tom Baker was a former director of Nokia.", "Tom Baker | be former director of | Nokia"],
    ["Nokia did not buy Siemens.", "Nokia | not buy | Siemens"],
    ["Tom Baker is not in Paris.", "Tom Baker | not be in | Paris"],
    ["Nokia has no stake in Siemens.", "Nokia | not have stake in | Siemens"],
    ["Nokia failed to buy Siemens.", "Nokia | not buy | Siemens"],
    ["Nokia plans to buy Siemens.", "Nokia | may buy | Siemens"],
    ["Nokia may not buy Siemens, analysts said.", "Nokia | reportedly may not buy | Siemens"],
    ["Tom Baker denied that Nokia bought Siemens.", "Nokia | reportedly not buy | Siemens"],
  ])("reads %s", async (text, edge) => {
    expect(await edgesIn(text, { method })).toEqual([edge]);
  });

  it.each([
    "A man from Nokia met Tom Baker.",
    "The president of France met Tom Baker.",
    "Tom Baker said Nokia now makes phones.",
    "Nokia sued Siemens's owner.",
  ])("draws no false edge from %s", async (text) => {
    expect(await edgesIn(text, { method })).toEqual([]);
  });

  it("parses nothing, and explains by chunks", async () => {
    const [instance] = await instancesIn("Nokia bought Siemens.", { method });
    expect(instance).toMatchObject({ method, depth: "tagger", rule: "verb" });
    const printed = await explained("A man from Nokia met Tom Baker.", method);
    expect(printed).toContain("[VP met/VBD]");
    expect(printed).toMatch(/None for "Nokia" and "Tom Baker": .*(?:no subject|would be false)/);
  });

  it("refuses rules, which it would ignore", async () => {
    const rules = [{ name: "own", predicate: "verb", trigger: "verb", path: [">obj"], role: "subject" }] as const;
    await expect(extract("Nokia left.", { method, rules, workers: 1 } as never)).rejects.toThrow(/takes no rules/);
  });
});

describe("ReVerb", () => {
  const method = "reverb";

  it.each([
    ["Nokia may buy Siemens and sell Motorola.", ["Nokia | may buy | Siemens", "Nokia | may sell | Motorola"]],
    ["Nokia urged regulators to block Siemens.", ["Nokia | urge regulator to block | Siemens"]],
    ["Siemens, which Nokia bought in 2006, sued Motorola.", ["Siemens | sue | Motorola"]],
    [
      "Tom Baker denied that Nokia, which owns Motorola, bought Siemens.",
      ["Nokia | own | Motorola", "Nokia | reportedly not buy | Siemens"],
    ],
  ])("finds the subject in %s", async (text, edges) => {
    expect(await edgesIn(text, { method })).toEqual(edges);
  });

  it("takes any noun phrase, with the longest relation that holds no name", async () => {
    const text = "The council made a deal with the owner of the mill. The firm sold Siemens to a rival.";
    const found = await instancesIn(text, { method, arguments: "phrases" });
    expect(found.map((one) => [one.arguments[0].text, one.predicate.text, one.arguments[1].text])).toEqual([
      ["The council", "made a deal", "the owner of the mill"],
      ["The firm", "sold", "Siemens"],
    ]);
    expect(found[0].predicate.triggers.map(({ start, end }) => text.slice(start, end))).toEqual(["made", "deal"]);
    expect(await instancesIn(text, { method, arguments: "anchored" })).toHaveLength(1);
  });

  it("is surer of a plain sentence than of a buried triple", async () => {
    const [plain] = await instancesIn("Nokia bought Siemens.", { method, arguments: "phrases" });
    const buried = "After a long year of losses, the head of a firm in the north made a deal with a bank.";
    const [doubtful] = await instancesIn(buried, { method, arguments: "phrases" });
    expect(doubtful.confidence).toBeLessThan((plain.confidence as number) - 0.2);
  });
});

describe("SONEX-p", () => {
  const method = "sonex-p";

  it.each([
    ["Former Nokia chairman Tom Baker left.", "close apposition", "Tom Baker | be former chairman of | Nokia"],
    ["Tom Baker, the chairman of Nokia, left.", "apposition+preposition", "Tom Baker | be chairman of | Nokia"],
    ["Nokia's new chairman, Tom Baker, left.", "possessive+noun", "Tom Baker | be chairman of | Nokia"],
    ["Nokia's acquisition of Siemens surprised many.", "possessive+noun", "Nokia | acquire | Siemens"],
    ["Nokia's stake in Siemens rose.", "possessive+noun", "Nokia | have stake in | Siemens"],
  ])("reads %s", async (text, rule, edge) => {
    expect(await edgesIn(text, { method })).toEqual([edge]);
    expect(await instancesIn(text, { method })).toMatchObject([{ rule, confidence: null }]);
  });

  it("expands a list, and leaves its class out of the predicate", async () => {
    expect(await edgesIn("Nokia competes with companies such as Apple, Siemens and Motorola.", { method })).toEqual(
      ["Apple", "Motorola", "Siemens"].map((rival) => `Nokia | compete with | ${rival}`),
    );
  });

  it("gives an infinitive to the object only where the verb does", async () => {
    expect(await edgesIn("Tom Baker left Nokia to join Siemens.", { method })).toEqual(["Tom Baker | leave | Nokia"]);
    expect(await edgesIn("Tom Baker urged Nokia to buy Siemens.", { method })).toContain("Nokia | may buy | Siemens");
  });
});
