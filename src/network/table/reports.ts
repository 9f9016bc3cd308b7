// An instance as reports of events: a kind's rules put its arguments and amounts into columns.

import type { Amount } from "../../core/instance.js";
import { type ColumnType, type Kind, type KindRule, takesType } from "../../core/kind.js";
import { compareText } from "../../entities/corpus/index.js";
import { compilePattern, type Pattern } from "./patterns.js";
import type { Needed, Party, TableInstance } from "./read-instances.js";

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
  readonly instance: TableInstance;
  /** When it happened, or else the day of publication. */
  readonly date: string | undefined;
}

interface CompiledRule extends KindRule {
  readonly matches: Pattern;
  readonly reads: Pattern | undefined;
  /** The kind's columns in order, each with how this rule fills it. */
  readonly columns: readonly Column[];
}

interface Column {
  readonly name: string;
  readonly type: ColumnType;
  /** The rule named its type, so no other will do. */
  readonly isStrict: boolean;
  readonly slots: readonly { role: string; via: Pattern }[];
}

/** A kind with its patterns made ready. */
export class Reporter {
  readonly #kind: Kind;
  readonly #rules: readonly CompiledRule[];
  readonly #undoes: Pattern;
  readonly #isPending: Pattern | undefined;
  readonly #needsAll: Pattern;
  readonly #needsPosts: Pattern;
  readonly #rulesByLemma = new Map<string, CompiledRule[]>();

  constructor(kind: Kind) {
    const { rules = [], columns, words, undoneBy = "", pending } = kind;
    this.#kind = kind;
    this.#rules = rules.map((rule) => compileRule(rule, kind));
    this.#undoes = compilePattern(undoneBy, words);
    this.#isPending = pending === undefined ? undefined : compilePattern(pending, words);
    // A network has tens of thousands of predicates, so each is tried against all the rules at once.
    const needsPost = (rule: KindRule) => rule.needs?.some((column) => columns[column] === "post") === true;
    const predicates = (withPost: boolean) =>
      rules.filter((rule) => needsPost(rule) === withPost).map(({ predicate }) => predicate);
    this.#needsAll = compilePattern([undoneBy, ...predicates(false)], words);
    this.#needsPosts = compilePattern(predicates(true), words);
  }

  /** Which instances of this predicate may bear on the table. */
  needs(lemma: string): Needed {
    if (this.#needsAll(lemma)) return "all";
    return this.#needsPosts(lemma) ? "posts" : "none";
  }

  reports(instances: readonly TableInstance[]): Report[] {
    const undoing = new Map<string, TableInstance>();
    for (const outer of instances) {
      for (const { instance } of outer.arguments)
        if (instance && !outer.negated && this.#undoes(outer.lemma)) undoing.set(instance, outer);
    }
    return instances.flatMap((instance) => this.#reportsOf(instance, undoing.get(instance.id)));
  }

  #rulesFor(lemma: string): CompiledRule[] {
    const rules = this.#rulesByLemma.get(lemma) ?? this.#rules.filter(({ matches }) => matches(lemma));
    this.#rulesByLemma.set(lemma, rules);
    return rules;
  }

  #reportsOf(instance: TableInstance, undoing: TableInstance | undefined): Report[] {
    const reports: Report[] = [];
    if (instance.former && !this.#kind.former) return reports;
    const date = instance.time?.value ?? instance.passage.date?.slice(0, 10);
    const isOpen = instance.uncertain || undoing !== undefined || this.#isPending?.(instance.wording) === true;
    for (const rule of this.#rulesFor(instance.lemma)) {
      if ((reports.length > 0 && !rule.also) || rule.reads?.(instance.wording) === false) continue;
      // "did not reject the bid" and "may reject the bid" leave it open.
      const refusal = rule.status === "negated" ? instance : undoing;
      const isOff = refusal !== undefined && !refusal.negated && !refusal.uncertain;
      const negated = isOff || (instance.negated && rule.status !== "negated");
      const uncertain = !isOff && (isOpen || rule.status !== undefined);
      for (const values of this.#fill(rule, instance)) {
        if (!this.#isComplete(values) || rule.needs?.some((column) => !values.has(column))) continue;
        const partial =
          rule.partial === true && !instance.amounts?.some(({ unit, value }) => unit === "%" && value > 50);
        reports.push({ values, negated, uncertain, partial, instance, date });
      }
    }
    return reports;
  }

  /** One set of values for each combination of the entities that share a column. */
  #fill(rule: CompiledRule, instance: TableInstance): Values[] {
    const { former, symmetric } = this.#kind;
    let rows = [new Map<string, Value>()];
    for (const column of rule.columns) {
      const { name, type } = column;
      const entities =
        instance.mutual && symmetric?.includes(name)
          ? rule.columns.flatMap((each) => (symmetric.includes(each.name) ? entitiesFor(each, instance) : []))
          : entitiesFor(column, instance);
      if (entities.length > 0) {
        rows = withEach(rows, name, entities);
      } else {
        const words = former && Object.hasOwn(former, name) && isOver(instance) ? former : rule.set;
        const value = words && Object.hasOwn(words, name) ? wordsValue(words[name]) : ownValue(type, instance);
        if (value) for (const row of rows) row.set(name, value);
      }
    }
    return symmetric ? rows.map((row) => inOrder(row, symmetric)) : rows;
  }

  #isComplete(values: Values): boolean {
    const { required } = this.#kind;
    if (!required) return values.size > 1;
    return required.every((any) => (typeof any === "string" ? values.has(any) : any.some((one) => values.has(one))));
  }
}

function compileRule(rule: KindRule, { columns, words }: Kind): CompiledRule {
  const slots = Object.entries(rule.roles).flatMap(([key, column]) => {
    const [roles, ...steps] = key.trim().split(/\s+/);
    const via = compilePattern(steps.join(" "), words);
    return roles.split("|").map((role) => ({ role, via, column }));
  });
  return {
    ...rule,
    matches: compilePattern(rule.predicate, words),
    reads: rule.wording === undefined ? undefined : compilePattern(rule.wording, words),
    columns: Object.entries(columns).map(([name, type]) => ({
      name,
      type: rule.types && Object.hasOwn(rule.types, name) ? rule.types[name] : type,
      isStrict: Object.hasOwn(rule.types ?? {}, name),
      slots: slots.filter(({ column }) => column === name),
    })),
  };
}

/** "formerly owned", or "owned until 1995" unless that lies ahead. */
function isOver({ former, time, uncertain, passage }: TableInstance): boolean {
  if (former || uncertain || time?.bound !== "until" || time.value === undefined) return former === true;
  return passage.date === undefined || time.value < passage.date.slice(0, time.value.length);
}

function entitiesFor(column: Column, { arguments: all }: TableInstance): Value[] {
  const values: Value[] = [];
  for (const party of all) {
    const { entity, entityId } = party;
    if (entity && entityId && fills(party, all, column)) values.push({ key: entityId, cell: entity, entityId });
  }
  return values;
}

/** Each row with each of the entities that it does not hold yet. */
function withEach(
  rows: readonly Map<string, Value>[],
  column: string,
  entities: readonly Value[],
): Map<string, Value>[] {
  const filled: Map<string, Value>[] = [];
  for (const row of rows) {
    const held = Array.from(row.values(), ({ key }) => key);
    for (const entity of entities)
      if (!held.includes(entity.key)) filled.push((entities.length > 1 ? new Map(row) : row).set(column, entity));
  }
  return filled;
}

function fills({ role, via = "", entity = "", type }: Party, all: readonly Party[], column: Column): boolean {
  if (type === undefined || !column.slots.some((slot) => slot.role === role && slot.via(via))) return false;
  if (takesType(column.type, type)) return true;
  if (column.isStrict) return false;
  // The recogniser often takes an unknown firm for a surname or a product. A list of those is one name in pieces.
  const isDoubtful =
    type === "PER" ? !entity.includes(" ") : type === "MISC" && !/\d/.test(entity) && !takesType(column.type, "LOC");
  return isDoubtful && takesType(column.type, "ORG") && all.filter((other) => other.role === role).length === 1;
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

function ownValue(type: ColumnType, { post, amounts }: TableInstance): Value | undefined {
  if (type === "post") return post && wordsValue(post.text);
  if (!amounts) return undefined;
  const typeOf = ({ unit }: Amount) => (unit === "%" ? "percent" : CURRENCY.test(unit) ? "money" : "count");
  const fitting = amounts.filter((amount) => typeOf(amount) === type && amount.preposition !== "from");
  // A total comes before a rate, and in "raised by 2% to 12%" the result before the step.
  const demerit = ({ per, preposition }: Amount) => 2 * Number(per !== undefined) + Number(preposition === "by");
  const amount = fitting.sort((a, b) => demerit(a) - demerit(b)).at(0);
  return amount && { key: `${amount.value} ${amount.unit} ${amount.per}`, cell: amount };
}
