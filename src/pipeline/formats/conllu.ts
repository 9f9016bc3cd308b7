import type { Document } from "../../core/document.js";
import type { ParsedSentence, TokenRange } from "../../core/sentence.js";
import { oneLine } from "./wording.js";

export function formatConllu({ id, text }: Document, sentences: readonly ParsedSentence[]): string {
  const name = oneLine(id);
  // CoNLL-U allows no space in a sentence's id.
  const prefix = name.replaceAll(" ", "_");
  let lines = sentences.length > 0 ? `# newdoc id = ${name}\n` : "";
  for (const [index, sentence] of sentences.entries()) {
    const { words, lemma, upos, xpos, chunk, start, end, tree } = sentence;
    const nameTags = tagNames(sentence);
    lines += `# sent_id = ${prefix}-${index + 1}\n# text = ${oneLine(text.slice(start[0], end.at(-1)))}\n`;
    if (sentence.frames) lines += `# frames = ${JSON.stringify(framesById(text, sentence))}\n`;
    for (let i = 0; i < words.length; i++) {
      const next = i + 1 < words.length ? start[i + 1] : sentences[index + 1]?.start[0];
      const misc = `Chunk=${chunk[i]}|NER=${nameTags[i]}${next === end[i] ? "|SpaceAfter=No" : ""}`;
      lines += `${i + 1}\t${words[i]}\t${lemma[i] || "_"}\t${upos[i]}\t${xpos[i]}\t_\t${tree.head[i] + 1}\t${tree.deprel[i]}\t_\t${misc}\n`;
    }
    lines += "\n";
  }
  return lines;
}

/** With words numbered as in the ID column. */
function framesById(text: string, { frames = [], words, start, end }: ParsedSentence): unknown[] {
  return frames.map((frame) => ({
    predicate: frame.predicate + 1,
    text: words[frame.predicate],
    arguments: frame.arguments.map((argument) => ({
      role: argument.role,
      from: argument.first + 1,
      to: argument.end,
      text: oneLine(text.slice(start[argument.first], end[argument.end - 1])),
    })),
  }));
}

function tagNames({ words, names, dates }: ParsedSentence): string[] {
  const tags = words.map(() => "O");
  function mark({ first, end }: TokenRange, type: string): void {
    tags.fill(`I-${type}`, first, end);
    tags[first] = `B-${type}`;
  }
  for (const name of names) mark(name, name.type === "NORP" ? "MISC" : name.type);
  for (const date of dates) mark(date, "DATE");
  return tags;
}
