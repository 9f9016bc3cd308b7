// Takes labelled rows, role annotations and plain documents to all three depths, for Efficiens to learn from.
import type { Document, Span } from "../../core/document.js";
import { RelatumError } from "../../core/errors.js";
import type { TextOptions } from "../../core/options.js";
import { isParsed } from "../../core/sentence.js";
import { fitEfficiens } from "../../extractors/efficiens/fit.js";
import type { Lesson } from "../../extractors/efficiens/lessons.js";
import type { Extractor } from "../../extractors/extractor.js";
import { loadLanguage } from "../../language/language.js";
import { withoutStates } from "../../language/tagger.js";
import { MAY_YIELD, readDocuments } from "../analyse.js";
import { brokenLine } from "../labelled/lines.js";
import type { InstancesRow, PairRow } from "../labelled/rows.js";
import { framesOf, opensTreebank, readConllu, tokenisedText } from "../labelled/treebank.js";
import { tokensOver } from "./labelled-sentences.js";
import type { Trainer, TrainingData, TrainOptions } from "./trainer.js";

/** In characters: the models' states are kept for only this much text at a time. */
const BATCH_SIZE = 30_000;

const PARSE_ALL: Extractor = {
  depth: "parser",
  minConfidence: 0,
  takes: "phrases",
  extract: async (contexts) => contexts.map(() => []),
};

export const trainer: Trainer = {
  recognises: opensTreebank,

  async fit(data, options) {
    const lessons = await gatherLessons(data, options);
    const { tables, predicates } = fitEfficiens(lessons);
    if (predicates === 0) {
      throw new RelatumError("input-unreadable", "The data has no predicate for Efficiens to learn from.", {
        remedy: "Give plain documents, role annotations or labelled instances. Labelled pairs only set its confidence.",
      });
    }
    return { tables, counts: { sentences: lessons.length, predicates, "labelled pairs": data.pairs.length } };
  },
};

async function gatherLessons(data: TrainingData, { sentences, tokens }: TrainOptions): Promise<Lesson[]> {
  const annotated = data.files.flatMap(readConllu).map(({ line, comments, tokens: words }) => {
    const frames = framesOf(line, comments);
    const isOutside = frames.some(
      (frame) =>
        frame.predicate >= words.length || frame.arguments.some(({ first, end }) => first >= end || end > words.length),
    );
    if (isOutside) throw brokenLine(line, `a role of this sentence lies outside its ${words.length} words`);
    return { text: tokenisedText(words), frames };
  });
  const rows = { sentences: "lines", tokens } as const;
  return [
    ...(await lessonsOf(data.documents, { sentences, tokens }, (_, all) => all)),
    // The roles of a sentence that was cut for its length would point at the wrong words.
    ...(await lessonsOf(annotated, { sentences: "lines", tokens: "spaces" }, ({ frames }, all) =>
      all.length === 1 ? [{ ...all[0], frames }] : [],
    )),
    ...(await lessonsOf(data.instances.map(onOneLine), rows, (row, all) => all.map((one) => withInstances(one, row)))),
    ...(await lessonsOf(data.pairs.map(onOneLine), rows, (row, all) => all.flatMap((one) => withPair(one, row)))),
  ];
}

function onOneLine<Row extends { text: string }>(row: Row): Row {
  return { ...row, text: row.text.replace(/\s/g, " ") };
}

async function lessonsOf<Text extends Omit<Document, "id">>(
  texts: readonly Text[],
  options: TextOptions,
  label: (text: Text, sentences: Lesson[]) => Lesson[],
): Promise<Lesson[]> {
  const language = await loadLanguage();
  const lessons: Lesson[][] = [];
  for (let next = 0; next < texts.length; ) {
    const batch: Text[] = [];
    for (let size = 0; size < BATCH_SIZE && next < texts.length; size += texts[next++].text.length)
      batch.push(texts[next]);
    const documents = batch.map(({ text, entities }, i) => ({ id: String(i), text, entities }));
    const readings = await readDocuments(documents, PARSE_ALL, options);
    const parsed = readings.map(({ sentences }) => sentences.filter(isParsed).map(withoutStates));
    await language.deepen(readings.flatMap(({ sentences }) => sentences));
    for (const [i, { sentences, mentions }] of readings.entries()) {
      const own = sentences.filter(isParsed).map((sentence, j) => ({
        parsed: parsed[i][j],
        deep: withoutStates(sentence),
        mentions: mentions[j],
        mayRelate: MAY_YIELD.mentions(
          sentence,
          mentions[j].filter(({ antecedent }) => !antecedent),
        ),
      }));
      lessons.push(label(batch[i], own));
    }
  }
  return lessons.flat();
}

function lastToken({ deep }: Lesson, span: Span): number[] {
  const range = tokensOver(deep, span);
  return range ? [range.end - 1] : [];
}

function withInstances(lesson: Lesson, row: InstancesRow): Lesson {
  const instances = row.instances.map((label) => ({
    triggers: label.triggers.flatMap((span) => lastToken(lesson, span)),
    arguments: label.arguments.flatMap(({ role, entity }) => {
      const range = entity === undefined ? undefined : tokensOver(lesson.deep, row.entities[entity]);
      return range ? [{ ...range, role }] : [];
    }),
  }));
  return { ...lesson, instances: instances.filter(({ triggers }) => triggers.length > 0) };
}

function withPair(lesson: Lesson, row: PairRow): Lesson[] {
  const ranges = (spans: readonly Span[]) => spans.flatMap((span) => tokensOver(lesson.deep, span) ?? []);
  const [trigger] = row.trigger ? lastToken(lesson, row.trigger) : [];
  const entities = ranges(row.entities);
  return entities.length === 2 ? [{ ...lesson, pair: { entities, trigger, allowed: ranges(row.allowed) } }] : [];
}
