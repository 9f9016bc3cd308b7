import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { PAGES, type Page, ROOT } from "./pages.js";

/** As GitHub names them. */
function anchorsOf({ tokens }: Page): string[] {
  return tokens
    .filter((_, i) => tokens[i - 1]?.type === "heading_open")
    .map(({ content }) => content.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, ""))
    .map((words) => words.replaceAll(" ", "-"));
}

/** Links and pictures within the project, with paths from its root. */
function linksOf(page: Page): { path: string; anchor?: string }[] {
  return page.tokens
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet("href") ?? token.attrGet("src") ?? [])
    .map(String)
    .filter((target) => !URL.canParse(target))
    .map((target) => target.split("#"))
    .map(([path, anchor]) => ({ path: path ? posix.join(posix.dirname(page.path), path) : page.path, anchor }));
}

const ANCHORS = new Map(PAGES.map((page) => [page.path, anchorsOf(page)]));
const exists = (path: string) => existsSync(join(ROOT, path));

test.for(PAGES)("the links of $path lead somewhere", (page) => {
  const broken = linksOf(page).filter(
    ({ path, anchor }) => !exists(path) || (anchor !== undefined && !ANCHORS.get(path)?.includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test("the source files that the manual names exist", () => {
  const source = /(?<![\w/])(?:src|bench|training|scripts|test|web)\/[a-z\d_./-]+\.(?:ts|py|c|md)\b/g;
  const named = PAGES.flatMap(({ text }) => text.match(source) ?? []);
  expect(named.filter((path) => !exists(path))).toEqual([]);
});

test("the README lists every page", () => {
  const [readme, ...others] = PAGES;
  const listed = linksOf(readme).map(({ path }) => path);
  expect(others.map(({ path }) => path).filter((path) => !listed.includes(path))).toEqual([]);
});
