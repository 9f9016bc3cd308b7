// Runs the manual's examples. docs/architecture.md ("The manual") has the rules that their writers follow.

import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { beforeAll, expect, test } from "vitest";
import { MAIN, relatum } from "../support/command.js";
import { scratch } from "../support/scratch.js";
import { PAGES, type Page, ROOT } from "./pages.js";

interface Block {
  readonly place: string;
  readonly language: string;
  readonly content: string;
  /** The name that the sentence before it ends with, as in "In `rules.json`:". */
  readonly file?: string;
  /** The block that follows with nothing between. */
  readonly next?: Block;
}

const SHELL = `set -euo pipefail
relatum() { "$NODE" "$RELATUM" "$@"; }
# npm has installed the package and started these tests, so its part is done.
npm() { [[ $1 == ci || $1 == test ]]; }
npx() { "$@"; }
`;

const RUNNERS: Record<string, { program: string; options: string[]; opening?: string }> = {
  sh: { program: "bash", options: [], opening: SHELL },
  js: { program: process.execPath, options: [] },
  ts: { program: process.execPath, options: ["--import", join(ROOT, "node_modules/tsx/dist/loader.mjs")] },
};
const DATA_LANGUAGES = ["text", "json", "jsonl", "csv", "turtle"];

function blocksOf({ path, tokens }: Page): Block[] {
  const at = (i: number): Block | undefined => {
    const token = tokens[i];
    if (token?.type !== "fence" && token?.type !== "code_block") return undefined;
    const sentence = tokens[i - 1]?.type === "paragraph_close" ? tokens[i - 2].content : "";
    const file = /`([\w-]+\.\w+)`:$/.exec(sentence)?.[1];
    const place = `${path}:${(token.map?.[0] ?? 0) + 1}`;
    return { place, language: token.info, content: token.content, file, next: at(i + 1) };
  };
  return tokens.flatMap((_, i) => at(i) ?? []);
}

const isExcused = ({ content }: Block) => /^(?:#|\/\/) Needs /.test(content);
const isRun = (block: Block) => block.language in RUNNERS && !isExcused(block);

const BLOCKS = PAGES.flatMap(blocksOf);
const FILES = BLOCKS.flatMap(({ file, content }) => (file ? [[file, content]] : []));

let network: Buffer;

beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), "relatum-"));
  cpSync(join(ROOT, "examples"), join(folder, "examples"), { recursive: true });
  expect(await relatum(["build", "examples", "-o", "news.db"], { cwd: folder })).toMatchObject({ status: 0 });
  network = readFileSync(join(folder, "news.db"));
  // With its first folder gone, the network takes each page's folder for the place that it was moved to.
  rmSync(folder, { recursive: true });
});

/** A project with the built package, the example stories, their network, and the files that the manual spells out. */
function project(page: Page): string {
  const folder = scratch({ ...Object.fromEntries(FILES), "package.json": '{ "type": "module" }' });
  cpSync(join(ROOT, "examples"), join(folder, "examples"), { recursive: true });
  if (page.path !== "README.md") writeFileSync(join(folder, "news.db"), network);
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(ROOT, join(folder, "node_modules/relatum"));
  return folder;
}

async function run({ place, language, content }: Block, cwd: string): Promise<string> {
  const { program, options, opening = "" } = RUNNERS[language];
  const script = join(cwd, `example.${language}`);
  writeFileSync(script, opening + content);
  const env = { ...process.env, NODE: process.execPath, RELATUM: MAIN };
  const running = promisify(execFile)(program, [...options, script], { cwd, env });
  running.child.stdin?.end();
  const { stdout } = await running.catch((error) => expect.fail(`${place} failed:\n${content}\n${error.message}`));
  return stdout;
}

/** "..." stands for any text, over any number of lines. */
function patternOf(stated: string): RegExp {
  const parts = stated.trim().split(/ ?\.\.\./);
  return new RegExp(`^${parts.map((part) => part.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")).join(".*")}$`, "s");
}

const RUNNABLE = PAGES.filter((page) => blocksOf(page).some(isRun));

test.for(RUNNABLE)("the examples of $path run, and print what it says", { timeout: 240_000 }, async (page) => {
  const folder = project(page);
  for (const block of blocksOf(page).filter(isRun)) {
    const printed = await run(block, folder);
    const { language, content = "", place } = block.next ?? {};
    if (language === "json") expect(JSON.parse(printed), place).toMatchObject(JSON.parse(content));
    if (language === "text") expect(printed.replace(/ +$/gm, "").trim(), place).toMatch(patternOf(content));
  }
});

test("every block is run, says what it needs, or is data", () => {
  const others = BLOCKS.filter((block) => !isRun(block) && !isExcused(block));
  expect(others.filter(({ language }) => !DATA_LANGUAGES.includes(language)).map(({ place }) => place)).toEqual([]);
});

test("no two files of the examples share a name", () => {
  const names = FILES.map(([name]) => name);
  expect(names).toEqual([...new Set(names)]);
});
