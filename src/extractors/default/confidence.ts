import type { Extraction } from "../../core/extraction.js";
import type { ParsedSentence } from "../../core/sentence.js";
import { type Features, logit } from "../../learning/logistic-regression.js";
import type { Context } from "../extractor.js";
import { judgeBy } from "../judge.js";
import type { Draft } from "./assemble.js";

const NESTING_LABELS = ["ccomp", "xcomp", "obj", "obl", "advcl"];

/** The chance that an extraction is right, by weights fitted on labelled sentences that no model had learned from. */
export const judged = judgeBy("confidence.json");

export function draftFeatures({ sentence }: Context, { extraction, link, placed }: Draft): Features {
  const chances = placed.map(({ linked }) => linked.chance).sort((a, b) => b - a);
  const subjects = placed.filter(({ argument }) => argument.role === "subject");
  const objects = placed.filter((one) => !subjects.includes(one));
  const isNationality = sentence.names.some(
    (name) => name.type === "NORP" && placed.some(({ argument }) => argument.first === name.first),
  );
  return {
    link: logit(Math.min(link.chance, chances[1])),
    weakest: logit(chances[chances.length - 1]),
    rival: link.rival,
    [extraction.rule]: 1,
    "subject against tree": Number(subjects.some(({ agrees }) => !agrees)),
    "object against tree": Number(objects.some(({ agrees }) => !agrees)),
    carriers: Math.max(0, ...objects.map(({ carriers }) => carriers.length)),
    nationality: Number(isNationality),
    "no subject": Number(subjects.length === 0),
    mutual: Number(extraction.mutual),
  };
}

export function nestedFeatures(
  sentence: ParsedSentence,
  inner: Extraction,
  clause: number,
  isLinked: boolean,
): Features {
  const label = sentence.tree.deprel[clause];
  return {
    nested: 1,
    inner: inner.evidence?.inner ?? inner.evidence?.link ?? logit(1),
    [`nested as ${NESTING_LABELS.includes(label) ? label : "aside"}`]: 1,
    "nested directly": Number(clause === inner.anchor),
    "nested twice": Number(inner.rule === "nested"),
    "outer verb links names": Number(isLinked),
  };
}
