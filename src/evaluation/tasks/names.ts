// People, organisations and places, on given tokens: a name is right when its span and type are exactly the labelled ones.

import { z } from "zod";
import type { ParsedSentence } from "../../core/sentence.js";
import type { Line } from "../../pipeline/labelled/lines.js";
import { hasField, parseRow, readLines } from "../../pipeline/labelled/lines.js";
import { ROW_ID, SPAN } from "../../pipeline/labelled/marked-rows.js";
import { parseTokenised } from "../analyse-rows.js";
import type { Miss, Task } from "../evaluation.js";
import { requireSameTokens } from "../same-rows.js";
import { Tally } from "../scores.js";

const TYPES: Record<string, readonly string[]> = {
  names: ["PER", "ORG", "LOC"],
  people: ["PER"],
  organisations: ["ORG"],
  places: ["LOC"],
};

/** Here spans count tokens. */
const NAME = SPAN.safeExtend({ type: z.string() });
const NAMES_ROW = z
  .object({ id: ROW_ID.optional(), tokens: z.array(z.string()), entities: z.array(NAME) })
  .refine(
    ({ tokens, entities }) => entities.every(({ end }) => end <= tokens.length),
    "a name ends after the last token",
  );
type Name = z.infer<typeof NAME>;

export const names: Task = {
  name: "names",
  recognises: (line) => hasField(line, "tokens"),

  async evaluate(lines, { predictions }) {
    const gold = lines.map(readRow);
    const found = predictions
      ? requireSameTokens(predictions, (await readLines(predictions)).map(readRow), gold).map((row) => row.entities)
      : (await parseTokenised(gold.map(({ tokens }) => tokens))).map(joinPieces);

    const misses: Miss[] = [];
    const scores = Object.entries(TYPES).map(([score, types]) => {
      const tally = new Tally();
      gold.forEach(({ id, line, tokens, entities }, row) => {
        const [expected, extracted] = [entities, found[row]].map((all) =>
          all
            .filter(({ type }) => types.includes(type))
            .map(({ start, end, type }) => `${type} ${tokens.slice(start, end).join(" ")} (token ${start})`),
        );
        if (tally.addSets(new Set(expected), new Set(extracted)) || score !== "names") return;
        misses.push({
          id: id ?? `line ${line.number}`,
          kind: "wrong names",
          text: tokens.join(" "),
          expected,
          extracted,
        });
      });
      return [score, tally.score()];
    });
    return { rows: gold.length, scores: Object.fromEntries(scores), figures: {}, misses };
  },
};

function readRow(line: Line) {
  return { ...parseRow(line, NAMES_ROW), line };
}

function joinPieces(pieces: readonly ParsedSentence[]): Name[] {
  const joined: Name[] = [];
  let offset = 0;
  for (const piece of pieces) {
    for (const { first, end, type } of piece.names) joined.push({ start: offset + first, end: offset + end, type });
    offset += piece.words.length;
  }
  return joined;
}
