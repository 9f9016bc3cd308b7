// Times the explorer's first view in Chromium: from opening the address to the overview's picture, painted.
// npm run build && node --import tsx bench/explorer.ts NET.db [--runs 5]

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { startChromium } from "../scripts/chromium.js";
import { printTable } from "../src/cli/output.js";
import { relatum } from "./process.js";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: "string", default: "5" } },
});

/** Runs in the page, whose clock starts when its address is opened. A task set in a frame runs after its paint. */
const PAINTED = `new Promise((resolve) => {
  const look = () => document.querySelector(".picture .name")
    ? setTimeout(() => resolve(performance.now()))
    : document.querySelector(".problem") ? resolve(NaN) : requestAnimationFrame(look);
  requestAnimationFrame(look);
})`;

const browser = await startChromium();

/** In a new profile, so with nothing cached. */
async function firstView(url: string): Promise<string> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(url, { waitUntil: "commit" });
  const milliseconds = await page.evaluate<number>(PAINTED);
  if (Number.isNaN(milliseconds)) throw new Error(await page.locator(".problem").innerText());
  await page.close();
  return milliseconds.toFixed(0);
}

const rows: string[][] = [];
try {
  for (let run = 1; run <= Number(flags.runs); run++) {
    const [program, ...words] = relatum("serve", positionals[0], "--port", "0", "--read-only");
    const server = spawn(program, words, { stdio: ["ignore", "pipe", "inherit"] });
    try {
      const [url] = await once(createInterface(server.stdout), "line");
      rows.push([String(run), await firstView(url), await firstView(url)]);
    } finally {
      if (server.kill()) await once(server, "exit");
    }
  }
} finally {
  await browser.close();
}
await printTable(["Run", "A server that has just started (ms)", "The same server again (ms)"], rows);
