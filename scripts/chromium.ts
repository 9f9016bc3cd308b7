// Chromium without a window, for the explorer's tests, its benchmark and its picture.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** The browser's program, if this machine has one. */
export const CHROMIUM =
  process.env.CHROMIUM ??
  NAMES.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name))).find(
    existsSync,
  );

export const NO_CHROMIUM = "There is no chromium on PATH. Install it, or name its program in CHROMIUM.";

export function startChromium(): Promise<Browser> {
  if (!CHROMIUM) throw new Error(NO_CHROMIUM);
  // Playwright itself turns off Chromium's background networking, updates and sync.
  return chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
}
