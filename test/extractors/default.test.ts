import { describe, expect, test } from "vitest";
import { edgesIn, instancesIn } from "./found.js";

describe("edges read true", () => {
  test.each([
    [
      "a verb and its three arguments",
      "Siemens sold Osram to Philips.",
      ["Siemens | sell to | Philips", "Siemens | sell | Osram"],
    ],
    ["a passive", "Laura Benson was hired by Microsoft.", ["Microsoft | hire | Laura Benson"]],
    ["a passive with no doer", "Laura Benson was born in Leeds.", ["Laura Benson | be born in | Leeds"]],
    ["verb+noun", "Siemens bought a stake in Philips.", ["Siemens | buy stake in | Philips"]],
    [
      "verb+preposition+noun",
      "Laura Benson resigned as chairman of Siemens.",
      ["Laura Benson | resign as chairman of | Siemens"],
    ],
    ["copula+noun", "Laura Benson became president of Siemens.", ["Laura Benson | become president of | Siemens"]],
    ["an adjective", "Laura Benson is close to Peter Holt.", ["Laura Benson | be close to | Peter Holt"]],
    ["possessive+noun", "Siemens's stake in Philips is large.", ["Siemens | have stake in | Philips"]],
    ["a phrasal verb", "Siemens took over Philips.", ["Siemens | take over | Philips"]],
    ["a light verb", "Siemens completed the acquisition of Philips.", ["Siemens | acquire | Philips"]],
    ["an event noun", "Siemens's acquisition of Philips was costly.", ["Siemens | acquire | Philips"]],
    ["a title", "Siemens chief executive Laura Benson smiled.", ["Laura Benson | be chief executive of | Siemens"]],
    ["a former title", "Former Siemens chairman Peter Holt smiled.", ["Peter Holt | be former chairman of | Siemens"]],
    ["an apposition", "Laura Benson, the founder of Siemens, smiled.", ["Laura Benson | be founder of | Siemens"]],
    ["a mutual tie", "Talks between Egypt and Sudan began today.", ["Egypt | talk with | Sudan"]],
    ["a mutual verb", "Siemens and Philips merged.", ["Siemens | merge with | Philips"]],
    ["a place before a participle", "Houston-based Compaq grew quickly.", ["Compaq | be based in | Houston"]],
    ["a relative clause", "Police questioned Peter Holt, who owns Siemens.", ["Peter Holt | own | Siemens"]],
    ["a participle", "Peter Holt died after leaving Siemens.", ["Peter Holt | leave | Siemens"]],
    ["an infinitive", "Siemens hopes to buy Philips.", ["Siemens | may buy | Philips"]],
    [
      "two verbs",
      "Peter Holt left Siemens and joined Philips.",
      ["Peter Holt | join | Philips", "Peter Holt | leave | Siemens"],
    ],
    [
      "a list",
      "Peter Holt visited Ghana, Kenya and Egypt.",
      ["Egypt", "Ghana", "Kenya"].map((place) => `Peter Holt | visit | ${place}`),
    ],
    [
      "a list of examples",
      "Siemens has sued firms such as Philips and Nokia.",
      ["Siemens | sue | Nokia", "Siemens | sue | Philips"],
    ],
    [
      "a noun on the way to one argument",
      "Siemens sold Osram to a unit of Philips.",
      ["Siemens | sell to unit of | Philips", "Siemens | sell | Osram"],
    ],
    ["a measure", "Egypt imported 80 tonnes of wheat from Canada.", ["Egypt | import wheat from | Canada"]],
    ["a percentage of a firm", "Siemens bought 51% of Philips.", ["Siemens | buy stake in | Philips"]],
    ["a percentage of its shares", "Siemens owns 12 pct of Philips's stock.", ["Siemens | own stake in | Philips"]],
    ["a percentage of a place", "Egypt controls 30% of Sudan.", ["Egypt | control part of | Sudan"]],
    ["a percentage of goods", "Canada sells 60% of its wheat to Egypt.", ["Canada | sell part of wheat to | Egypt"]],
    [
      "a stake's seller",
      "Siemens bought Nokia's 5% stake in Philips.",
      ["Siemens | buy stake from | Nokia", "Siemens | buy stake in | Philips"],
    ],
    ["a seller alone", "Siemens bought Nokia's interest in the venture.", ["Siemens | buy interest from | Nokia"]],
    ["a stake's holder", "Siemens halved Nokia's stake.", ["Siemens | halve stake held by | Nokia"]],
    ["a firm before its stake", "Siemens sold its Philips stake.", ["Siemens | sell stake in | Philips"]],
    ["a name that ends in 's", "Benson's has bought Philips.", ["Benson's | buy | Philips"]],
    [
      "an event noun's doer and object",
      "The setback follows the rejection by Egypt in May of its heart pill Zorbex.",
      ["Egypt | reject | Zorbex"],
    ],
    ["a portfolio", "German Finance Minister Peter Holt smiled.", ["Peter Holt | be finance minister of | Germany"]],
    ["an alternative", "Peter Holt flew to Ghana instead of Kenya.", ["Peter Holt | fly to | Ghana"]],
    ["a headline", "Siemens buys Philips", ["Siemens | buy | Philips"]],
    ["a pronoun in the next sentence", "Laura Benson smiled. She leads Siemens.", ["Laura Benson | lead | Siemens"]],
    [
      "scope",
      "Siemens bought Osram, while Nokia did not buy Philips.",
      ["Nokia | not buy | Philips", "Siemens | buy | Osram"],
    ],
  ])("%s", async (_, text, expected) => {
    expect(await edgesIn(text)).toEqual(expected);
  });

  test.each([
    "Peter Holt smiled and Laura Benson frowned.",
    "It rained in Leeds, England.",
    "The support of Mr Holt and Mr Benson was crucial.",
    "Three former Siemens engineers founded Osram.",
  ])("none in: %s", async (text) => {
    expect(await edgesIn(text)).toEqual([]);
  });
});

test("a deal takes its price from the next sentence, if that is about the deal", async () => {
  const prices = async (text: string) =>
    (await instancesIn(text)).flatMap(({ amounts = [] }) => amounts.map(({ start, end }) => text.slice(start, end)));
  expect(await prices("Siemens bought Osram. The deal is valued at about $40 million.")).toEqual(["$40 million"]);
  expect(await prices("Siemens bought Osram. The factory is valued at $40 million.")).toEqual([]);
  expect(await prices("Siemens bought Osram and sold Nokia. The deal is worth $40 million.")).toEqual([]);
  expect(await prices("Siemens bought Osram for $30 million. The deal is worth $40 million.")).toEqual(["$30 million"]);
});

test("a title in the singular has one bearer, and one in the plural several", async () => {
  const letter = '"We are sorry," Siemens chief executive Peter Holt and chief operating officer Laura Benson said.';
  expect(await edgesIn(letter)).not.toContain("Laura Benson | be chief executive of | Siemens");
  expect(await edgesIn("Siemens directors Peter Holt and Laura Benson smiled.")).toHaveLength(2);
});

test("the country of a sum's currency takes no part", async () => {
  const edges = await edgesIn(
    "Tolland grew with its 40 mln Canadian dlr acquisition of Corby Co <CBY>'s Corby Services Corp.",
  );
  expect(edges.join()).not.toContain("Canada");
});

test("with phrases as arguments, an edge keeps the phrase between its entities", async () => {
  expect(await edgesIn("Siemens put money into Philips.", { arguments: "phrases" })).toEqual([
    "Siemens | put money into | Philips",
  ]);
});

test("a report is an instance about another, with exact spans", async () => {
  const text = "🎉 Reuters reported that Siemens bought Osram in Germany.";
  const [inner, outer, ...others] = await instancesIn(text);
  expect(others).toEqual([]);
  expect(inner).toMatchObject({
    status: "attributed",
    source: { entity: "Reuters" },
    method: "default",
    depth: "parser",
  });
  expect(inner.arguments.map(({ role }) => role)).toEqual(["subject", "direct_object", "in_object"]);
  expect(outer.arguments).toMatchObject([
    { role: "subject", entity: "Reuters" },
    { role: "direct_object", instance: inner.id, text: "Siemens bought Osram in Germany" },
  ]);
  for (const span of [inner.sentence, ...inner.arguments, ...outer.arguments])
    expect(text.slice(span.start, span.end)).toBe(span.text);
});

test("no threshold leaves an instance whose inner one is hidden", async () => {
  const text =
    "Peter Holt said Laura Benson condemned Siemens's takeover of Osram after Nokia accused Philips of copying Sony.";
  const all = await instancesIn(text, { minConfidence: 0 });
  expect(all.some(({ rule }) => rule === "nested")).toBe(true);
  for (const { confidence } of all) {
    const shown = await instancesIn(text, { minConfidence: Math.min(1, confidence + 0.001) });
    expect(shown.length).toBeLessThan(all.length);
    const inner = shown.flatMap((instance) => instance.arguments.flatMap((argument) => argument.instance ?? []));
    expect(shown.map(({ id }) => id)).toEqual(expect.arrayContaining(inner));
  }
});

test("the predicate's own words keep the negation and the modal", async () => {
  const [found] = await instancesIn("Siemens may not take over Osram.");
  expect(found.predicate).toMatchObject({ lemma: "take over", text: "may not take over" });
});
