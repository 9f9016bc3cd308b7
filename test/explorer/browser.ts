import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { afterAll, expect, onTestFinished, test as plainTest, vi } from "vitest";
import { CHROMIUM, NO_CHROMIUM, startChromium } from "../../scripts/chromium.js";
import type { AnalysedDocument } from "../../src/network/index.js";
import { story, when } from "../network/stories.js";

if (!CHROMIUM) console.warn(`The explorer's tests are skipped. ${NO_CHROMIUM}`);
export const test = plainTest.skipIf(!CHROMIUM);

// A browser is slow on a busy machine, and each test takes many steps.
const PATIENCE_MS = 60_000;
vi.setConfig({ testTimeout: 4 * PATIENCE_MS });

let started: Promise<Browser> | undefined;
afterAll(async () => (await started)?.close());

/** The test fails if the page throws, opens a dialog, breaks its security policy, or asks for anything from elsewhere. */
export async function visit(address: string, options: BrowserContextOptions = {}): Promise<Page> {
  started ??= startChromium();
  const page = await (await started).newPage({ viewport: { width: 1300, height: 800 }, ...options });
  page.setDefaultTimeout(PATIENCE_MS);
  const faults: string[] = [];
  const [own] = address.split("#");
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => faults.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
  page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => {
    if (![own, "blob:", "data:"].some((start) => request.url().startsWith(start))) faults.push(request.url());
  });
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(address);
  return page;
}

export function eventually<Value>(read: () => Value) {
  return expect.poll(read, { timeout: PATIENCE_MS });
}

/** The words of each match, in alphabetical order. */
export async function texts(locator: Locator): Promise<string[]> {
  return (await locator.allTextContents()).sort();
}

export function names(page: Page): Promise<string[]> {
  return texts(page.locator(".picture .name"));
}

export async function choose(page: Page, field: string, typed: string): Promise<void> {
  await page.getByRole("combobox", { name: field, exact: true }).fill(typed);
  await page.keyboard.press("Enter");
}

export async function downloaded(page: Page, button: string): Promise<string> {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button }).click(),
  ]);
  return download.path();
}

export const SCRIPT_END = "</script><!--<script>";
export const IMAGE = "<img src=x onerror=alert(1)>";
export const SCRIPT_ADDRESS = "javascript:alert(1)";

/** `story` takes a slash for the end of a name, so another letter stands in for it. */
const MARKUP: AnalysedDocument = JSON.parse(
  JSON.stringify(
    story("<b>#1?&", [[SCRIPT_END.replace("/", "÷"), "sue", IMAGE]], { title: IMAGE, url: SCRIPT_ADDRESS }),
  ).replaceAll("÷", "/"),
);

export const STORIES = [
  story(
    "deals",
    [
      ["Acme", "buy", "Brio", when("2006-10")],
      ["Ann Lee/PER", "work for", "Acme", when("2001", "since")],
      ["Brio", "open in", "Rome/LOC"],
      ["Acme", "merge", "Cato", { mutual: true, confidence: 0.6 }],
    ],
    { title: "Acme expands", date: "2007-01-05", url: "https://news.example/deals" },
  ),
  story("rumours", [
    ["Acme", "buy", "Brio", { confidence: 0.7 }],
    ["Acme", "buy", "Dyno", { negated: true }],
    ["Acme", "sue", "Cato", { speaker: "Reuters" }],
    ["Ann Lee/PER/Ms Lee/surname", "meet", "Bo Ray/PER", { uncertain: true }],
    ["Zenith", "own", "Yarrow"],
  ]),
  MARKUP,
];
