// An instance as reports of events: a kind's rules put its arguments and amounts into columns.

import type { Amount, Argument, Instance } from "../../core/instance.js";
import { type ColumnType, type Kind, type KindRule, takesType } from "../../core/kind.js";
import { compareText } from "../../entities/corpus/index.js";
import type { Passage } from "../read/edges.js";
import { compilePattern, type Pattern } from "./patterns.js";
import type { Needed } from "./read-instances.js";

/** A filled cell. Two are the same if their keys are. */
export interface Value {
  readonly key: string;
  readonly cell: string | Amount;
  readonly entityId?: string;
}

export type Values = ReadonlyMap<string, Value>;

/** What one instance says of one event. */
export interface Report {
  readonly values: Values;
  readonly negated: boolean;
  readonly uncertain: boolean;
  /** It is of a minor part, such as a small stake. */
  readonly partial: boolean;
  readonly instance: Instance;
  readonly passage: Passage;
  /** When it happened, or else the day of publication. */
  readonly date: string | undefined;
}

interface CompiledRule extends KindRule {
  readonly matches: Pattern;
  readonly reads: Pattern;
  readonly slots: readonly { role: string; via: Pattern; column: string }[];
}

/** A kind with its patterns made ready. */
export class Reporter {
  readonly #kind: Kind;
  readonly #rules: readonly CompiledRule[];
  readonly #undoes: Pattern;
  readonly #rulesByLemma = new Map<string, CompiledRule[]>();

  constructor(kind: Kind) {
    this.#kind = kind;
    this.#undoes = compilePattern(kind.undoneBy ?? "", kind.words);
    this.#rules = (kind.rules ?? []).map((rule) => ({
      ...rule,
      matches: compilePattern(rule.predicate, kind.words),
      reads: compilePattern(rule.wording ?? "*", kind.words),
      slots: Object.entries(rule.roles).flatMap(([key, column]) => {
        const [roles, ...via] = key.trim().split(/\s+/);
        return roles.split("|").map((role) => ({ role, via: compilePattern(via.join(" "), kind.words), column }));
      }),
    }));
  }

  /** Which instances of this predicate may bear on the table. */
  needs(lemma: string): Needed {
    const rules = this.#rulesFor(lemma);
    if (this.#undoes(lemma)) return "all";
    if (rules.length === 0) return "none";
    return rules.every(({ needs }) => needs?.some((column) => this.#kind.columns[column] === "post")) ? "posts" : "all";
  }

  reports(passages: ReadonlyMap<Instance, Passage>): Report[] {
    const undoing = new Map<string | undefined, Instance>();
    for (const instance of passages.keys()) {
      if (
        instance.negated ||
        !instance.arguments.some((argument) => argument.instance) ||
        !this.#undoes(instance.predicate.lemma)
      )
        continue;
      for (const argument of instance.arguments) undoing.set(argument.instance, instance);
    }
    return [...passages].flatMap(([instance, passage]) => this.#reportsOf(instance, passage, undoing.get(instance.id)));
  }

  #rulesFor(lemma: string): CompiledRule[] {
    const rules = this.#rulesByLemma.get(lemma) ?? this.#rules.filter(({ matches }) => matches(lemma));
    this.#rulesByLemma.set(lemma, rules);
    return rules;
  }

  #reportsOf(instance: Instance, passage: Passage, undoing: Instance | undefined): Report[] {
    const reports: Report[] = [];
    if (instance.former && !this.#kind.former) return reports;
    const date = instance.time?.value ?? passage.date?.slice(0, 10);
    for (const rule of this.#rulesFor(instance.predicate.lemma)) {
      if ((reports.length > 0 && !rule.also) || !rule.reads(instance.predicate.text)) continue;
      // "did not reject the bid" and "may reject the bid" leave it open.
      const refusal = rule.status === "negated" ? instance : undoing;
      const isOff = refusal !== undefined && !refusal.negated && !refusal.uncertain;
      const negated = isOff || (instance.negated && rule.status !== "negated");
      const uncertain = !isOff && (instance.uncertain || rule.status !== undefined || undoing !== undefined);
      for (const values of this.#fill(rule, instance)) {
        if (!this.#isComplete(values) || rule.needs?.some((column) => !values.has(column))) continue;
        const partial =
          rule.partial === true && !instance.amounts?.some(({ unit, value }) => unit === "%" && value > 50);
        reports.push({ values, negated, uncertain, partial, instance, passage, date });
      }
    }
    return reports;
  }

  /** One set of values for each combination of the entities that share a column. */
  #fill(rule: CompiledRule, instance: Instance): Values[] {
    const { columns, former, symmetric } = this.#kind;
    const entitiesFor = (column: string): Value[] =>
      instance.arguments
        .filter((argument, _, all) => fills(argument, all, column, rule, columns[column]))
        .map(({ entity, entityId }) => ({ key: entityId as string, cell: entity as string, entityId }));
    const words = { ...rule.set, ...(instance.former && former) };
    let rows: Map<string, Value>[] = [new Map()];
    for (const [column, type] of Object.entries(columns)) {
      const isPooled = instance.mutual && symmetric?.includes(column);
      const entities = isPooled ? (symmetric ?? []).flatMap(entitiesFor) : entitiesFor(column);
      if (entities.length > 0) {
        rows = rows.flatMap((row) =>
          entities
            .filter(({ key }) => ![...row.values()].some((value) => value.key === key))
            .map((entity) => new Map(row).set(column, entity)),
        );
      } else {
        const value = Object.hasOwn(words, column) ? wordsValue(words[column]) : ownValue(type, instance);
        if (value) for (const row of rows) row.set(column, value);
      }
    }
    return symmetric ? rows.map((row) => inOrder(row, symmetric)) : rows;
  }

  #isComplete(values: Values): boolean {
    const { required } = this.#kind;
    if (!required) return values.size > 1;
    return required.every((columns) => [columns].flat().some((column) => values.has(column)));
  }
}

function fills(
  { role, via = "", entity = "", type }: Argument,
  all: readonly Argument[],
  column: string,
  rule: CompiledRule,
  columnType: ColumnType,
): boolean {
  if (type === undefined) return false;
  const allowed = rule.types?.[column] ?? columnType;
  // The recogniser often takes an unknown firm for a surname or a product. A list of those is one name in pieces.
  const isDoubtful =
    type === "PER" ? !entity.includes(" ") : type === "MISC" && !/\d/.test(entity) && !takesType(allowed, "LOC");
  const mayBeOrganisation = isDoubtful && all.filter((other) => other.role === role).length === 1;
  if (!takesType(allowed, type) && !(mayBeOrganisation && takesType(allowed, "ORG"))) return false;
  return rule.slots.some((slot) => slot.column === column && slot.role === role && slot.via(via));
}

function inOrder(row: Map<string, Value>, [one, other]: readonly [string, string]): Values {
  const [a, b] = [row.get(one), row.get(other)];
  if (!a || !b || (compareText(String(a.cell), String(b.cell)) || compareText(a.key, b.key)) < 0) return row;
  return row.set(one, b).set(other, a);
}

function wordsValue(text: string): Value {
  const cell = text.replace(/\s+/g, " ");
  return { key: cell.toLowerCase().replaceAll("-", " ").replace("chief executive officer", "chief executive"), cell };
}

const CURRENCY = /^[A-Z]{3}$/;

function ownValue(type: ColumnType, { post, amounts = [] }: Instance): Value | undefined {
  if (type === "post") return post && wordsValue(post.text);
  const typeOf = ({ unit }: Amount) => (unit === "%" ? "percent" : CURRENCY.test(unit) ? "money" : "count");
  const fitting = amounts.filter((amount) => typeOf(amount) === type && amount.preposition !== "from");
  const amount = fitting.find(({ per }) => per === undefined) ?? fitting[0];
  return amount && { key: `${amount.value} ${amount.unit} ${amount.per}`, cell: amount };
}
