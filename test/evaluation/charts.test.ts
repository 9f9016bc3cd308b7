import { chromium } from "playwright-core";
import { afterAll, expect, it } from "vitest";
import { CONTENDERS } from "../../src/evaluation/benchmark/contenders.js";
import { benchmarkCharts } from "../../src/index.js";
import { budgetRow, reportOf, system } from "./report.js";

const browser = await chromium.launch({ executablePath: "/usr/bin/chromium" });
afterAll(() => browser.close());
const page = await browser.newPage();

const MARKUP_NAME = '<b>R&D</b> "x"';
const names = CONTENDERS.filter(({ options }) => !options.restructure).map(({ name }) => name);
const ranking = { improved: 3, improvement: Array(11).fill(0.5), learned: [] };
const REPORTS = {
  crowded: reportOf(
    [
      ...names.map((name, i) => system(name, 0.5 + (i % 4) / 200, i < 9 ? 0.2 + i / 200 : i, 0.8 + (i % 3) / 100)),
      system(MARKUP_NAME, 0.4, null),
    ],
    { budgets: { grid: [budgetRow(0, [0.5, 1], [0.5, 1])], alphaRanking: ranking, betaRanking: ranking } },
  ),
  "on one spot": reportOf(names.slice(0, 6).map((name) => system(name, 1, 0.3))),
  "with nothing right": reportOf([system("ReVerb", 0, 0)]),
};

/** Each text of the chart, where the browser draws it. */
async function drawn(svg: string) {
  await page.goto(`data:image/svg+xml,${encodeURIComponent(svg)}`);
  const boxes =
    "[...document.querySelectorAll('text')].map((t) => ({ words: t.textContent, ...t.getBoundingClientRect().toJSON() }))";
  return page.evaluate<{ words: string; left: number; top: number; right: number; bottom: number }[]>(boxes);
}

it.each(Object.entries(REPORTS))("keeps all text apart and on the page: %s", async (_, report) => {
  for (const svg of Object.values(await benchmarkCharts(report))) {
    expect(svg).not.toMatch(/NaN|Infinity/);
    const texts = await drawn(svg);
    const collisions = texts.flatMap((a, i) =>
      texts
        .slice(0, i)
        .filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
        .map((b) => `${a.words} / ${b.words}`),
    );
    expect(texts.length).toBeGreaterThan(10);
    expect(collisions).toEqual([]);
    expect(texts.filter(({ left, right, top }) => left < 0 || right > 800 || top < 0)).toEqual([]);
  }
});

it("keeps names as text, and systems that were not timed beyond the time axis", async () => {
  const texts = await drawn((await benchmarkCharts(REPORTS.crowded))["trade-off.svg"]);
  const box = (name: string) => texts.filter(({ words }) => words === name)[0];
  const timedEnd = Math.max(...names.map((name) => box(name).right));
  for (const name of ["OLLIE", "PATTY", "TreeKernel", MARKUP_NAME]) expect(box(name).left).toBeGreaterThan(timedEnd);
  expect((await benchmarkCharts(REPORTS.crowded, { published: false }))["trade-off.svg"]).not.toContain("OLLIE");
});
