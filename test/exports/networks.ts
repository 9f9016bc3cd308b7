import type { Instance } from "../../src/core/instance.js";
import { correctNetwork } from "../../src/network/index.js";
import { add, newFile, story, when } from "../network/stories.js";

/** An edge of every status, one that is stated twice and denied once, and an entity with no edge. */
export function news(): string {
  return add(
    newFile(),
    story(
      "a",
      [
        ["Zenith", "own", "Acme", when("2006", "since")],
        ["Mia Sand/PER/Ms Sand/surname", "work for", "Acme", { former: true }],
        ["Acme", "buy", "Brio", { uncertain: true, confidence: 0.6 }],
      ],
      { title: "Deals", date: "2007-01-02" },
    ),
    story("b", [
      ["Zenith", "own", "Acme", { confidence: 0.8 }],
      ["Acme", "merge", "Brio", { mutual: true, confidence: null }],
      ["Brio", "leave", "Rome/LOC", { speaker: "Newswire" }],
    ]),
    story("c", [["Zenith", "own", "Acme", { negated: true }]]),
  );
}

/** Una Pell condemned that Acme may buy Brio, in a letter. */
export function nested(): string {
  const plain = story("n", [
    ["Acme", "buy", "Brio", { uncertain: true, speaker: "Newswire" }],
    ["Una Pell/PER", "condemn", "Brio"],
  ]);
  const [inner, outer] = plain.analysis.instances;
  const [subject, { start, end }] = outer.arguments;
  const condemnation: Instance = {
    ...outer,
    arguments: [
      subject,
      { role: "direct_object", text: "the deal", start, end, instance: inner.id },
      { role: "in_object", text: "a letter", start, end },
    ],
  };
  return add(newFile(), { ...plain, analysis: { ...plain.analysis, instances: [inner, condemnation] } });
}

/** Two banks called Union Savings, which the user has split. */
export function namesakes(): string {
  const file = add(
    newFile(),
    story("ghana", [
      ["Union Savings", "lend to", "Acme"],
      ["Union Savings", "lend to", "Brio"],
    ]),
    story("canada", [["Union Savings", "hire", "Mia Sand/PER"]]),
  );
  correctNetwork(file, [{ split: "Union Savings", documents: ["canada"] }]);
  return file;
}
