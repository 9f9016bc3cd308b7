import type { Name, Sentence, TokenRange } from "../../core/sentence.js";
import { type Chunk, chunksOf, isRelative } from "../surface/chunks.js";

/** A chunk with the small words that lead up to it: "for Metra", ", which owns". It is never divided. */
export interface Unit extends TokenRange {
  readonly core: Chunk;
}

/** The units of one partial sentence. All but the sentence's first part describe a unit of an earlier one. */
export interface Part {
  readonly units: Unit[];
  readonly about?: Unit;
}

const CORE_TYPES = new Set(["NP", "VP", "ADJP"]);

/** They cover the sentence, but for its closing punctuation. */
export function unitsOf(sentence: Sentence): Unit[] {
  const units: { first: number; end: number; core: Chunk }[] = [];
  let first = 0;
  const chunks = chunksOf(sentence, sentence.names);
  const lastWord = sentence.upos.findLastIndex((tag) => tag !== "PUNCT");
  for (const chunk of chunks) {
    const last = units.at(-1);
    const isPronoun = chunk.end === chunk.first + 1 && isRelative(sentence, chunk.first);
    const closes = chunk.type === "PRT" || /^(?:''|-RRB-)$/.test(sentence.xpos[chunk.first]);
    if (CORE_TYPES.has(chunk.type) && !isPronoun) units.push({ first, end: chunk.end, core: chunk });
    else if (last && ((closes && chunk.first === first) || (chunk.first <= lastWord && lastWord < chunk.end)))
      last.end = chunk.end;
    else continue;
    first = chunk.end;
  }
  return units;
}

/** The name that a unit is about: "for chairman Ann Lee" is about Ann Lee. */
export function nameOf({ names }: Sentence, { core }: Unit): Name | undefined {
  return names.find(({ end }) => end === core.end);
}
