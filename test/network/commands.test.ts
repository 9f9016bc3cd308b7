import { join } from "node:path";
import { expect, it } from "vitest";
import { readAliases } from "../../src/documents/alias-file.js";
import { relatum } from "../support/command.js";
import { scratch } from "../support/scratch.js";
import { add, newFile, story, when } from "./stories.js";

function news() {
  const file = add(
    newFile(),
    story("a", [
      ["Acme", "buy", "Brio", when("2006")],
      ["Mia Sand/PER/Ms Sand/surname", "work for", "Akme\u001b[2J"],
    ]),
    story("b", [
      ["Acme", "buy", "Brio", { negated: true }],
      ["Mia Sand/PER", "visit", "Brio"],
    ]),
  );
  const run = (command: string, ...args: string[]) => relatum([command, file, ...args]);
  return {
    run,
    json: async (command: string, ...args: string[]) => JSON.parse((await run(command, ...args, "--json")).stdout),
  };
}

it("answers programs in JSON", async () => {
  const { json } = news();
  expect(await json("stats")).toEqual({
    documents: 2,
    sentences: 4,
    entities: 4,
    instances: 4,
    edges: 4,
    relations: expect.any(Number),
  });
  expect(await json("entity", "Ms", "Sand")).toMatchObject({
    name: "Mia Sand",
    type: "PER",
    aliases: ["Mia Sand", "Ms Sand"],
    edges: [{}, {}],
  });
  expect(await json("query", "--status", "Negated,uncertain", "--type", "org")).toMatchObject([{ label: "not buy" }]);
  expect((await json("path", "Acme", "Mia Sand")).edges).toHaveLength(2);
  expect(await json("search", "visited")).toMatchObject([{ document: "b" }]);
  expect(await json("timeline", "Acme")).toMatchObject([{ date: "2006" }]);
  expect(await json("central", "--limit", "1")).toHaveLength(1);
  expect((await json("communities"))[0].members.length).toBeGreaterThan(1);
});

it("shows people each edge with its sentence, and says what it left out", async () => {
  const { run } = news();
  const dated = await run("query", "--from", "2006");
  expect(dated.stdout).toMatch(/Acme +buy \(disputed\) +Brio +1 +Acme buy Brio \. \[a#0\]/);
  expect(dated.stderr).toContain("3 facts");
  expect((await run("query", "--limit", "2")).stderr).toContain("first 2");
  expect((await run("entity", "Mia Sand")).stdout).not.toContain("\u001b");
});

it("tells a wrong name from a wrong call", async () => {
  const { run } = news();
  expect(await run("entity", "Mia Sund")).toMatchObject({ status: 1, stderr: expect.stringContaining('"Mia Sand"') });
  for (const [command, ...args] of [
    ["query", "--from", "May"],
    ["merge", "Acme"],
    ["split", "Acme"],
  ]) {
    expect((await run(command, ...args)).status).toBe(2);
  }
});

it("answers a natural wrong guess with what to type", async () => {
  const { run } = news();
  expect((await run("table")).stderr).toContain("acquisitions");
  expect((await run("query", "who bought Brio")).stderr).toContain("relatum context");
  expect((await run("search", "Acme", "visit")).stderr).toContain("--any");
  expect((await run("export", "-o", "deals.xlsx")).stderr).toContain("spreadsheet opens csv");
  const cwd = scratch({ "news.db": "" });
  expect((await relatum(["stats", "news"], { cwd })).stderr).toContain("Did you mean news.db?");
});

it("corrects, lists, undoes and removes", async () => {
  const { run, json } = news();
  await run("merge", "--aliases", join(scratch({ "aliases.csv": "Acme Group,Acme,Brio\n" }), "aliases.csv"));
  await run("split", "Mia Sand", "--document", "a");
  await run("reject", "b#1");
  expect((await run("corrections")).stdout).toMatch(/1 +merge.*\n.*2 +split.*\n.*3 +reject/);
  expect(await json("stats")).toMatchObject({ entities: 4, instances: 3, edges: 1 });
  await run("undo", "1", "2", "3");
  await run("remove", "a");
  expect(await json("stats")).toMatchObject({ documents: 1, entities: 3, edges: 2 });
});

it("reads an alias file as people save it, and names the line of a fault", async () => {
  const folder = scratch({
    comma: '\ufeffname,alias\r\n# firms; mostly\r\nCafé Nord, "Nord, Inc.",,\r\n\r\n',
    tab: Buffer.from("\ufeffCafé Nord\tNord, Inc.\n", "utf16le"),
    lone: "Acme;Akme\nBrio\n",
  });
  for (const name of ["comma", "tab"]) {
    expect(await readAliases(join(folder, name))).toEqual([{ name: "Café Nord", aliases: ["Nord, Inc."] }]);
  }
  await expect(readAliases(join(folder, "lone"))).rejects.toThrow(/line 2/);
});

it("refuses a merge by a name that several go by, and lists their ids", async () => {
  const people = ["Ann Pell/PER/Pell/surname", "Tom Pell/PER/Pell/surname", "Pell/PER", "Pell/PER"];
  const file = add(newFile(), ...people.map((name, i) => story(`d${i}`, [[name, "visit", `Firm${i}`]])));
  const { stderr } = await relatum(["merge", file, "Ann Pell", "Pell"]);
  expect(stderr).toContain('3 entities go by "Pell"');
  const id = /(\w{13}) for Pell \(PER, in d3\)/.exec(stderr)?.[1] as string;
  expect((await relatum(["merge", file, "Ann Pell", id])).stdout).toBe("1: merge Pell into Ann Pell\n");
});
