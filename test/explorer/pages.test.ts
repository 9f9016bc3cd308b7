// The pages that need a server and a network made by the models.

import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, onTestFinished } from "vitest";
import { build } from "../../src/pipeline/build.js";
import { type ServeOptions, serve } from "../../src/server/index.js";
import { NEWS, sharedFolder } from "../server/served.js";
import { scratch } from "../support/scratch.js";
import { eventually, names, test, texts, visit } from "./browser.js";

const BUYERS = ["Google", "Microsoft", "Oracle", "Siemens", "Nokia", "Toyota"];
const BOUGHT = ["Motorola", "Yahoo", "Compaq", "Alstom", "Ericsson", "Nissan"];

const built = join(sharedFolder(), "news.db");
beforeAll(async () => {
  const deals = BUYERS.map((buyer, i) => ({ id: buyer, text: `${buyer} acquired ${BOUGHT[i]}.` }));
  const fine = { id: "fine", text: "Halvard Group paid a large fine." };
  await build([...NEWS, ...deals, fine], built, { arguments: "anchored", workers: 1 });
});

async function served(options: ServeOptions = {}): Promise<string> {
  const file = join(scratch(), "news.db");
  copyFileSync(built, file);
  const server = await serve(file, { port: 0, ...options });
  onTestFinished(server.close);
  return server.url;
}

test("a read-only server offers no change", async () => {
  const url = await served({ readOnly: true });
  const page = await visit(url);
  const sent: string[] = [];
  page.on("request", (request) => request.method() !== "GET" && sent.push(request.url()));
  const changes = page.getByText(/^(Add|Remove…|Reject|Merge|Undo|Split off.*|Is another name.*|These may be one.*)$/);
  const signs = {
    "entity?name=Ingrid+Solheim&tab=names": "Goes by",
    "entity?name=Ingrid+Solheim&tab=documents": "Halvard buys Brightwell",
    "document?id=c&item=0": "Read in this sentence",
    corrections: "None yet.",
    add: "This address shows nothing here",
    relations: "acquire",
  };
  for (const [view, sign] of Object.entries(signs)) {
    await page.goto(`${url}#/${view}`);
    await page.getByText(sign).first().waitFor();
    expect(await texts(changes), view).toEqual([]);
  }
  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(["Google bought YouTube."], "deal.txt"));
    return dropped;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await page.getByRole("link", { name: "Documents" }).click();
  await page.getByRole("link", { name: "Halvard buys Brightwell" }).waitFor();
  expect(sent).toEqual([]);
});

test("a document is removed with all that it says", async () => {
  const url = await served();
  const page = await visit(`${url}#/entity?name=Marcus+Adeyemi`);
  await eventually(() => names(page)).toContain("Ingrid Solheim");
  await page.getByRole("link", { name: "Documents" }).first().click();
  const title = page.getByRole("link", { name: "Halvard buys Brightwell" });
  await title.click();
  await page.getByText("Remove…").click();
  await page.getByRole("button", { name: "Remove the document" }).click();
  await page.getByText("The document was removed.").waitFor();
  await page.getByRole("link", { name: "fine" }).waitFor();
  await title.waitFor({ state: "detached" });

  await page.goBack();
  await page.getByRole("alert").getByText("has no document").waitFor();
  expect(await page.getByText("Remove…").count()).toBe(0);
  await page.goto(`${url}#/entity?name=Marcus+Adeyemi`);
  await eventually(() => names(page)).toEqual([expect.stringContaining("Brightwell"), "Marcus Adeyemi"]);
});

test("facts, SONEX's relations and a search each lead to their sentences", async () => {
  const page = await visit(`${await served()}#/entity?name=Halvard+Group`);
  await page.getByRole("link", { name: "Facts" }).click();
  await page.getByRole("link", { name: /paid a large fine/ }).click();
  await eventually(() => texts(page.locator("mark.predicate"))).toContain("paid");

  await page.getByRole("link", { name: "Relations", exact: true }).click();
  await page.getByRole("link", { name: "acquire", exact: true }).click();
  await page
    .getByRole("row", { name: /Oracle/ })
    .getByRole("link", { name: "Show" })
    .click();
  await page.locator(".line-item", { hasText: "Compaq" }).click();
  await eventually(() => texts(page.locator("blockquote"))).toEqual(["Oracle acquired Compaq."]);

  await page.getByRole("link", { name: "Documents" }).click();
  await page.getByRole("link", { name: "Search their sentences" }).click();
  const search = async (words: string) => {
    await page.getByLabel("Words").fill(words);
    await page.keyboard.press("Enter");
  };
  await search("zeppelin");
  await page.getByText("No sentence has all of these words").waitFor();
  await search("visiting Oslo");
  await page.locator(".card").getByRole("link", { name: "Halvard buys Brightwell" }).click();
  await eventually(() => page.locator('.prose [aria-current="true"]').textContent()).toMatch(/visited Oslo\.$/);
});
