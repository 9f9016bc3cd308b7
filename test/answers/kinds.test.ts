import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { build, builtInKinds, readKinds } from "../../src/index.js";
import { open } from "../network/stories.js";
import { relatum } from "../support/command.js";
import { scratch } from "../support/scratch.js";

async function built(texts: readonly string[], files = {}): Promise<string> {
  const file = join(scratch(files), "net.db");
  await build(
    texts.map((text, i) => ({ id: String(i), text })),
    file,
    { workers: 1 },
  );
  return file;
}

it.each(Object.entries(builtInKinds()))("%s is valid, and each rule makes a row of its example", async (name, kind) => {
  const path = fileURLToPath(new URL(`../../kinds/${name}.json`, import.meta.url));
  expect(await readKinds(path)).toEqual({ [name]: kind });
  const rules = kind.rules ?? [];
  const network = open(await built(rules.flatMap(({ example }) => example ?? [])));
  const idle = rules.filter(({ example }, i, all) => {
    const document = String(all.slice(0, i).filter((rule) => rule.example).length);
    return example && network.table("one", { kinds: { one: { ...kind, rules: [all[i]] } }, document }).total === 0;
  });
  expect(idle.map(({ example }) => example)).toEqual([]);
});

it("prints one object for a deal that is told from both sides, and no purchase for a rejected bid", async () => {
  const file = await built([
    "Cray Ltd sold Brio Inc to Acme Corp for $5 million.",
    "Acme Corp bought Brio Inc from Cray Ltd.",
    "Dart Inc rejected a takeover bid from Acme Corp.",
    "Regulators in Norway blocked Acme Corp's acquisition of Elm Inc.",
  ]);
  const [deal, ...others] = JSON.parse((await relatum(["table", file, "acquisitions", "--json"])).stdout);
  expect(deal).toMatchObject({ buyer: "Acme Corp", target: "Brio Inc", seller: "Cray Ltd", status: "asserted" });
  expect([deal.price.value, deal.stake, deal.evidence.length]).toEqual([5e6, null, 2]);
  expect(others).toMatchObject([{ status: "negated" }, { status: "negated" }]);
  const { status, stderr } = await relatum(["table", file, "mergers"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("acquisitions")]);
});

it("gives a post to its own employer, and shows nothing as done or current that is not", async () => {
  const network = open(
    await built([
      "Acme Corp named Ann Lee president of Brio Inc.",
      "Acme Corp nominated Bob Roe as a director.",
      "Acme Corp is buying Cray Inc.",
      "Acme Corp raised its stake in Dart Inc by 2% to 12%.",
      "Honda Motor Co will sell its Prelude with four-wheel steering.",
      "Acme Corp owned Elm Inc until 1995.",
    ]),
  );
  const rows = (kind: string, sort: string) => network.table(kind, { sort }).rows;
  expect(rows("positions", "person")).toMatchObject([
    { cells: { person: "Ann Lee", organisation: "Brio Inc." }, status: "asserted" },
    { cells: { person: "Bob Roe" }, status: "uncertain" },
  ]);
  expect(rows("acquisitions", "target")).toMatchObject([{ status: "uncertain" }, { cells: { stake: { value: 12 } } }]);
  expect(rows("ownership", "owned")).toMatchObject([{ cells: { state: "former" } }]);
});

const rule = { predicate: "lend", roles: { subject: "a" } };
it.each([
  [{ columns: { a: "PERSON" }, rules: [rule] }, "columns.a"],
  [{ columns: { a: "any", status: "text" }, rules: [rule] }, "columns.status"],
  [{ columns: { a: "money" }, rules: [rule] }, "rules[0].roles"],
  [{ columns: { a: "any" }, rules: [{ ...rule, roles: { object: "a" } }] }, "direct_object"],
  [{ columns: { a: "any" }, rules: [rule], required: ["b"] }, "required"],
  [{ columns: { a: "any" } }, "rules"],
])("refuses the kind %j, and says where", async (kind, place) => {
  await expect(readKinds(join(scratch({ "k.json": JSON.stringify({ kind }) }), "k.json"))).rejects.toThrow(place);
});
