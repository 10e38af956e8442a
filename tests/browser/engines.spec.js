// A smoke test in Firefox and WebKit: Debian's builds where they are installed, else Playwright's.

import { spawn } from "node:child_process";
import { createServer } from "node:net";
import { firefox, webkit } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { onPath } from "./support/browsers.js";
import { expect, test } from "./support/test.js";

async function smoke() {
  const errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  const widget = document.querySelector("#board");
  await widget.ready;
  const root = widget.shadowRoot;
  const solved = new Promise((resolve) => widget.addEventListener("solution", resolve));
  root.querySelector(".main").click();
  const { step } = (await solved).detail;
  const board = root.querySelector("[part=board]").getBoundingClientRect();
  const queen = root.querySelector("[part=queen]").parentElement.getBoundingClientRect();
  const isSquare = board.width > 200 && Math.abs(board.width - board.height) < 1 && Math.abs(queen.height - board.height / 8) < 1;
  widget.size = 12;
  const count = String(await widget.count({ workers: 2 }));
  return { step, isSquare, count, app: "ready" in document.documentElement.dataset, errors };
}

const QUERY = "?speed=2000&controls=full&panels=code+map+solutions";
const EXPECTED = { step: 981, isSquare: true, count: "14200", app: true, errors: [] };

async function smokeIn(launching, url) {
  const browser = await launching;
  try {
    const page = await browser.newPage();
    await page.goto(url);
    return await page.evaluate(smoke);
  } finally {
    await browser.close();
  }
}

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

async function smokeInWebKitGtk(url) {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
  const call = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, body && { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  };
  try {
    await expect(() => call("status")).toPass();
    const { sessionId } = await call("session", { capabilities: {} });
    await call(`session/${sessionId}/url`, { url });
    return await call(`session/${sessionId}/execute/sync`, { script: `return (${smoke})()`, args: [] });
  } finally {
    process.kill(-driver.pid);
  }
}

test("Firefox", async ({ site }) => {
  const executablePath = onPath("firefox-esr");
  const launching = executablePath ? puppeteer.launch({ browser: "firefox", executablePath }) : firefox.launch({ executablePath: firefox.executablePath() });
  expect(await smokeIn(launching, site.url + QUERY)).toEqual(EXPECTED);
});

test("WebKit", async ({ site }) => {
  const url = site.url + QUERY;
  const result = onPath("WebKitWebDriver") ? smokeInWebKitGtk(url) : smokeIn(webkit.launch({ executablePath: webkit.executablePath() }), url);
  expect(await result).toEqual(EXPECTED);
});
