import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/browser.js";

const PORT = process.env.BESTPLAY_PORT ?? "4179";
// A folder, since the page must work wherever it is hosted.
const baseURL = `http://127.0.0.1:${PORT}/games/`;

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.ts",
  reporter: "list",
  forbidOnly: true,
  fullyParallel: true,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  // Only the tests of working offline let the page cache itself.
  use: { baseURL, launchOptions, reducedMotion: "reduce", serviceWorkers: "block" },
  webServer: { command: `vite preview --port ${PORT} --strictPort --base /games/`, url: baseURL },
});
