import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { inversePurity, pairwise, purity } from "../../src/evaluation/cluster-scores.js";
import {
  build,
  correctNetwork,
  evaluate,
  fillSlots,
  openNetwork,
  type RelationOptions,
  readKinds,
  removeDocuments,
} from "../../src/index.js";
import { Database } from "../../src/network/database.js";
import { relatum } from "../support/command.js";
import { jsonLines, scratch, type Tree } from "../support/scratch.js";

const COMPANIES = ["Acme Corp", "Brio Inc", "Corvo Ltd", "Delta Mills Inc"];
const TEXTS = [
  "Acme Corp acquired Brio Inc.",
  "Delta Mills Inc was acquired by Corvo Ltd.",
  "Kay Lund is the chairman of Acme Corp.",
  "Corvo Ltd chairman Tom Reed resigned.",
  "Tom Reed married Ann Moss.",
  "Brio Inc did not acquire Corvo Ltd.",
];
const NAMES = new RegExp([...COMPANIES, "Kay Lund|Tom Reed|Ann Moss"].join("|"), "g");
const DOCUMENTS = TEXTS.map((text, i) => ({
  id: `d${i}`,
  text,
  entities: Array.from(text.matchAll(NAMES), ({ 0: name, index }) => ({
    start: index,
    end: index + name.length,
    type: COMPANIES.includes(name) ? ("ORG" as const) : ("PER" as const),
  })),
}));

const KINDS = { boards: { columns: { company: "ORG", chair: "PER" }, labels: { Chairman: ["company", "chair"] } } };

async function built(documents = DOCUMENTS, files: Tree = {}) {
  const folder = scratch(files);
  const file = join(folder, "news.db");
  await build(documents, file, { workers: 1 });
  return { folder, file };
}

function ask(file: string, options?: RelationOptions) {
  const network = openNetwork(file);
  try {
    return { count: network.stats().relations, relations: network.relations(options) };
  } finally {
    network.close();
  }
}

const pairsOf = (file: string, label: string) =>
  ask(file)
    .relations.find((relation) => relation.label === label)
    ?.pairs.map(({ first, second }) => `${first} > ${second}`);

function storedCount(file: string): number {
  const db = new Database(file, "read");
  const count = db.value<number>("SELECT count(*) FROM relations");
  db.close();
  return count;
}

describe("a network's relations", () => {
  it("are stored by a build, the subject first, and without what is denied", async () => {
    const { file } = await built();
    expect(storedCount(file)).toBe(3);
    expect(pairsOf(file, "acquire")).toEqual(["Acme Corp > Brio Inc", "Corvo Ltd > Delta Mills Inc"]);
    expect(pairsOf(file, "chairman")).toEqual(["Kay Lund > Acme Corp", "Tom Reed > Corvo Ltd"]);
  });

  it("wait after a small update, and are then those of a fresh build", async () => {
    const all = [
      ...Array.from({ length: 9 }, (_, i) => ({ id: `e${i}`, text: "It rained.", entities: [] })),
      ...DOCUMENTS,
    ];
    const { file } = await built(all.slice(0, -2).reverse());
    await build(all.slice(-2, -1), file, { workers: 1 });
    expect(storedCount(file)).toBe(0);
    expect(ask(file)).toEqual(ask((await built(all.slice(0, -1))).file));
    expect(storedCount(file)).toBe(3);
  });

  it("keep no word of a removed document", async () => {
    const { file } = await built();
    removeDocuments(file, ["d4"]);
    expect(readFileSync(file).includes("marry")).toBe(false);
    expect(ask(file).count).toBe(2);
  });

  it("leave out an instance that the user rejected", async () => {
    const { file } = await built();
    correctNetwork(file, [{ reject: "d0#0" }]);
    expect(pairsOf(file, "acquire")).toEqual(["Corvo Ltd > Delta Mills Inc"]);
  });

  it("follow an alias that the user split off", async () => {
    const text = "Kay Lund is the chairman of Acme Corp. Lund married Ann Moss.";
    const { file } = await built([{ id: "a", text, entities: [] }]);
    expect(pairsOf(file, "marry")).toEqual(["Kay Lund > Ann Moss"]);
    correctNetwork(file, [{ split: "Kay Lund", alias: "Lund" }]);
    expect(pairsOf(file, "marry")).toEqual(["Lund > Ann Moss"]);
  });

  it("take settings without storing the result, and refuse wrong ones", async () => {
    const { file } = await built();
    expect(ask(file, { preset: "sonex1" }).relations).toEqual([]);
    expect(storedCount(file)).toBe(3);
    expect(() => ask(file, { window: 11 })).toThrow(expect.objectContaining({ code: "bad-option" }));
  });

  it("fill the slots of a user's schema, by type where the direction is the other", async () => {
    const { file, folder } = await built(DOCUMENTS, { "kinds.json": `\ufeff${JSON.stringify(KINDS)}` });
    expect(
      fillSlots(ask(file).relations, await readKinds(join(folder, "kinds.json"))).map(({ slots }) => slots),
    ).toEqual([
      { company: "Acme Corp", chair: "Kay Lund" },
      { company: "Corvo Ltd", chair: "Tom Reed" },
    ]);
  });

  it.each(["{", "{}", '{"a": {"columns": {"x": "PER"}, "labels": {"wife": ["x", "y"]}}}'])(
    "refuse the schema %s",
    async (text) => {
      await expect(readKinds(join(scratch({ "kinds.json": text }), "kinds.json"))).rejects.toThrow("kinds.json");
    },
  );

  it("are listed by the command", async () => {
    const { file } = await built();
    const { stdout } = await relatum(["relations", file, "chairman", "--json", "--linkage", "complete"]);
    expect(JSON.parse(stdout)).toMatchObject([
      { label: "chairman", pairs: [{ first: "Kay Lund", second: "Acme Corp", support: 1 }, { first: "Tom Reed" }] },
    ]);
    expect((await relatum(["relations", file])).stdout).toContain("Acme Corp → Brio Inc");
    expect((await relatum(["relations", file, "--features", "trigrams"])).status).toBe(2);
  });
});

describe("evaluation against known facts", () => {
  const FACTS = [
    ["Brio", "Acme Corp", "deal"],
    ["Corvo Ltd", "Delta Mills Inc", "deal"],
    ["Kay Lund", "Acme Corp", "post"],
    ["Tom Reed", "Corvo Ltd", "deal"],
    ["Nobody", "Acme Corp", "post"],
  ];

  it.each([
    jsonLines(...FACTS.map(([first, second, label]) => ({ first, second, label }))),
    ["First;Second;Label", ...FACTS.map((fact) => fact.join(";"))].join("\r\n"),
  ])("scores the pairs that are in both (%#)", async (table) => {
    const { file, folder } = await built(DOCUMENTS, { facts: table });
    expect(await evaluate(join(folder, "facts"), { network: file })).toMatchObject({
      task: "relations",
      scores: { pairwise: { precision: 1 / 2, recall: 1 / 3 } },
      figures: { purity: { value: 3 / 4 }, inversePurity: { value: 3 / 4 }, coverage: { value: 4 / 5 } },
      misses: [{ text: "Tom Reed; Corvo Ltd", extracted: ["chairman"] }, { kind: "in no relation" }],
    });
    await expect(evaluate(join(folder, "facts"))).rejects.toMatchObject({ code: "bad-option" });
  });

  it("counts two items once, however many clusters they share", () => {
    const items = [
      { clusters: [1, 2], classes: ["a"] },
      { clusters: [1, 2], classes: ["a"] },
      { clusters: [2], classes: ["b"] },
    ];
    expect(pairwise(items)).toMatchObject({ extracted: 3, expected: 1, recall: 1 });
    expect([purity(items).value, inversePurity(items).value]).toEqual([4 / 5, 1]);
  });
});
