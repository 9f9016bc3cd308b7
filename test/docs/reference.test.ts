// The manual names all that the product offers, and no option that has gone.

import { DatabaseSync } from "@photostructure/sqlite";
import { expect, test } from "vitest";
import { createProgram } from "../../src/cli/program.js";
import * as library from "../../src/index.js";
import { Network } from "../../src/network/network.js";
import { SCHEMA } from "../../src/network/schema.js";
import { QUESTIONS } from "../../src/server/schemas/questions.js";
import { PAGES } from "./pages.js";

const MANUAL = PAGES.map(({ text }) => text).join("\n");
const { commands } = createProgram();
const options = commands.flatMap((command) => command.options);
const pageText = (name: string) => PAGES.find(({ path }) => path === `docs/${name}.md`)?.text ?? "";

/** Those that stand in no `code span` of the text. */
function unnamed(names: readonly string[], text: string): string[] {
  const spans = text.replace(/```.*?```/gs, "").match(/`[^`]+`/g) ?? [];
  const words = new Set(spans.join().match(/[\w-]+/g));
  return names.filter((name) => !words.has(name));
}

test("every command, option and choice is documented", () => {
  const names = commands.map((command) => command.name());
  const flags = options.flatMap(({ long = "", argChoices = [] }) => [long, ...argChoices]);
  expect(unnamed(names, pageText("commands"))).toEqual([]);
  expect(unnamed(flags, MANUAL)).toEqual([]);
});

test("every call of the command in the manual has its options, also where it is not run", () => {
  const wrong = Array.from(MANUAL.matchAll(/(?:^|`|npx |=\S+ )relatum ([a-z]+)([^`|#\n]*)/gm)).flatMap(
    ([call, name, rest]) => {
      const known = commands.find((command) => command.name() === name)?.options.map(({ long }) => long);
      const flags = rest.match(/--[a-z-]+/g) ?? [];
      return flags.some((flag) => !known?.includes(flag)) ? [call] : [];
    },
  );
  expect(wrong).toEqual([]);
});

test("every export of the library and method of a network is documented", () => {
  const methods = Object.getOwnPropertyNames(Network.prototype).filter((name) => name !== "constructor");
  expect(unnamed([...Object.keys(library), ...methods], pageText("library"))).toEqual([]);
});

test("every question of the server is documented", () => {
  expect(unnamed(Object.keys(QUESTIONS), pageText("server"))).toEqual([]);
});

test("every table and view of the network file has a row with its columns", () => {
  const db = new DatabaseSync(":memory:");
  db.exec(SCHEMA);
  const query = `SELECT t.name, json_group_array(c.name) AS columns FROM pragma_table_list t, pragma_table_info(t.name) c
    WHERE t.type != 'shadow' AND t.name NOT LIKE 'sqlite%' GROUP BY t.name`;
  const tables = db.prepare(query).all();
  db.close();
  const rows = pageText("network").split("\n");
  expect(tables.length).toBeGreaterThan(0);
  for (const { name, columns } of tables) {
    const row = rows.find((line) => line.startsWith(`| \`${name}\``)) ?? "";
    expect(unnamed(JSON.parse(columns), row), name).toEqual([]);
  }
});
