import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import type { Amount } from "../../src/core/instance.js";
import type { Kinds } from "../../src/core/kind.js";
import { tableCsv } from "../../src/exports/index.js";
import { correctNetwork, type Table } from "../../src/network/index.js";
import { compilePattern } from "../../src/network/table/patterns.js";
import { add, type Fact, failure, networkOf, newFile, open, story, when } from "../network/stories.js";

const amount = (value: number, unit = "USD"): Amount => ({ text: `${value} ${unit}`, start: 0, end: 0, value, unit });
const on = (date: string, ...facts: Fact[]) => story(`${date} ${facts[0][0]}`, facts, { date });
const lemma = (words: string) => ({ predicate: { lemma: words, text: words, triggers: [] } });

function lines({ rows }: Table): string[] {
  return rows.map(({ cells, status }) =>
    [...Object.values(cells).map((cell) => (typeof cell === "string" ? cell : cell?.value)), status].join("|"),
  );
}

describe("reports of one event", () => {
  const plan = on("2024-01-05", ["Acme", "buy", "Brio", { uncertain: true, amounts: [amount(5e6)] }]);
  const done = on("2024-03-01", ["Acme", "acquire", "Brio", { speaker: "Cray", ...when("2024-02") }]);
  const denial: Fact = ["Acme", "buy", "Brio", { negated: true }];
  const refusal: Fact = ["Brio", "reject from", "Acme", lemma("reject bid")];

  it("are one row, which the report of the deed decides", () => {
    const table = networkOf(plan, done).table("acquisitions");
    expect(lines(table)).toEqual(["Acme|Brio||5000000||attributed"]);
    expect(table.rows[0]).toMatchObject({ source: "Cray", date: "2024-02", support: 2, disputed: false });
    expect(table.rows[0].evidence.map(({ date }) => date)).toEqual(["2024-03-01", "2024-01-05"]);
  });

  it("are disputed when one denies the other, and the later decides", () => {
    const row = (date: string) => networkOf(done, on(date, denial)).table("acquisitions").rows[0];
    expect(row("2024-04-01")).toMatchObject({ status: "negated", disputed: true });
    expect(row("2024-02-01")).toMatchObject({ status: "attributed", disputed: true });
  });

  it("make no purchase of a rejected bid, until it is made again", () => {
    const status = (date: string) => networkOf(plan, on(date, refusal)).table("acquisitions").rows[0].status;
    expect([status("2024-01-06"), status("2024-01-04")]).toEqual(["negated", "uncertain"]);
  });

  it("do not take a small stake for the whole company", () => {
    const stake = (share: number) =>
      on("2024-02-01", ["Acme", "buy in", "Brio", { ...lemma("buy stake"), amounts: [amount(share, "%")] }]);
    expect(lines(networkOf(plan, stake(5)).table("acquisitions"))).toEqual([
      "Acme|Brio|||5|asserted",
      "Acme|Brio||5000000||uncertain",
    ]);
    expect(
      networkOf(plan, stake(5))
        .table("acquisitions")
        .rows.map(({ partial }) => partial),
    ).toEqual([true, false]);
    expect(lines(networkOf(plan, stake(80)).table("acquisitions"))).toEqual(["Acme|Brio||5000000|80|asserted"]);
  });

  it("are one meeting from either side, and two if weeks apart", () => {
    const network = networkOf(
      on("2024-05-01", ["Una Pell/PER", "meet", "Mia Sand/PER"]),
      on("2024-05-02", ["Mia Sand/PER", "meet", "Una Pell/PER", { mutual: true }]),
      on("2024-06-20", ["Una Pell/PER", "meet with", "Mia Sand/PER"]),
    );
    expect(network.table("meetings").rows.map(({ cells, support }) => [cells.party, cells.with, support])).toEqual([
      ["Mia Sand", "Una Pell", 2],
      ["Mia Sand", "Una Pell", 1],
    ]);
  });

  it("give the same table in any order of the documents", () => {
    const firm = fc.constantFrom("Acme", "Brio", "Cray");
    const more = fc.record({
      negated: fc.boolean(),
      uncertain: fc.boolean(),
      amounts: fc.subarray([amount(1), amount(9, "%")]),
    });
    const facts = fc.array(fc.tuple(firm, fc.constantFrom("buy", "sell"), firm, more), { minLength: 2, maxLength: 6 });
    fc.assert(
      fc.property(facts, (all) => {
        const stories = all.map((fact, i) => story(`d${i}`, [fact], { date: `2024-01-0${1 + (i % 2)}` }));
        const table = networkOf(...stories).table("acquisitions");
        expect(networkOf(...stories.toReversed()).table("acquisitions")).toEqual(table);
      }),
      { seed: 1, numRuns: 10 },
    );
  });
});

describe("a table", () => {
  const deals = () =>
    add(
      newFile(),
      on("2023-01-01", ["Acme", "buy", "Brio", { amounts: [amount(5)] }], ["Acme", "buy", "Rome/LOC"]),
      on("2024-01-01", ["=Cray", "buy", "Dart", { amounts: [amount(70, "GBP")], uncertain: true }]),
      on("2025-01-01", ["Elm", "buy", "Fir"]),
    );
  const buyers = ({ rows }: Table) => rows.map(({ cells }) => cells.buyer);

  it("is filtered, sorted and paged", () => {
    const network = open(deals());
    expect(buyers(network.table("acquisitions", { sort: "price" }))).toEqual(["=Cray", "Acme", "Elm"]);
    expect(buyers(network.table("acquisitions", { entity: "brio" }))).toEqual(["Acme"]);
    expect(buyers(network.table("acquisitions", { status: "asserted", from: "2024" }))).toEqual(["Elm"]);
    const page = network.table("acquisitions", { offset: 1, limit: 1 });
    expect([buyers(page), page.total]).toEqual([["=Cray"], 3]);
  });

  it("leaves out what the user rejected, also on a network that was open before", () => {
    const file = deals();
    const network = open(file);
    expect(network.table("acquisitions").total).toBe(3);
    correctNetwork(file, [{ reject: "2025-01-01 Elm#0" }]);
    expect(buyers(network.table("acquisitions"))).toEqual(["=Cray", "Acme"]);
  });

  it("follows an alias that the user split off", () => {
    const file = add(
      newFile(),
      story("a", [
        ["Acme Bank/ORG/AB/acronym", "buy", "Brio"],
        ["Acme Bank", "buy", "Dart"],
      ]),
    );
    correctNetwork(file, [{ split: "Acme Bank", alias: "AB" }]);
    expect(buyers(open(file).table("acquisitions", { sort: "target" }))).toEqual(["AB", "Acme Bank"]);
  });

  it("is CSV with numbers for amounts, and no formula", () => {
    const csv = [...tableCsv(open(deals()).table("acquisitions", { entity: "Dart" }))].join("");
    expect(Papa.parse(csv, { header: true, skipEmptyLines: true }).data).toMatchObject([
      { buyer: "'=Cray", target: "Dart", seller: "", price: "70", price_unit: "GBP", status: "uncertain" },
    ]);
  });

  it("gives the page of its evidence", () => {
    const paged = story(
      "a",
      [
        ["Elm", "hire", "Fir"],
        ["Acme", "buy", "Brio"],
      ],
      { pageStarts: [0, 5] },
    );
    const table = networkOf(paged).table("acquisitions");
    expect(table.rows[0].evidence).toMatchObject([{ page: 2 }]);
    expect(Papa.parse([...tableCsv(table)].join(""), { header: true }).data[0]).toMatchObject({ page: "2" });
  });

  it("may be of the user's own kind", () => {
    const roles = { subject: "lender", to_object: "borrower" };
    const kinds: Kinds = {
      loans: { columns: { lender: "any", borrower: "any", sum: "money" }, rules: [{ predicate: "lend", roles }] },
    };
    const network = networkOf(story("a", [["Acme", "lend to", "Brio", { amounts: [amount(3)] }]]));
    expect(lines(network.table("loans", { kinds }))).toEqual(["Acme|Brio|3|asserted"]);
    for (const ask of [() => network.table("loans"), () => network.table("loans", { kinds, sort: "size" })])
      expect(ask).toThrow(failure("bad-option"));
  });
});

it.each([
  ["buy|GET * stake", "take over small stake", true],
  ["buy|GET * stake", "Buy stake", true],
  ["buy|GET * stake", "buy stakeholder", false],
  ["be former| owner", "be owner", true],
  ["a.c (x", "abc (x", false],
  ["constructor", "constructor", true],
])("the pattern %s on %s gives %s", (pattern, text, matches) => {
  expect(compilePattern(pattern, { GET: ["take over"] })(text)).toBe(matches);
});
