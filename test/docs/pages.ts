import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import MarkdownIt from "markdown-it";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const markdown = new MarkdownIt({ html: true });
const names = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));

/** The manual, by path from the root. */
export const PAGES = ["README.md", ...names.map((name) => `docs/${name}`)].map((path) => {
  const text = readFileSync(join(ROOT, path), "utf8");
  return { path, text, tokens: markdown.parse(text, {}) };
});

export type Page = (typeof PAGES)[number];
