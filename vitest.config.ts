import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // Tests load real models and start real processes, often on a busy machine.
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
