// The library's results in few words, since an assistant pays for each. Offsets and flags go; status and source stay.

import { z } from "zod";
import { type Instance, type Qualifiers, STATUSES } from "../../core/instance.js";
import { ENTITY_TYPES } from "../../core/tags.js";
import { type Edge, type Entity, type Fact, instanceLabel, type Passage } from "../../network/index.js";

const LONGEST_SENTENCE = 600;

const text = z.string();
export const status = z.enum(STATUSES);

export const ENTITY = z.object({ id: text, name: text, type: z.enum(ENTITY_TYPES), edges: z.int() });

export function briefEntity({ id, name, type, degree }: Entity): z.output<typeof ENTITY> {
  return { id, name, type, edges: degree };
}

export const PASSAGE = z.object({
  sentence: text,
  document: text,
  page: z.number().optional(),
  published: text.optional(),
  url: text.optional(),
});

export function briefPassage({ sentence, document, page, date, url }: Passage): z.output<typeof PASSAGE> {
  return { sentence: clipped(sentence.text), document, page, published: date?.slice(0, 10), url };
}

/** A table or a list can pass for one very long sentence. */
function clipped(sentence: string): string {
  const characters = [...sentence.replace(/\s+/g, " ")];
  return characters.slice(0, LONGEST_SENTENCE).join("") + (characters.length > LONGEST_SENTENCE ? "…" : "");
}

export const CLAIM = z.object({
  status,
  source: text.describe("Whose claim it is, if not the writer's").optional(),
  time: text.optional(),
  amounts: z.array(text).optional(),
});

export function briefClaim(claim: Pick<Qualifiers, "status" | "source" | "time" | "amounts">): z.output<typeof CLAIM> {
  const { status, source, time, amounts } = claim;
  return {
    status,
    source: source?.entity ?? source?.text,
    time: time?.value ? [time.bound, time.value].filter(Boolean).join(" ") : time?.text,
    amounts: amounts?.map((amount) => amount.text),
  };
}

export const EDGE = z.object({
  subject: text,
  label: text,
  object: text,
  ...CLAIM.shape,
  disputed: z.literal(true).describe("One source states it and another denies it").optional(),
  support: z.int().describe("How many sentences state it; the best is given"),
  ...PASSAGE.shape,
});

/** The edge must have come with a piece of evidence. */
export function briefEdge({
  subject,
  label,
  object,
  status,
  disputed,
  support,
  evidence,
}: Edge): z.output<typeof EDGE> {
  const claim = briefClaim({ status, ...evidence[0] });
  return { subject, label, object, ...claim, disputed: disputed || undefined, support, ...briefPassage(evidence[0]) };
}

export const FACT = z.object({ statement: text, ...CLAIM.shape, ...PASSAGE.shape });

export function briefFact(fact: Fact): z.output<typeof FACT> {
  return { statement: fact.statement, ...briefClaim(fact), ...briefPassage(fact) };
}

export const INSTANCE = z.object({
  label: text,
  arguments: z.array(z.object({ role: text, text })),
  ...CLAIM.shape,
  confidence: z.number().nullable(),
  sentence: text,
});

export function briefInstance(instance: Instance): z.output<typeof INSTANCE> {
  return {
    label: instanceLabel(instance).label,
    arguments: instance.arguments.map(({ role, via, entity, text }) => ({
      role,
      text: entity ? [via, entity].filter(Boolean).join(" ") : clipped(text),
    })),
    ...briefClaim(instance),
    confidence: instance.confidence,
    sentence: clipped(instance.sentence.text),
  };
}
