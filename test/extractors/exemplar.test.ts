import { describe, expect, test } from "vitest";
import { applyRules } from "../../src/extractors/exemplar/exemplar.js";
import { EXEMPLAR_RULES } from "../../src/extractors/exemplar/rules.js";
import { instancesIn } from "./found.js";

/** From "word/TAG/label/head" with an optional "/lemma". A capitalised word that is no verb is a name. */
function contextOf(line) {
  const tokens = line.split(" ").map((token) => token.split("/"));
  const column = (pick) => tokens.map(pick);
  const sentence = {
    words: column(([word]) => word),
    normal: column(([word]) => word.toLowerCase()),
    lemma: column(([word, , , , lemma]) => lemma ?? word),
    xpos: column(([, tag]) => tag),
    upos: column(([, tag, label]) => (/^(aux|cop)/.test(label) ? "AUX" : tag.startsWith("V") ? "VERB" : "X")),
    tree: { deprel: column(([, , label]) => label), head: column(([, , , head]) => Number(head)) },
  };
  const mentions = tokens.flatMap(([word], i) => (/^[A-Z]/.test(word) ? [{ first: i, end: i + 1, entity: i }] : []));
  return { sentence, mentions };
}

function extracted(line) {
  const context = contextOf(line);
  return applyRules(context, EXEMPLAR_RULES).map(
    ({ lemma, arguments: found }) =>
      `${lemma}(${found.map(({ role, first }) => `${role} ${context.sentence.words[first]}`).join(", ")})`,
  );
}

describe("on given trees", () => {
  test.each([
    [
      "a common noun as object makes a verb+noun predicate",
      "Ann/NNP/nsubj/1 funds/VBZ/root/-1/fund Acme/NNP/compound/3 labs/NNS/obj/1/lab in/IN/case/5 Rome/NNP/obl/1",
      ["fund lab(subject Ann, of_object Acme, in_object Rome)"],
    ],
    [
      "a name as object does not",
      "Ann/NNP/nsubj/1 funds/VBZ/root/-1/fund Acme/NNP/obj/1",
      ["fund(subject Ann, direct_object Acme)"],
    ],
    [
      "a copula other than be keeps its word",
      "Ann/NNP/nsubj/1 became/VBD/root/-1/become owner/NN/xcomp/1 of/IN/case/4 Acme/NNP/nmod/2",
      ["become owner(subject Ann, of_object Acme)"],
    ],
    [
      "first exception: a passive clause modifies its object",
      "Brio/NNP/root/-1 founded/VBN/acl/0/found by/IN/case/3 Ann/NNP/obl:agent/1",
      ["found(direct_object Brio, subject Ann)"],
    ],
    [
      "second exception: with a by-phrase, the modifier is the object",
      "Brio/NNP/compound/1 acquisition/NN/root/-1 by/IN/case/3 Acme/NNP/nmod/1",
      ["acquire(direct_object Brio, subject Acme)"],
    ],
    [
      "third exception: the name in a close apposition is the subject",
      "the/DT/det/2 Soho/NNP/compound/2 district/NN/root/-1 of/IN/case/4 London/NNP/nmod/2",
      ["be district(subject Soho, of_object London)"],
    ],
    [
      "coordinated arguments share a role, and coordinated verbs a subject",
      "Ann/NNP/nsubj/3 and/CC/cc/2 Bob/NNP/conj/0 left/VBD/root/-1/leave Rome/NNP/obj/3 and/CC/cc/6 toured/VBD/conj/3/tour Peru/NNP/obj/6",
      ["leave(subject Ann, subject Bob, direct_object Rome)", "tour(subject Ann, subject Bob, direct_object Peru)"],
    ],
    [
      "the filter drops prepositional objects alone",
      "flew/VBD/root/-1/fly from/IN/case/2 Rome/NNP/obl/0 to/IN/case/4 Oslo/NNP/obl/0",
      [],
    ],
    ["the filter drops a single argument", "Ann/NNP/nsubj/1 resigned/VBD/root/-1/resign", []],
  ])("%s", (_, line, expected) => {
    expect(extracted(line)).toEqual(expected);
  });
});

describe("each rule's example, through the models", () => {
  test.each(EXEMPLAR_RULES.map((rule) => [rule.name, rule]))("%s", async (_, { example, role, predicate }) => {
    const [trigger, argument] = [/\*(.+)\*/, /\[(.+)\]/].map((marked) => marked.exec(example)[1]);
    const text = example.replace(/[*[\]]/g, "");
    const found = (await instancesIn(text, { method: "exemplar" })).find(
      (instance) =>
        instance.rule === predicate &&
        instance.predicate.triggers.some(({ start, end }) => text.slice(start, end) === trigger),
    );
    const given = found?.arguments.find((one) => one.text === argument)?.role;
    expect(given).toMatch(role === "prep_object" ? /^(?!direct)\w+_object$/ : role);
    expect(found.confidence).toBeNull();
  });
});

test("it takes no pronouns, but knows a surname and a denial", async () => {
  const found = await instancesIn("Laura Benson leads Microsoft. She visited Rome. Ms Benson did not visit Paris.", {
    method: "exemplar",
  });
  expect(found.map(({ status, arguments: [first, second] }) => [first.entity, second.entity, status])).toEqual([
    ["Laura Benson", "Microsoft", "asserted"],
    ["Laura Benson", "Paris", "negated"],
  ]);
});
