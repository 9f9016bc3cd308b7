import { RelatumError } from "../../core/errors.js";
import { WIDEST_GAP } from "../../extractors/crf/crf-method.js";
import { examplesOf } from "../../extractors/crf/examples.js";
import { type CrfKind, FEATURES_OF, SentenceFeatures } from "../../extractors/crf/features.js";
import { BEGINNING, LABELS, tablesOf } from "../../extractors/crf/model.js";
import { CrfExamples, type CrfFitting } from "../../learning/crf-training.js";
import { fromDocuments, fromRows } from "./labelled-sentences.js";
import type { Trainer } from "./trainer.js";

export const CRF_FITTING: CrfFitting = { penalty: 3, leastCount: 2, tolerance: 1e-4 };

export function crfTrainer(kind: CrfKind): Trainer {
  return {
    async fit(data, options) {
      const examples = new CrfExamples(LABELS.length);
      let [related, nested] = [0, 0];
      for (const source of [fromRows(data, options), fromDocuments(data.documents, options)]) {
        for await (const labelled of source) {
          let features: SentenceFeatures | undefined;
          for (const { first, second, labels } of examplesOf(labelled, WIDEST_GAP).filter((one) => one.isReadable)) {
            features ??= new SentenceFeatures(labelled.sentence, FEATURES_OF[kind]);
            examples.add(features.between(first, second), labels);
            if (!labels.includes(BEGINNING)) continue;
            related++;
            if (first.isInstance || second.isInstance) nested++;
          }
        }
      }
      if (related === 0) {
        const problem = `The data has no two entities with a predicate in the ${WIDEST_GAP} words or fewer between them.`;
        const remedy =
          "Give more of it: labelled sentences, as docs/training.md describes, or documents with names in them.";
        throw new RelatumError("input-unreadable", problem, { remedy });
      }
      return {
        tables: tablesOf(examples.fit(CRF_FITTING)),
        counts: {
          "labelled rows": data.pairs.length + data.instances.length,
          "plain documents": data.documents.length,
          "pairs of arguments": examples.size,
          "with a predicate": related,
          nested,
        },
      };
    },
  };
}
