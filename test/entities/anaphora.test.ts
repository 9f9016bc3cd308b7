import { expect, test } from "vitest";
import { mayRelate, resolveAnaphors } from "../../src/entities/anaphora.js";
import { groupNames } from "../../src/entities/document-entities.js";
import { loadLanguage } from "../../src/language/language.js";
import { tagMarked } from "./marked-text.js";

async function resolve(marked: string, parsed: boolean) {
  const { text, sentences } = await tagMarked(marked);
  const { entities, mentions } = groupNames(text, sentences);
  if (parsed) await (await loadLanguage()).parse(sentences);
  return resolveAnaphors(text, sentences, entities, mentions).flatMap((inSentence, at) =>
    inSentence.flatMap(({ first, end, entity, antecedent }) => {
      if (!antecedent) return [];
      const link = `${sentences[at].words.slice(first, end).join(" ")}=${entities[entity].name}`;
      return { link, antecedent: text.slice(antecedent.start, antecedent.end) };
    }),
  );
}

test("a list's officer is that of the firm before, but an apposition's owner is the subject", async () => {
  const links = async (text: string) => (await resolve(text, true)).map(({ link }) => link);
  expect(
    await links("[Tolland|ORG] sued [Corby|ORG], its chairman [Carl Roth|PER] and its founder [Anna Venn|PER]."),
  ).toEqual(["its=Corby", "its=Corby"]);
  expect(await links("[Tolland|ORG] sold [Corby|ORG], its oldest unit, to [Carl Roth|PER].")).toEqual(["its=Tolland"]);
});

const CASES: [kind: string, text: string, links: string[]][] = [
  ["a subject in the last sentence", "[Carl Roth|PER] joined [Corby|ORG]. He lives in [Lyon|LOC].", ["He=Carl Roth"]],
  [
    "a change of subject",
    "[Carl Roth|PER] resigned. He moved away. [Edwin Tarn|PER] stayed. He runs the shop.",
    ["He=Carl Roth", "He=Edwin Tarn"],
  ],
  ["gender", "[Carl Roth|PER] hired [Anna Venn|PER]. She lives in [Lyon|LOC].", ["She=Anna Venn"]],
  ["gender from a title", "Ms [Venn|PER] hired Mr [Roth|PER]. He lives in [Lyon|LOC].", ["He=Roth"]],
  ["an object is not its own subject", "[Corby|ORG] makes boats. [Tolland|ORG] bought it in 1990.", ["it=Corby"]],
  ["a preposition's object", "[Corby|ORG] has failed. Reporters asked [Carl Roth|PER] about it.", []],
  ["under another subject", "[Corby|ORG] warned of floods. [Dorvan|PER] weakened as it left [Cuba|LOC].", []],
  [
    "under a person who speaks",
    "[Corby|ORG] has debts. [Carl Roth|PER] said it would sell [Tolland|ORG].",
    ["it=Corby"],
  ],
  ["a speaker", "[Corby|ORG] said it bought [Tolland|ORG].", ["it=Corby"]],
  ["a possessive", "[Corby|ORG] sold its stake in [Tolland|ORG].", ["its=Corby"]],
  ["a possessive after and", "[Tolland|ORG] sued [Corby|ORG] and its lawyers.", ["its=Corby"]],
  [
    "a description",
    "[Corby|ORG] opened a plant in [Lyon|LOC]. The company hired [Anna Venn|PER].",
    ["The company=Corby"],
  ],
  [
    "a description that only one name fits",
    "The [Trade Ministry|ORG] fined [Corby|ORG]. The firm appealed.",
    ["The firm=Corby"],
  ],
  ["two who fit equally", "[Carl Roth|PER] and [Edwin Tarn|PER] founded [Corby|ORG]. He lives in [Lyon|LOC].", []],
  ["a subject and an object that both fit", "[Carl Roth|PER] met [Edwin Tarn|PER]. He lives in [Lyon|LOC].", []],
  ["an empty it", "[Corby|ORG] lost money. It is clear that [Tolland|ORG] won.", []],
  ["a thing", "The deal pleased [Corby|ORG]. It valued [Tolland|ORG] highly.", []],
  ["an unnamed person", "[Carl Roth|PER] was away. A spokesman said he would call [Corby|ORG].", []],
  ["a quotation, whose speaker is not its he", '[Carl Roth|PER] said: "He joined [Corby|ORG]."', []],
  ["a plural", "[Corby|ORG] hired two engineers. They came from [Lyon|LOC].", []],
];

test.each(CASES)("%s", async (_, text, links) => {
  for (const parsed of [true, false]) expect((await resolve(text, parsed)).map(({ link }) => link)).toEqual(links);
});

test("the antecedent is the nearest name, never another pronoun", async () => {
  const found = await resolve(
    "[Carl Roth|PER] paints. [Roth|PER] moved away. He married. He joined [Corby|ORG].",
    true,
  );
  expect(found.map(({ antecedent }) => antecedent)).toEqual(["Roth", "Roth"]);
});

test.each([
  ["[Corby|ORG] bought [Tolland|ORG].", true],
  ["He joined [Corby|ORG].", true],
  ["[Carl Roth|PER] thanked him.", true],
  ["[Anna Venn|PER] married his brother.", true],
  ["She left the company.", true],
  ["He sold his shares.", false],
  ["[Carl Roth|PER] said he would resign.", false],
  ["[Corby|ORG] raised its prices.", false],
  ["It is clear that [Corby|ORG] won.", false],
])("whether %s may relate two entities", async (marked, expected) => {
  const { text, sentences } = await tagMarked(marked);
  expect(mayRelate(sentences[0], groupNames(text, sentences).mentions[0])).toBe(expected);
});
