// What the flat and the reified network both say of entities and statements.

import type { Qualifiers, Status } from "../../core/instance.js";
import type { EdgeLabel, NamedEntity, Passage } from "../../network/index.js";
import { type Fields, type Node, type Properties, storable } from "./graph.js";

export const ENTITY_FIELDS: Fields = {
  name: "string",
  type: "string",
  aliases: "strings",
  description: "string",
  descriptionDocument: "string",
  descriptionSentence: "string",
  mentions: "int",
  degree: "int",
};

export function entityNode({ id, name, type, aliases, description, mentions, degree }: NamedEntity): Node {
  const described = storable({
    description: description?.text,
    descriptionDocument: description?.document,
    descriptionSentence: description?.sentence.text,
  });
  return { id, kind: "Entity", properties: { name, type, aliases, ...described, mentions, degree } };
}

export function entityEnd(id: string, name: string, type?: string): Node {
  return { id, kind: "Entity", properties: { name, type } };
}

export const CLAIM_FIELDS: Fields = {
  relation: "string",
  predicate: "string",
  status: "string",
  negated: "boolean",
  uncertain: "boolean",
  attributed: "boolean",
  former: "boolean",
  mutual: "boolean",
  disputed: "boolean",
};

export function claimProperties(claim: EdgeLabel & { status: Status; disputed: boolean }): Properties {
  const { relation, predicate, status, negated, uncertain, attributed, former, mutual, disputed } = claim;
  return { relation, predicate, status, negated, uncertain, attributed, former, mutual, disputed };
}

/** `claimedBy` is an instance's `source`. To graph tools that word means where an edge starts. */
export const EVIDENCE_FIELDS: Fields = {
  confidence: "double",
  claimedBy: "string",
  time: "string",
  timeText: "string",
  timeBound: "string",
  post: "string",
  amount: "double",
  amountUnit: "string",
  amounts: "records",
  instance: "string",
  document: "string",
  page: "int",
  offset: "int",
  sentence: "string",
};

type Statement = Passage & Pick<Qualifiers, "source" | "time" | "amounts" | "post"> & { confidence: number | null };

export function evidenceProperties(instance: string, statement: Statement): Properties {
  const { confidence, source, time, amounts, post, document, page, sentence } = statement;
  // One amount has fields of its own, for sorting: the price in all, if there is one.
  const main = amounts?.find(({ unit, per }) => /^[A-Z]{3}$/.test(unit) && !per) ?? amounts?.[0];
  return storable({
    confidence: confidence ?? undefined,
    claimedBy: source?.entity ?? source?.text,
    time: time?.value,
    timeText: time?.text,
    timeBound: time?.bound,
    post: post?.text,
    amount: main?.value,
    amountUnit: main?.per ? `${main.unit}/${main.per}` : main?.unit,
    amounts: amounts?.map(({ start: _start, end: _end, ...amount }) => storable(amount)),
    instance,
    document,
    page,
    offset: sentence.start,
    sentence: sentence.text,
  });
}
