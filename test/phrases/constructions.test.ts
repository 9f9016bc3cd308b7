import { describe, expect, it } from "vitest";
import { formatCarb } from "../../src/pipeline/formats/carb.js";
import { formatTriples } from "../../src/pipeline/formats/triples.js";
import { instancesOfTree, tokensOf } from "./trees.js";

const TREES = {
  ditransitive: "Acme/NNP/nsubj/1 sold/VBD/root/-1 mills/NNS/obj/1 to/IN/case/4 Brio/NNP/obl/1",
  passive: "Mills/NNS/nsubj:pass/2 were/VBD/aux:pass/2 sold/VBN/root/-1 by/IN/case/4 Acme/NNP/obl:agent/2",
  barePassive: "Mills/NNS/nsubj:pass/3 were/VBD/aux:pass/3 not/RB/advmod/3 sold/VBN/root/-1",
  copula: "Acme/NNP/nsubj/4 is/VBZ/cop/4 not/RB/advmod/4 a/DT/det/4 bank/NN/root/-1",
  adjective: "Lee/NNP/nsubj/2 is/VBZ/cop/2 proud/JJ/root/-1 of/IN/case/4 it/PRP/obl/2",
  outerCopula: "Snags/NNS/nsubj:outer/4 are/VBP/cop/4 that/IN/mark/4 Lee/NNP/nsubj/4 sold/VBD/root/-1 it/PRP/obj/4",
  modifier: "Acme/NNP/nsubj/1 bought/VBD/root/-1 shares/NNS/obj/1 in/IN/case/4 Brio/NNP/nmod/2",
  negatedModifier:
    "Acme/NNP/nsubj/2 never/RB/advmod/2 bought/VBD/root/-1 shares/NNS/obj/2 in/IN/case/5 Brio/NNP/nmod/3",
  longPreposition: "It/PRP/nsubj/1 rang/VBD/root/-1 in/IN/case/3 honour/NN/obl/1 of/IN/case/5 Lee/NNP/nmod/3",
  aside: "For/IN/case/1 example/NN/obl/3 Acme/NNP/nsubj/3 sold/VBD/root/-1 mills/NNS/obj/3",
  lists: "Lee/NNP/nsubj/3 and/CC/cc/2 Kim/NNP/conj/0 sold/VBD/root/-1 tea/NN/obj/3 and/CC/cc/6 rice/NN/conj/4",
  alternatives: "Lee/NNP/nsubj/3 or/CC/cc/2 Kim/NNP/conj/0 sold/VBD/root/-1 tea/NN/obj/3",
  neither: "Neither/CC/cc:preconj/1 Lee/NNP/nsubj/4 nor/CC/cc/3 Kim/NNP/conj/1 sold/VBD/root/-1 tea/NN/obj/4",
  excluded: "Lee/NNP/nsubj/1 sold/VBD/root/-1 tea/NN/obj/1 ,/,/punct/5 not/RB/advmod/5 rice/NN/conj/2",
  sharedModal: "Lee/NNP/nsubj/2 may/MD/aux/2 buy/VB/root/-1 tea/NN/obj/2 and/CC/cc/5 sell/VB/conj/2 rice/NN/obj/5",
  sharedObject: "Lee/NNP/nsubj/1 bought/VBD/root/-1 and/CC/cc/3 sold/VBD/conj/1 tea/NN/obj/3",
  chain: "Acme/NNP/nsubj/1 failed/VBD/root/-1 to/TO/mark/3 buy/VB/xcomp/1 Brio/NNP/obj/3",
  relative: "mills/NNS/root/-1 which/WDT/nsubj/2 grind/VBP/acl:relcl/0 rye/NN/obj/2",
  objectRelative: "mills/NNS/root/-1 which/WDT/obj/3 Acme/NNP/nsubj/3 bought/VBD/acl:relcl/0",
  placeRelative: "towns/NNS/root/-1 where/WRB/advmod/3 Lee/NNP/nsubj/3 lived/VBD/acl:relcl/0",
  participle: "mills/NNS/root/-1 sold/VBN/acl/0 to/IN/case/3 Brio/NNP/obl/1",
  without: "Lee/NNP/nsubj/1 left/VBD/root/-1 without/IN/mark/3 paying/VBG/advcl/1 Kim/NNP/obj/3",
  control: "Acme/NNP/nsubj/1 hired/VBD/root/-1 Lee/NNP/obj/1 to/TO/mark/4 run/VB/xcomp/1 Brio/NNP/obj/4",
  headline: "Acme/NNP/root/-1 to/TO/mark/2 buy/VB/acl/0 Brio/NNP/obj/2",
  apposition: "Lee/NNP/root/-1 ,/,/punct/2 mayor/NN/appos/0 of/IN/case/4 Leeds/NNP/nmod/2",
  title: "former/JJ/amod/1 chairman/NN/nmod:desc/2 Lee/NNP/root/-1",
  example: "banks/NNS/root/-1 including/VBG/case/2 Acme/NNP/nmod/0",
  report: "Acme/NNP/nsubj/1 sold/VBD/root/-1 tea/NN/obj/1 ,/,/punct/5 Lee/NNP/nsubj/5 said/VBD/parataxis/1",
  denial: "Lee/NNP/nsubj/1 denied/VBD/root/-1 that/IN/mark/4 Acme/NNP/nsubj/4 sold/VBD/ccomp/1 tea/NN/obj/4",
};
type Name = keyof typeof TREES;

const found = (name: Name) => instancesOfTree(tokensOf(TREES[name]));

async function printed(name: Name, format: typeof formatCarb, from: number, to?: number): Promise<string[]> {
  const lines = (await found(name)).map(format).join("").split("\n").slice(0, -1);
  return lines.map((line) => line.split("\t").slice(from, to).join(" | "));
}

it.each<[Name, string[]]>([
  ["ditransitive", ["Acme | sold | mills", "Acme | sold mills to | Brio"]],
  ["passive", ["Mills | were sold by | Acme"]],
  ["barePassive", ["Mills | were not | sold"]],
  ["copula", ["Acme | is not | a bank"]],
  ["adjective", ["Lee | is proud of | it"]],
  ["outerCopula", ["Lee | sold | it", "Snags | are | Lee sold it"]],
  ["modifier", ["Acme | bought | shares", "Acme | bought shares in | Brio"]],
  ["negatedModifier", ["Acme | never bought | shares in Brio"]],
  ["longPreposition", ["It | rang in honour of | Lee"]],
  ["aside", ["Acme | sold | mills"]],
  ["lists", ["Lee | sold | tea", "Lee | sold | rice", "Kim | sold | tea", "Kim | sold | rice"]],
  ["alternatives", ["Lee or Kim | sold | tea"]],
  ["neither", ["Neither Lee nor Kim | sold | tea"]],
  ["excluded", ["Lee | sold | tea"]],
  ["sharedModal", ["Lee | may buy | tea", "Lee | may sell | rice"]],
  ["sharedObject", ["Lee | bought | tea", "Lee | sold | tea"]],
  ["chain", ["Acme | failed to buy | Brio"]],
  ["relative", ["mills | grind | rye"]],
  ["objectRelative", ["Acme | bought | mills"]],
  ["placeRelative", ["Lee | lived in | towns"]],
  ["participle", ["mills | sold to | Brio"]],
  ["without", ["Lee | left without | paying Kim"]],
  ["control", ["Acme | hired | Lee", "Acme | hired Lee to | run Brio"]],
  ["headline", ["Acme | to buy | Brio"]],
  ["apposition", ["Lee | mayor of | Leeds"]],
  ["example", ["banks | including | Acme"]],
  ["report", ["Acme | sold | tea", "Lee | said | Acme sold tea"]],
  ["denial", ["Acme | not sold | tea", "Lee | denied | Acme sold tea"]],
])("prints the triples of the construction %s", async (name, expected) => {
  expect(await printed(name, formatTriples, 1, 4)).toEqual(expected);
});

it.each<[Name, string[]]>([
  ["ditransitive", ["sold | Acme | mills | to Brio"]],
  ["passive", ["were sold by | Mills | Acme"]],
  ["modifier", ["bought | Acme | shares in Brio"]],
  ["lists", ["sold | Lee and Kim | tea", "sold | Lee and Kim | rice"]],
  ["participle", ["be sold to | mills | Brio"]],
  ["apposition", ["be | Lee | mayor of Leeds"]],
  ["title", ["be | Lee | former chairman"]],
  ["control", ["to run | Lee | Brio", "hired | Acme | Lee | to run Brio"]],
  ["denial", ["not sold | Acme | tea", "denied | Lee | Acme sold tea"]],
])("prints CaRB's tuples of the construction %s", async (name, expected) => {
  expect(await printed(name, formatCarb, 2)).toEqual(expected);
});

describe("an instance", () => {
  it("gives a passive logical roles, and an entity only to a name", async () => {
    expect(await found("passive")).toMatchObject([
      {
        predicate: { lemma: "sell", text: "were sold", passive: true },
        arguments: [
          expect.not.objectContaining({ entity: expect.anything() }),
          { role: "subject", entity: "Acme", marker: { text: "by" } },
        ],
      },
    ]);
  });

  it("holds a whole list", async () => {
    const [instance, ...others] = await found("lists");
    expect(instance.arguments.map(({ role }) => role)).toEqual([
      "subject",
      "subject",
      "direct_object",
      "direct_object",
    ]);
    expect(others).toEqual([]);
  });

  it("keeps a long phrase whole, with its parts, and does not take it for the name in it", async () => {
    const [, shares] = (await found("modifier"))[0].arguments;
    expect(shares).toMatchObject({ text: "shares in Brio", parts: [{ text: "shares" }, { marker: { text: "in" } }] });
    expect(shares.entity).toBeUndefined();
  });

  it("points to the instance that it reports", async () => {
    const [inner, outer] = await found("report");
    expect(inner).toMatchObject({ status: "attributed", source: { text: "Lee" } });
    expect(outer.arguments[1]).toMatchObject({ role: "direct_object", instance: inner.id });
  });
});
