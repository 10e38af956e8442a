import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./support/browsers.js";

export default defineConfig({
  outputDir: "../../test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: { actionTimeout: 30_000, launchOptions: chromiumOptions, viewport: { width: 1280, height: 720 } },
});
