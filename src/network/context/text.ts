// A context as the text that is handed to a language model. The budget counts the words of this text.

import type { Source, Status } from "../../core/instance.js";
import { groupBy } from "../../entities/corpus/index.js";
import type { Passage } from "../read/edges.js";

/** An edge, as one sentence states it. */
export interface ContextFact extends Passage {
  readonly subject: string;
  readonly subjectId: string;
  /** With every qualifier: "reportedly not sell to". */
  readonly label: string;
  readonly object: string;
  readonly objectId: string;
  readonly status: Status;
  readonly source?: Source;
  /** The instance's id. */
  readonly instance: string;
}

export interface ContextPassage extends Passage {
  /** The most cautious of its instances'. Absent if no instance was found in it. */
  readonly status?: Status;
  readonly source?: Source;
}

export function countWords(text: string): number {
  return text.match(/\S+/g)?.length ?? 0;
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

export function headingOf({ document, title, date, url }: Passage): string {
  return oneLine(`[${url ?? document}] ${title ?? ""} ${date ? `(${date.slice(0, 10)})` : ""}`);
}

export function passageLine({ page, sentence }: Passage): string {
  return oneLine(page === undefined ? sentence.text : `(page ${page}) ${sentence.text}`);
}

export function factLine({ subject, label, object, status, source }: ContextFact): string {
  return oneLine(
    `- ${subject} ${label} ${object} (${status}${source ? `, source: ${source.entity ?? source.text}` : ""})`,
  );
}

/** Each document once, the best first: its heading, its sentences in their own order, and its facts. */
export function contextText(passages: readonly ContextPassage[], facts: readonly ContextFact[]): string {
  return [...groupBy(passages, ({ document }) => document)]
    .map(([document, own]) =>
      [
        headingOf(own[0]),
        ...own.sort((a, b) => a.sentence.start - b.sentence.start).map(passageLine),
        ...facts.filter((fact) => fact.document === document).map(factLine),
      ].join("\n"),
    )
    .join("\n\n");
}
