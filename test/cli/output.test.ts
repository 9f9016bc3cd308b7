import { expect, it, onTestFinished, vi } from "vitest";
import { harmless, write } from "../../src/cli/output.js";

it.each([
  [true, "a\t\ufffd[2J\ufffd\n"],
  [false, "a\t\u001b[2J\u009b\n"],
])("writes control characters only to what is no terminal (%#)", async (isTTY, expected) => {
  const written: string[] = [];
  const stdout = { isTTY, write: (text: string, done: () => void) => written.push(text) && done() };
  const spy = vi.spyOn(process, "stdout", "get").mockReturnValue(stdout as never);
  onTestFinished(() => spy.mockRestore());
  await write("a\t\u001b[2J\u009b\n");
  expect(written).toEqual([expected]);
});

it("makes one line of a text, and keeps a run of spaces however long", () => {
  const spaces = " ".repeat(1_000_000);
  expect(harmless(`a \r\n b${spaces}c`) === `a b${spaces}c`).toBe(true);
});
