// The deep model's semantic roles against PropBank's. An argument is right when its role and both its ends are.

import { RelatumError } from "../../core/errors.js";
import type { Frame } from "../../core/sentence.js";
import { loadLanguage } from "../../language/language.js";
import { framesOf, readConllu, tokenisedText } from "../../pipeline/labelled/treebank.js";
import type { Miss, Task } from "../evaluation.js";
import { Tally } from "../scores.js";

export const roles: Task = {
  name: "roles",
  // Its files are treebanks too, so it is chosen by name.
  recognises: () => false,

  async evaluate(lines, { predictions }) {
    if (predictions) {
      throw new RelatumError("bad-option", "The roles task scores only our own model.", {
        remedy: "Leave out --predictions.",
      });
    }
    const gold = readConllu(lines);
    const language = await loadLanguage();
    const texts = gold.map(({ tokens }) => ({ text: tokenisedText(tokens) }));
    const pieces = await language.tag(texts, { sentences: "lines", tokens: "spaces" });
    await language.deepen(pieces.flat());

    const tallies = {
      givenPredicates: new Tally(),
      verbs: new Tally(),
      nouns: new Tally(),
      foundPredicates: new Tally(),
    };
    const misses: Miss[] = [];
    for (const [row, { id, line, tokens, comments }] of gold.entries()) {
      const [sentence] = pieces[row];
      const described = (frames: readonly Frame[]) => new Set(frames.flatMap((frame) => describe(tokens, frame)));
      const expected = framesOf(line, comments);
      // An overlong sentence is cut, and the arguments of its later pieces count as missed.
      const given = expected.map(({ predicate }) => predicate).filter((token) => token < sentence.words.length);
      const found = await language.framesAt(sentence, given);
      const isRight = tallies.givenPredicates.addSets(described(expected), described(found));
      tallies.foundPredicates.addSets(described(expected), described(sentence.frames ?? []));
      for (const [kind, tally] of [
        ["verb", tallies.verbs],
        ["noun", tallies.nouns],
      ] as const) {
        const own = ({ predicate }: Frame) => expected.some((one) => one.predicate === predicate && one.kind === kind);
        tally.addSets(described(expected.filter(own)), described(found.filter(own)));
      }
      if (isRight) continue;
      const [wanted, extracted] = [expected, found].map((frames) => [...described(frames)]);
      misses.push({ id, kind: "wrong roles", text: tokens.join(" "), expected: wanted, extracted });
    }
    const scores = Object.fromEntries(Object.entries(tallies).map(([name, tally]) => [name, tally.score()]));
    return { rows: gold.length, scores, figures: {}, misses };
  },
};

function describe(tokens: readonly string[], { predicate, arguments: found }: Frame): string[] {
  return found.map(
    ({ role, first, end }) =>
      `${tokens[predicate]}/${predicate + 1} ${role}: ${tokens.slice(first, end).join(" ")}/${first + 1}`,
  );
}
