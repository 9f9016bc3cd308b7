// The explorer in Chromium, against a real server.

import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { SaxesParser } from "saxes";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { exportNetwork } from "../../src/exports/index.js";
import { serve } from "../../src/server/index.js";
import { add, type Fact, story } from "../network/stories.js";
import { sharedFolder } from "../server/served.js";
import { scratch } from "../support/scratch.js";
import {
  choose,
  downloaded,
  eventually,
  IMAGE,
  names,
  SCRIPT_ADDRESS,
  SCRIPT_END,
  STORIES,
  test,
  texts,
  visit,
} from "./browser.js";

const folder = sharedFolder();
const file = join(folder, "stories.db");
const exported = join(folder, "stories.html");
const addresses = { server: "", file: pathToFileURL(exported).href };
const AROUND_ACME = ["Acme", "Ann Lee", "Brio", "Cato", "Dyno"];
const SPOKES = 400;

let server: Awaited<ReturnType<typeof serve>>;
beforeAll(async () => {
  const spokes = Array.from({ length: SPOKES }, (_, i): Fact => ["Hub", "supply", `Customer Number ${i}`]);
  add(file, ...STORIES, story("hub", spokes, { date: "1990-01-01" }));
  await exportNetwork(file, "html", exported);
  server = await serve(file, { port: 0 });
  addresses.server = server.url;
});
afterAll(() => server.close());

describe.each(["server", "file"] as const)("from a %s", (kind) => {
  const open = (view = "") => visit(`${addresses[kind]}${view}`);

  test("a reader goes from the overview to a sentence, and back again", async () => {
    const page = await open();
    await eventually(() => names(page)).toEqual(expect.arrayContaining(["Hub", "Acme"]));
    await page.getByRole("link", { name: `supply ${SPOKES}` }).waitFor();
    await page.keyboard.press("/");
    await page.keyboard.type("ms le");
    await page.getByRole("option", { name: /Ann Lee/ }).click();
    await page.locator(".node", { hasText: "Acme" }).dblclick();
    await eventually(() => names(page)).toEqual(AROUND_ACME);

    await page.locator(".label", { hasText: "reportedly sue" }).click();
    const card = page.locator(".card");
    await eventually(() => texts(card.locator("mark"))).toEqual(["Acme", "Cato", "Reuters", "sue"]);
    expect(await card.textContent()).toMatch(/Attributed.*according to Reuters/);
    const dashes = await page.$$eval(".picture .line", (lines) =>
      lines.map((line) => getComputedStyle(line).strokeDasharray),
    );
    expect(new Set(dashes).size).toBe(3);

    await page.reload();
    await card.waitFor();
    await page.goBack();
    await card.waitFor({ state: "detached" });
    await page.locator(".node", { hasText: "Brio" }).click();
    await page.getByRole("link", { name: "Expand", exact: true }).click();
    await eventually(() => names(page)).toEqual([...AROUND_ACME, "Rome"]);
    await page.goBack();
    await eventually(() => names(page)).toEqual(AROUND_ACME);

    await page.getByRole("link", { name: "Statements" }).click();
    await eventually(() => texts(page.locator(".label"))).toContain("claimed by");
    expect(await names(page)).toContain("not buy");
  });

  test("it finds a path, or says that there is none", async () => {
    const page = await open("#/path");
    await choose(page, "From a name", "bo r");
    await page.waitForURL(/start=/);
    await choose(page, "To a name", "rom");
    await eventually(() => names(page)).toEqual(["Acme", "Ann Lee", "Bo Ray", "Brio", "Rome"]);
    await choose(page, "To a name", "zen");
    await page.getByText("No chain of connections").waitFor();
  });

  test("markup stays text, and a script's address is no link", async () => {
    const page = await open(`#/entity?${new URLSearchParams({ name: SCRIPT_END })}`);
    await eventually(() => names(page)).toEqual([SCRIPT_END, IMAGE]);
    await page.locator(".label").click();
    await page.locator(".card").getByText(SCRIPT_ADDRESS).waitFor();
    expect(await page.locator("blockquote").textContent()).toBe(`${SCRIPT_END} sue ${IMAGE} .`);
    expect(await page.locator('img, [href^="javascript"]').count()).toBe(0);

    await page.getByText("Save", { exact: true }).click();
    const words: string[] = [];
    const parser = new SaxesParser();
    parser.on("text", (text) => words.push(text));
    parser.write(readFileSync(await downloaded(page, "Drawing (SVG)"), "utf8")).close();
    expect(words).toEqual(expect.arrayContaining([SCRIPT_END, IMAGE, "sue", "Denied"]));
    expect(readFileSync(await downloaded(page, "Picture (PNG)")).toString("latin1", 1, 4)).toBe("PNG");
  });

  test("filters, sorting and the timeline", async () => {
    const page = await open("#/entity?name=Acme&tab=table");
    const relations = () => page.locator("tbody td:nth-child(2)").allTextContents();
    await page.getByRole("link", { name: "Relation", exact: true }).click();
    await eventually(relations).toEqual(["buy", "merge with", "not buy", "reportedly sue", "work for"]);
    await page.getByText("Filter", { exact: true }).click();
    await page.getByLabel("Denied").check();
    await page.getByLabel("Attributed").check();
    await page.getByRole("button", { name: "Apply" }).click();
    await eventually(relations).toEqual(["not buy", "reportedly sue"]);

    const expected = {
      "predicate=buy&reverse=yes": ["not buy", "buy"],
      "relation=work+for": ["work for"],
      "minSupport=2": ["buy"],
      "minConfidence=0.8&type=ORG": ["buy", "not buy", "reportedly sue"],
      "type=PER": ["work for"],
      "from=2007": ["merge with", "work for"],
      "from=2006-10-09&to=2006&dates=event": ["buy", "work for"],
      "to=2006&dates=publication": [],
    };
    for (const [filter, labels] of Object.entries(expected)) {
      await page.goto(`${addresses[kind]}#/entity?name=Acme&tab=table&sort=label&${filter}`);
      await eventually(relations).toEqual(labels);
    }
    await page.getByRole("link", { name: "Clear the filters" }).click();
    await page.getByRole("link", { name: "Timeline" }).click();
    await eventually(() => page.locator("time").allTextContents()).toEqual(["2001", "Oct 2006", "5 Jan 2007"]);
    await page.getByText("for want of a date: 2 connections").waitFor();
  });
});

test("a hub is drawn a page at a time, with no name over another, at a phone's width too", async () => {
  for (const [width, shown] of [
    [1300, 16],
    [380, 8],
  ]) {
    const page = await visit(`${server.url}#/entity?name=Hub`, { viewport: { width, height: 800 } });
    await page.getByRole("button", { name: "Next" }).click();
    await page.getByText(`${shown + 1}–${2 * shown} of ${SPOKES}`).waitFor();
    await eventually(async () => (await names(page)).length).toBe(shown + 1);
    const boxes = await page.$$eval(".name", (all) =>
      all
        .map((name) => (name as SVGTextElement).getBBox())
        .map(({ x, y, width, height }) => [x, y, x + width, y + height]),
    );
    const covered = boxes.filter((a) =>
      boxes.some((b) => a !== b && a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3]),
    );
    expect(covered).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});

test("the keyboard reaches an edge's sentences, the whole document, and the dark", async () => {
  const page = await visit(`${server.url}#/entity?name=Acme&predicate=work`);
  await page.locator('.picture [tabindex="0"]').focus();
  for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  const card = page.locator(".card");
  expect(await card.getByRole("link", { name: "news.example" }).getAttribute("href")).toBe(
    "https://news.example/deals",
  );
  await page.keyboard.press("Escape");
  await card.waitFor({ state: "detached" });
  await page.keyboard.press("Enter");
  await card.getByRole("link", { name: "Acme expands" }).press("Enter");
  await eventually(() => texts(page.locator(".prose"))).toEqual([STORIES[0].document.text]);
  expect(await page.locator('.prose [aria-current="true"]').textContent()).toBe("Ann Lee work for Acme .");

  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await paper();
  await page.getByRole("button", { name: "Switch between light and dark" }).press("Enter");
  await page.reload();
  expect(await paper()).not.toBe(light);
});

test("a node can be dragged without being chosen, and the wheel zooms", async () => {
  const page = await visit(`${server.url}#/entity?name=Brio`);
  const rome = page.locator(".node", { hasText: "Rome" }).locator(".shape");
  const left = async () => Math.round((await rome.boundingBox())?.x ?? Number.NaN);
  const start = await left();
  await rome.hover();
  const { x, y, width, height } = (await rome.boundingBox()) as DOMRect;
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 40, y + height / 2, { steps: 2 });
  await page.mouse.up();
  await eventually(async () => Math.abs((await left()) - start - 40)).toBeLessThan(2);
  expect(page.url()).not.toContain("node=");
  await page.mouse.wheel(0, -300);
  await page.getByRole("button", { name: "Zoom out", disabled: false }).waitFor();
  await page.getByRole("button", { name: "Reset" }).click();
  await eventually(left).toBe(start);
});

test("merging, splitting and rejecting can each be undone", async () => {
  const page = await visit(`${server.url}#/entity?name=Acme&tab=names`);
  const notice = page.getByRole("status", { name: "Notice" });
  const undo = async () => {
    await notice.getByRole("button", { name: "Undo" }).click();
    await notice.getByText("Undone.").waitFor();
  };
  await choose(page, "The name to merge in", "zenith");
  await page.getByRole("button", { name: "Merge" }).click();
  await notice.getByText("Merged Zenith into Acme").waitFor();
  await page.getByRole("link", { name: "Network" }).click();
  await eventually(() => names(page)).toEqual([...AROUND_ACME, "Yarrow"]);
  await undo();
  await eventually(() => names(page)).toEqual(AROUND_ACME);

  await page.locator(".label", { hasText: "not buy" }).click();
  await page.getByRole("button", { name: "Reject" }).click();
  await eventually(() => names(page)).not.toContain("Dyno");
  await undo();
  await eventually(() => names(page)).toEqual(AROUND_ACME);

  await choose(page, "Find a name", "ann");
  await page.getByRole("heading", { name: "Ann Lee" }).waitFor();
  await page.getByRole("link", { name: "Names", exact: true }).click();
  await page.getByRole("button", { name: "Split off Ms Lee" }).click();
  await page.getByText("1 connection", { exact: true }).waitFor();
  await page.getByRole("link", { name: "Corrections" }).click();
  await page.locator(".line-item", { hasText: "Split “Ms Lee” from Ann Lee" }).getByRole("button").click();
  await page.getByText("None yet.").waitFor();
});

test("a view is saved as a page that holds that view and nothing else", async () => {
  const page = await visit(`${server.url}#/entity?name=Brio`);
  await eventually(() => names(page)).toEqual(["Acme", "Brio", "Rome"]);
  await page.getByText("Save", { exact: true }).click();
  const saved = join(scratch(), "brio.html");
  copyFileSync(await downloaded(page, "Export"), saved);
  const sent = await visit(`${pathToFileURL(saved)}#/connections`);
  await eventually(() => texts(sent.locator("tbody td:nth-child(2)"))).toEqual(["buy", "open in"]);
  await sent.getByText("only a part of the network").waitFor();
});

test("a new network starts with adding documents", async () => {
  const empty = await serve(join(scratch(), "new.db"), { port: 0 });
  onTestFinished(empty.close);
  const page = await visit(empty.url);
  await page.getByRole("heading", { name: "Start with some documents" }).waitFor();
  await page.locator("[type=file]").setInputFiles([
    { name: "deal.txt", mimeType: "text/plain", buffer: Buffer.from("Google bought YouTube in 2006.") },
    { name: "broken.pdf", mimeType: "application/pdf", buffer: Buffer.from("%PDF-1.4 and no more") },
  ]);
  await page.getByText("1 document added, 1 not read.").waitFor();
  await page.locator(".warning", { hasText: "broken.pdf" }).waitFor();
  await page.getByLabel("Or paste a text").fill("Larry Page founded Google.");
  await page.getByRole("button", { name: "Add the text" }).click();
  await page.getByText("1 document added.").waitFor();
  await page.getByRole("link", { name: "Overview" }).click();
  await eventually(() => names(page)).toEqual(["Google", "Larry Page", "YouTube"]);

  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(["Google bought YouTube in 2006."], "deal.txt"));
    return dropped;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await page.getByText("0 documents added, 1 already there.").waitFor();

  await page.getByRole("link", { name: "Tables" }).click();
  await page
    .getByRole("row", { name: /Google YouTube 2006/ })
    .getByRole("link", { name: "1 sentence" })
    .click();
  await eventually(() => texts(page.locator("mark.predicate"))).toEqual(["bought"]);

  await page.getByRole("link", { name: "Try" }).click();
  await page.getByLabel("Sentence", { exact: true }).fill("Microsoft did not buy Yahoo.");
  await page.getByLabel("Method").selectOption("exemplar");
  await page.getByRole("button", { name: "Read it" }).click();
  await page.locator(".card", { hasText: "Yahoo" }).getByText("Denied").waitFor();
  expect(await texts(page.locator(".tree .label"))).toEqual(["advmod", "aux", "nsubj", "obj", "punct"]);

  await empty.close();
  await page.getByRole("link", { name: "Documents" }).click();
  await page.getByRole("alert").getByText("The server does not answer.").waitFor();
});
