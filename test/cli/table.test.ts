import { expect, it } from "vitest";
import { formatTable } from "../../src/cli/table.js";

it("aligns wide characters and numbers", async () => {
  const rows = [
    ["東京", 5],
    ["Oslo bay", 120],
  ];
  expect(await formatTable(["Name", "N"], rows)).toBe("Name        N\n--------  ---\n東京        5\nOslo bay  120\n");
});

it("keeps control characters from the terminal", async () => {
  const table = await formatTable(["Name"], [["a\u001b[2Jb\r\nc\u009b\u202e"]]);
  expect(table.split("\n")[2]).toBe("a\ufffd[2Jb c\ufffd\ufffd");
});

it("wraps to a width and loses no word", async () => {
  const sentence = "one two three four five six seven eight nine ten";
  const lines = (await formatTable(["Id", "Sentence"], [["a", sentence]], 24)).split("\n");
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(24);
  expect(lines.slice(2).join(" ").replace(/\s+/g, " ").trim()).toBe(`a ${sentence}`);
});
