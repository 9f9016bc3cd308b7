// An instance to its row and back, without loss. Whatever can be read from the sentence is left out.

import type { Span } from "../core/document.js";
import type { Role } from "../core/extraction.js";
import type { Argument, Instance, Status, TextSpan } from "../core/instance.js";
import type { DocumentEntity } from "../core/mention.js";
import type { Depth } from "../core/sentence.js";
import { type Extra, packExtra, sqlText, unpackExtra } from "./sql-text.js";

export interface InstanceRow {
  readonly predicate: string;
  readonly wording: string;
  readonly triggers: string;
  readonly arguments: string;
  readonly negated: number;
  readonly uncertain: number;
  readonly confidence: number | null;
  readonly method: string;
  readonly depth: Depth;
  readonly rule: string;
  readonly extra: string | null;
}

/** What a row leaves to its surroundings. */
export interface InstancePlace {
  readonly document: string;
  readonly position: number;
  readonly sentence: TextSpan;
  readonly entities: readonly DocumentEntity[];
}

export type PackedArgument = [
  role: Role,
  start: number,
  end: number,
  entity?: number | null,
  marker?: [start: number, end: number] | null,
  extra?: Extra | null,
];

function spanOf(sentence: TextSpan, start: number, end: number): TextSpan {
  return { text: sentence.text.slice(start - sentence.start, end - sentence.start), start, end };
}

export function statusOf(negated: boolean, uncertain: boolean, attributed: boolean): Status {
  if (negated) return "negated";
  if (uncertain) return "uncertain";
  return attributed ? "attributed" : "asserted";
}

function packArgument(
  argument: Argument,
  place: InstancePlace,
  positions: ReadonlyMap<string, number>,
): PackedArgument {
  const { role, start, end, text, entity, type, marker, ...rest } = argument;
  const extra: Extra = rest;
  const position = entity === undefined ? undefined : positions.get(entity);
  const plainMarker = marker && marker.text === spanOf(place.sentence, marker.start, marker.end).text;
  if (text !== spanOf(place.sentence, start, end).text) extra.text = text;
  if (position === undefined) extra.entity = entity;
  if (position === undefined || type !== place.entities[position].type) extra.type = type;
  if (!plainMarker) extra.marker = marker;
  const packed: PackedArgument = [role, start, end, position ?? null, plainMarker ? [marker.start, marker.end] : null];
  if (packExtra(extra)) packed.push(extra);
  while (packed.at(-1) === null) packed.pop();
  return packed;
}

function unpackArgument([role, start, end, position, marker, extra]: PackedArgument, place: InstancePlace): Argument {
  const argument: Extra = { role, text: spanOf(place.sentence, start, end).text, start, end };
  if (typeof position === "number") {
    argument.entity = place.entities[position].name;
    argument.type = place.entities[position].type;
  }
  if (marker) argument.marker = spanOf(place.sentence, ...marker);
  return Object.assign(argument, extra) as unknown as Argument;
}

/** `positions` gives each entity's place in `place.entities`, by name. */
export function packInstance(
  instance: Instance,
  place: InstancePlace,
  positions: ReadonlyMap<string, number>,
): InstanceRow {
  const { id, document, sentence, predicate, arguments: given, status, negated, uncertain, ...others } = instance;
  const { confidence, method, depth, rule, ...rest } = others;
  const { lemma, text, triggers, ...predicateRest } = predicate;
  const extra: Extra = rest;
  const predicateExtra: Extra = predicateRest;
  if (id !== `${place.document}#${place.position}`) extra.id = id;
  if (document !== place.document) extra.document = document;
  if (sentence.start !== place.sentence.start || sentence.end !== place.sentence.end) extra.sentence = sentence;
  if (status !== statusOf(negated, uncertain, instance.source !== undefined)) extra.status = status;
  if (sqlText(lemma) !== lemma) predicateExtra.lemma = lemma;
  if (sqlText(text) !== text) predicateExtra.text = text;
  if (packExtra(predicateExtra)) extra.predicate = predicateExtra;
  return {
    predicate: sqlText(lemma),
    wording: sqlText(text),
    triggers: `[${triggers.map(({ start, end }) => `${start},${end}`).join(",")}]`,
    arguments: JSON.stringify(given.map((argument) => packArgument(argument, place, positions))),
    negated: Number(negated),
    uncertain: Number(uncertain),
    confidence,
    method,
    depth,
    rule,
    extra: packExtra(extra),
  };
}

export function unpackInstance(row: InstanceRow, place: InstancePlace): Instance {
  const { predicate, ...extra } = unpackExtra(row.extra);
  const offsets: number[] = JSON.parse(row.triggers);
  const triggers: Span[] = [];
  for (let i = 0; i < offsets.length; i += 2) triggers.push({ start: offsets[i], end: offsets[i + 1] });
  const negated = row.negated === 1;
  const uncertain = row.uncertain === 1;
  return {
    id: `${place.document}#${place.position}`,
    document: place.document,
    sentence: place.sentence,
    predicate: { lemma: row.predicate, text: row.wording, triggers, ...(predicate as Extra | undefined) },
    arguments: (JSON.parse(row.arguments) as PackedArgument[]).map((packed) => unpackArgument(packed, place)),
    status: statusOf(negated, uncertain, extra.source !== undefined),
    negated,
    uncertain,
    ...extra,
    confidence: row.confidence,
    method: row.method,
    depth: row.depth,
    rule: row.rule,
  };
}
