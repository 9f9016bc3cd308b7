import type { ExtractedArgument, Extraction } from "../../core/extraction.js";
import { type Context, type Extractor, withTrees } from "../extractor.js";
import { clauseAt } from "./clauses.js";
import { judged } from "./confidence.js";
import { descriptionAt } from "./descriptions.js";
import type { Draft, DraftArgument } from "./draft.js";
import { Syntax } from "./syntax.js";

const MIN_CONFIDENCE = 0.3;

/** Open information extraction: an instance for each clause, apposition and title, over any phrases. */
export function phraseMethod(): Extractor {
  return withTrees({
    depth: "parser",
    minConfidence: MIN_CONFIDENCE,
    takes: "phrases",
    extract: async (contexts) => contexts.map(extractionsOf),
  });
}

function extractionsOf(context: Context): Extraction[] {
  const syntax = new Syntax(context);
  const drafts: Draft[] = [];
  for (let token = 0; token < syntax.head.length; token++) {
    const draft = descriptionAt(syntax, token) ?? clauseAt(syntax, token);
    if (draft) drafts.push(draft);
  }

  // A draft is entered after those that it has as arguments, so an inner one comes first.
  const finished = new Map<Draft, Extraction>();
  const finish = (draft: Draft): Extraction => {
    let extraction = finished.get(draft);
    if (!extraction) {
      const { lemma, triggers, anchor, wording, passive, rule } = draft;
      const found = draft.arguments.map(withInner);
      const { confidence, evidence } = judged(syntax, draft);
      extraction = { lemma, triggers, anchor, wording, arguments: found, passive, confidence, evidence, rule };
      finished.set(draft, extraction);
    }
    return extraction;
  };
  const withInner = (argument: DraftArgument): ExtractedArgument => {
    const { clause } = argument;
    const inner = clause === undefined || syntax.has(clause, "conj") ? [] : drafts.filter(({ top }) => top === clause);
    const extraction = inner.length === 1 ? finish(inner[0]) : undefined;
    // An instance goes when its inner one does, so a doubtful inner one is left as a phrase.
    return extraction && (extraction.confidence ?? 1) >= MIN_CONFIDENCE
      ? { ...argument, extraction, parts: undefined }
      : argument;
  };
  drafts.forEach(finish);
  return [...finished.values()];
}
