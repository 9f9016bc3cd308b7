// Retakes docs/explorer.png from the example corpus: npm run build && npm run picture

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, serve } from "../src/index.js";
import { startChromium } from "./chromium.js";

const folder = mkdtempSync(join(tmpdir(), "relatum-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
const file = join(folder, "news.db");
await build("examples/news.jsonl", file, { workers: 1 });

const browser = await startChromium();
const server = await serve(file, { port: 0 });
try {
  const page = await browser.newPage({ viewport: { width: 1360, height: 820 } });
  await page.goto(`${server.url}#/entity?name=Kestrane+Energy`);
  await page.locator(".label", { hasText: "reportedly buy" }).first().click();
  await page.locator(".card").first().waitFor();
  await page.getByText("Also between these two").waitFor();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: "docs/explorer.png", animations: "disabled" });
} finally {
  await Promise.all([browser.close(), server.close()]);
}
