// What the flat and the reified network both say of entities and statements.

import type { Qualifiers, Status } from "../../core/instance.js";
import type { EdgeLabel, NamedEntity, Passage } from "../../network/index.js";
import { type Fields, type Node, type Properties, storable } from "./graph.js";

export const ENTITY_FIELDS: Fields = {
  name: "string",
  type: "string",
  aliases: "strings",
  mentions: "int",
  degree: "int",
};

export function entityNode({ id, name, type, aliases, mentions, degree }: NamedEntity): Node {
  return { id, kind: "Entity", properties: { name, type, aliases, mentions, degree } };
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
  instance: "string",
  document: "string",
  offset: "int",
  sentence: "string",
};

type Statement = Passage & Pick<Qualifiers, "source" | "time"> & { confidence: number | null };

export function evidenceProperties(instance: string, statement: Statement): Properties {
  const { confidence, source, time, document, sentence } = statement;
  return storable({
    confidence: confidence ?? undefined,
    claimedBy: source?.entity ?? source?.text,
    time: time?.value,
    timeText: time?.text,
    timeBound: time?.bound,
    instance,
    document,
    offset: sentence.start,
    sentence: sentence.text,
  });
}
