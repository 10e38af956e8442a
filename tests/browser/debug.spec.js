// debug.html: programs that it runs, logs, and keeping what is in the box.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { expectAccessible } from "./support/axe.js";
import { nqueens } from "./support/command.js";
import { chooseContent, chooseExample, editor, holds, pasteOver, textOf } from "./support/editor.js";
import { DIST, ROOT, post } from "./support/server.js";
import { ALL_ONLY, button, expect, frames, part, reaches, ready, state, test } from "./support/test.js";

const EXAMPLES = `${ROOT}src/check/debug/examples`;
const example = (name) => readFileSync(`${EXAMPLES}/${name}.py`, "utf8");
const verdict = (page) => page.locator("#verdict");

async function run(page, source) {
  if (source !== undefined) await pasteOver(page, source);
  await button(page, "Run").click();
  await expect(verdict(page)).not.toBeEmpty({ timeout: 90_000 });
  return verdict(page);
}

test("each example gets the command's verdict, and the board lands on its wrong step", async ({ visit, page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await visit("debug.html");
  expect(asked.filter((url) => /python|javascript/.test(url))).toEqual([]);
  for (const [index, name] of ["first_solution", "all_solutions", "missing_undo", "one_diagonal", "short_list", "shared_board"].entries()) {
    await chooseExample(page, index);
    await holds(page, example(name));
    const all = (await page.locator("#wanted").inputValue()) === "all" ? ["--all"] : [];
    const { ok, finding } = JSON.parse(nqueens(["debug", `${EXAMPLES}/${name}.py`, "--format", "json", ...all]));
    await expect(await run(page)).toHaveClass(ok ? /pass/ : /fail/);
    expect(ok).toBe(index < 2);
    if (finding) await expect(verdict(page).locator("p").first()).toHaveText(finding.message.replaceAll("`", ""));
    if (!["skipped", "attacked"].includes(finding?.kind)) continue;
    await reaches(page.locator("#replay"), { last: { kind: finding.kind === "skipped" ? "reject" : "place" } });
    const { last } = await state(page.locator("#replay"));
    expect([last.row, last.col].sort()).toEqual([finding.path.length, finding.path.at(-1)].sort());
  }
  expect(asked.filter((url) => !/^(data:|(blob:)?http:..127.0.0.1)/.test(url))).toEqual([]);
});

test("each run of a Python program draws other numbers", async ({ visit, page }) => {
  await visit("debug.html");
  const source = "import random\nraise ValueError(random.random())";
  const first = await (await run(page, source)).textContent();
  expect(first).toContain("ValueError: 0.");
  await expect(await run(page)).not.toHaveText(first);
  await expect(verdict(page)).toContainText("ValueError: 0.");
});

test("a long caption fits under the small board of a laptop's screen", async ({ visit, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await visit("debug.html");
  await run(page, "n = 8\nboard = []\nfor col in (0, 2, 4, 6, 1, 3, 5, 7): board.append(col)\nprint(board)");
  const caption = part(page.locator("#replay"), "caption");
  await expect(caption).toContainText(/is attacked.*stops here/);
  expect(await caption.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
});

test("the run plays up to its wrong step, outlives a reload, and embeds with no Python", async ({ visit, page, site }) => {
  await visit("debug.html");
  const [source, board] = [`${example("missing_undo")}# </script> & <b>\n`, page.locator("#replay")];
  await run(page, source);
  await expect(board.locator(".blamed")).toBeVisible();
  const wrong = await state(board);
  await board.getByLabel("Speed").selectOption("2000");
  await button(page, "Play up to it").click();
  await reaches(board, { step: wrong.step, playing: false });
  await page.keyboard.press("PageDown");
  await reaches(board, { step: wrong.step + 1 });

  await page.reload();
  await holds(page, source);
  await reaches(await ready(board), { step: wrong.step });
  await expect(page.locator("#stale")).toBeHidden();
  for (const [colorScheme, width] of [["light", 1280], ["dark", 320]]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 720 });
    await expect(board.locator(".widget.dark")).toHaveCount(colorScheme === "dark" ? 1 : 0);
    await frames(page, 5);
    await expectAccessible(page);
  }
  await page.locator("#size").selectOption("5");
  await expect(page.locator("#stale")).toBeVisible();
  await page.locator("#size").selectOption("");
  await chooseExample(page, 1);
  await expect(verdict(page)).toBeEmpty();
  await pasteOver(page, "# another");
  await page.getByLabel("Examples").selectOption("My program 1");
  await holds(page, source);
  await run(page);

  await button(page, "Share").click();
  await page.evaluate(() => (navigator.clipboard.writeText = async (text) => void (window.copied = text)));
  await button(page.locator("#share"), "Copy").click();
  const tag = await page.evaluate(() => window.copied);
  await page.route("**/python*", (route) => route.abort());
  await page.goto(site.add(post(tag, "")));
  const embedded = await ready(page.locator("n-queens"));
  await reaches(embedded, wrong);
  await expect(part(embedded, "line").last()).toHaveText("# </script> & <b>");
});

test("a program that cannot end well is stopped, and the page and its text live on", async ({ visit, page }) => {
  test.slow();
  await page.addInitScript(() => {
    const Own = MessageChannel;
    window.MessageChannel = class extends Own {
      constructor() {
        super();
        this.port1.addEventListener("message", ({ data }) => (window.hasPrinted ||= data?.[0] === "printed" && data[1].includes("so far")));
      }
    };
  });
  await visit("debug.html");
  for (const [source, cause, line] of [
    ["n = 6\nif n:\nprint(n)", /line 3/i, "3"],
    ["import numpy", /numpy/, "1"],
    ["x = 1\nprint(x / 0)", /ZeroDivisionError/, "2"],
    ["def f(n):\n    return f(n + 1)\nf(0)", /recursion/i],
    ["from functools import cache\n@cache\ndef f(n):\n    return f(n + 1)\nf(0)", /recursi/i, "4"],
    ["def f(n):\n    yield from f(n + 1)\nlist(f(0))", /recursi/i, "2"],
    ["package main\nfunc main() {}", /Go source/],
    ["const n = 6;\nlet let;", /syntax error at line 2/, "2"],
    ["const n = 6;\n[][n][n] = 1;", /Line 2 raised TypeError/, "2"],
    ["function f(n) {\n  return f(n + 1);\n}\nf(0);", /RangeError/, "2"],
    ["const fs = require('fs');", /module fs/, "1"],
    ["let i = 0;\nwhile (true) console.log('Q'.repeat(999), i++);", /over 16 MB/],
    ["let i = 0;\nwhile (true) i++;", /too long to decide/],
    ["while True:\n    print('Q' * 999)", /print|output/i],
    ["x = [0] * 200_000_000", /memory/i],
    ["sum(range(10 ** 9)) + sum(range(10 ** 9)) + 9 ** 9 ** 9", /stopped/],
  ]) {
    await expect(await run(page, source)).toContainText(cause);
    await expect(verdict(page)).not.toHaveClass(/pass/);
    await holds(page, source);
    if (line) await expect(page.locator(".suspect.first")).toHaveText(source.split("\n")[line - 1]);
  }
  await pasteOver(page, "import time\nprint('so far')\nwhile time.time(): pass");
  await editor(page).press("Control+Enter");
  await expect(page.locator("#doing")).toHaveText("Running…");
  await expect.poll(() => page.evaluate(() => window.hasPrinted), { timeout: 60_000 }).toBe(true);
  await button(page, "Stop").click();
  await expect(verdict(page)).toContainText("You stopped it");
  await expect(page.locator("#output")).toHaveText("so far");
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(await run(page, example("first_solution"))).toContainText(/./);
  await expect(page.locator("#playback")).toBeVisible();
});

for (const file of ["pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm"]) {
  test(`without ${file} the page says what is missing`, async ({ visit, page, context, expectedErrors }) => {
    expectedErrors.push(/404/);
    await context.route(`**/python/${file}`, (route) => route.fulfill({ status: 404 }));
    await visit("debug.html");
    await expect(await run(page, "print(1)")).toContainText("could not be loaded from this site's folder python/");
  });
}

test("from file:// it says how to serve Python, and follows a log", async ({ page }) => {
  await page.goto(`${pathToFileURL(DIST)}/debug.html`);
  await expect(await run(page, "print(1)")).toContainText("python3 -m http.server");
  await chooseContent(page, "Log");
  await page.getByLabel("Programming language").selectOption("Java");
  await expect(page.locator("#print-line")).toContainText("System.out.println");
  const log = "[]\n[0]\n[0, 2]\n[0, 3]\n[0, 3, 1]\n[1]\n[2]\n[3]\n";
  await pasteOver(page, log);
  await button(page, "Follow it").click();
  await expect(verdict(page)).toContainText("Give the board's size");
  await page.locator("#board-size").fill("4");
  await button(page, "Follow it").click();
  await expect(verdict(page).locator("p").first()).toHaveText(JSON.parse(nqueens("debug --size 4 --format json", log)).finding.message);
  await expect(part(page.locator("#replay"), "caption")).toHaveText("Row 1, column 3 is safe, but the program passes over it.");
});

test("two browser tabs each find their own program after a reload", async ({ visit, page, context }) => {
  await visit("debug.html");
  const other = await context.newPage();
  await other.goto(page.url());
  await other.locator("html[data-ready]").waitFor();
  await pasteOver(page, "# mine");
  await expect(other.getByLabel("Examples")).toContainText("My program 2");
  await pasteOver(other, "# the other");
  await expect(page.getByLabel("Examples")).toContainText("My program 2");
  await page.reload();
  await holds(page, "# mine");
});

test("a program is run as it was pasted from a page, or told why not", async ({ visit, page }) => {
  await visit("debug.html");
  await expect(await run(page, example("first_solution").replace(/^/gm, "  ").replaceAll("    ", "\u00a0".repeat(4)))).toHaveClass(/pass/);
  await page.locator("#wanted").selectOption("All solutions");
  await expect(await run(page)).toContainText("It stops at its first solution");
  await expect(await run(page, 'print "Q"')).toContainText("Python 2");
});

test("each run starts clean, and what a page cannot give is not the program's fault", async ({ visit, page }) => {
  await visit("debug.html");
  await run(page, "import builtins, itertools\nbuiltins.print = itertools.product = None\nopen('left', 'w').close()");
  const clean = `import itertools, os\nassert itertools.product and not os.path.exists('left')\n${example("first_solution")}`;
  await expect(await run(page, clean)).toHaveClass(/pass/);
  await expect(verdict(page)).toContainText("sizes 4, 5, 6, 7 and 8");
  await expect(await run(page, example("first_solution").replace("input()", "open(0).read()"))).toHaveClass(/pass/);
  for (const source of ["import threading\nthreading.Thread(target=print).start()", "import multiprocessing\nmultiprocessing.Pool(2)"]) {
    await expect(await run(page, source)).toContainText("here");
    await expect(verdict(page)).toHaveClass("report");
  }
});

test("the editor shows the first line to look at, however far it is from the step's line", async ({ visit, page }) => {
  await visit("debug.html");
  await run(page, example("first_solution").replace("def solve", `${"\n".repeat(60)}def solve`).replace("queens.pop()", "pass"));
  await expect(page.locator(".suspect.first")).toBeInViewport();
});

test("the editor marks where the mistake is, and not the test that is right", async ({ visit, page }) => {
  await visit("debug.html");
  await expect(await run(page, example("first_solution").replace("queens.pop()", "pass"))).toContainText("16 | if solve(");
  await expect(page.locator(".suspect.first")).toContainText("if solve(");
  await page.locator("#size").selectOption("4");
  await expect(await run(page, example("first_solution").replace("abs(queens[r] - col)", "col - queens[r]"))).toHaveClass(/pass/);
  await expect(verdict(page).locator(".warning")).toContainText("by luck");
});

test("a program keeps its own call and what it should find", async ({ visit, page }) => {
  await visit("debug.html");
  await pasteOver(page, "# mine");
  await page.getByLabel("Then call").fill("go(5)");
  await chooseExample(page, 1);
  await expect(page.getByLabel("Then call")).toHaveValue("");
  await page.getByLabel("Examples").selectOption("My program 1");
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await expect(page.getByLabel("Then call")).toHaveValue("go(5)");
  await expect(page.locator("#wanted")).toHaveValue("one");
});

/** The texts of the programs that a new tab is offered. */
async function keptPrograms(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  await page.locator("html[data-ready]").waitFor();
  const texts = [];
  for (const label of await page.locator("#examples option", { hasText: "My program" }).allTextContents()) {
    await page.getByLabel("Examples").selectOption({ label });
    texts.push(await textOf(page));
  }
  await page.close();
  return texts;
}

test("a second tab that opens on a program cannot destroy it", async ({ visit, page, context }) => {
  await visit("debug.html");
  await pasteOver(page, "# mine");
  const other = await context.newPage();
  await other.goto(page.url());
  await holds(other, "# mine");
  await pasteOver(other, "# the other");
  await expect(page.getByLabel("Examples")).toContainText("My program 2");
  expect((await keptPrograms(context, page.url())).sort()).toEqual(["# mine", "# the other"]);
});

test("programs of version 1 open, and a full storage loses none and says so", async ({ visit, page, context }) => {
  await visit("debug.html");
  await page.evaluate(() => {
    localStorage.setItem("n-queens.programs", '{"own":["# first","# second"],"chosen":{"Own":1}}');
    sessionStorage.setItem("n-queens.programs", '{"Own":1}');
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`filler${key}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await page.reload();
  await holds(page, "# second");
  await expect(page.locator("#not-kept")).toBeHidden();
  await pasteOver(page, "# second, and more");
  await expect(page.locator("#not-kept")).toBeVisible();
  expect(await keptPrograms(context, page.url())).toEqual(["# first", "# second"]);
  await page.reload();
  await holds(page, "# second, and more");
  await page.evaluate(() => localStorage.removeItem("filler0"));
  await pasteOver(page, "# second, and more still");
  await expect(page.locator("#not-kept")).toBeHidden();
  expect(await keptPrograms(context, page.url())).toEqual(["# first", "# second, and more still"]);
});

test("with storage blocked it says that a program will be lost", async ({ visit, page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get() { throw new DOMException("blocked", "SecurityError"); } });
    }
  });
  await visit("debug.html");
  await pasteOver(page, "# mine");
  await expect(page.locator("#not-kept")).toBeVisible();
  await chooseExample(page, 1);
  await page.getByLabel("Examples").selectOption("My program 1");
  await holds(page, "# mine");
});

test("a verdict on output is marked as old once that is changed", async ({ visit, page }) => {
  await visit("debug.html");
  await pasteOver(page, "2 4 1 3\nTotal: 2");
  await button(page, "Check").click();
  await expect(page.locator("#report")).toHaveClass(/pass/);
  await pasteOver(page, "2 4 1 3\nTotal: 3");
  await expect(page.locator("#report-stale")).toBeVisible();
  await button(page, "Check").click();
  await expect(page.locator("#report")).toContainText("gives the total as 3");
  await expect(page.locator("#report-stale")).toBeHidden();
});

test("the box starts empty, knows what it is given, takes a correction, and indents as an editor does", async ({ visit, page }) => {
  await visit("debug.html");
  await expect(await run(page)).toContainText("The box is empty");
  const content = page.locator("#content option:checked");
  for (const [text, name, action] of [
    ["[]\n[0]\n[0, 2]\n[0, 3]\n[0, 3, 1]\n", "A log", "Follow it"],
    ["2 4 1 3", "Its output", "Check"],
    ["#include <iostream>", "C++", "Open the run"],
    ["const n = 8;", "JavaScript", "Run"],
  ]) {
    await pasteOver(page, text);
    await expect(content).toHaveText(name);
    await expect(page.locator("#input .primary:visible")).toHaveText(action);
  }
  await chooseContent(page, { Program: "java" });
  await editor(page).pressSequentially(" // more");
  await page.reload();
  await expect(content).toHaveText("Java");
  await pasteOver(page, "def solve(row):");
  await expect(content).toHaveText("Python");
  for (const key of ["Enter", "a", "Enter", "Tab", "b"]) await page.keyboard.press(key);
  await holds(page, "def solve(row):\n    a\n        b");
  for (const key of ["Escape", "Tab"]) await page.keyboard.press(key);
  await expect(button(page, "Run")).toBeFocused();
});

test("Tab passes through the box and changes nothing, until a click or another key", async ({ visit, page }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await visit("debug.html");
  await pasteOver(page, "x = 1");
  await button(page, "Open a file").focus();
  await press("Tab", "Tab");
  await expect(button(page, "Run")).toBeFocused();
  await press("Shift+Tab", "Shift+Tab");
  await expect(button(page, "Open a file")).toBeFocused();
  await holds(page, "x = 1");
  await press("Tab", "End", "Tab");
  await holds(page, "    x = 1");
  await button(page, "Open a file").focus();
  await editor(page).click();
  await press("Tab");
  await holds(page, "        x = 1");
});

test("JavaScript gets the command's verdict without Python, and the editor is its listing", async ({ visit, page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await visit("debug.html");
  await chooseExample(page, 6);
  await expect(await run(page)).toContainText("passed, at sizes 4, 5, 6, 7 and 8");
  await chooseExample(page, 7);
  const { finding } = JSON.parse(nqueens(["debug", `${EXAMPLES}/missing_undo.js`, "--format", "json"]));
  await expect((await run(page)).locator("p").first()).toHaveText(finding.message.replaceAll("`", ""));
  await expect(page.locator(".cm-line.current")).toContainText("above[col + up]");
  await expect(part(page.locator("#replay"), "line").first()).toBeHidden();
  await page.locator("#replay").evaluate((board) => board.seek(1));
  await expect(page.locator(".cm-line.current")).toContainText('board[row][col] = "Q"');
  expect(asked.filter((url) => url.includes("/python"))).toEqual([]);
});

test("a compiled language gets its command, and the run that this writes opens beside its program", ALL_ONLY, async ({ visit, page }, info) => {
  await visit("debug.html");
  await pasteOver(page, readFileSync(`${EXAMPLES}/all_solutions.c`, "utf8").replace("j < k", "j < k - 1"));
  await page.locator("#size").selectOption("5");
  await expect(page.locator("#command")).toHaveText("nqueens debug queens.c --size 5 --output run.json");
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#save-program").click()]);
  const [program, recorded] = [download.suggestedFilename(), "run.json"].map((name) => info.outputPath(name));
  await download.saveAs(program);
  nqueens(["debug", program, "--size", "5", "--output", recorded]);
  await page.locator("#file").setInputFiles(recorded);
  await expect(verdict(page)).toContainText("put a queen at row 2, column 1");
  await expect(page.locator(".cm-line.current")).toContainText("x[k] = i;");
  await expect(page.locator(".suspect.first")).toContainText("j < k - 1");

  await pasteOver(page, "# another");
  await pasteOver(page, readFileSync(recorded, "utf8").replace('"size":5', '"size":50'));
  await expect(verdict(page)).toContainText('"size"');
  await pasteOver(page, readFileSync(recorded, "utf8"));
  await expect(page.locator("#content option:checked")).toHaveText("C");
  await reaches(page.locator("#replay"), { size: 5, last: { kind: "place" } });
});

test("a program reaches neither the network nor the site's storage", async ({ visit, page, site, expectedErrors }) => {
  expectedErrors.push(/Content Security Policy|Fetch API cannot load/);
  const requests = [];
  const listener = createServer((request, response) => (requests.push(request.url), response.writeHead(200, { "access-control-allow-origin": "*" }).end()));
  listener.on("upgrade", (request, socket) => (requests.push(request.url), socket.destroy()));
  await new Promise((resolve) => listener.listen(0, "127.0.0.1", resolve));
  const own = `127.0.0.1:${listener.address().port}`;
  await visit("debug.html");
  await page.evaluate((own) => fetch(`http://${own}/from-the-page`), own);

  const ask = (address) => `{ const request = new XMLHttpRequest(); request.open("GET", "${address}", false); request.send(); }`;
  const tries = [
    ask(`http://${own}/request`),
    ask(`${site.url}licenses.txt`),
    `await fetch("http://${own}/fetch", { mode: "no-cors" })`,
    `await import("http://${own}/module.js")`,
    `await new Promise((done, fail) => Object.assign(new WebSocket("ws://${own}/socket"), { onopen: done, onerror: fail }))`,
    `await new Promise((done, fail) => Object.assign(indexedDB.open("site"), { onsuccess: done, onerror: fail }))`,
    `await caches.keys()`,
    `await navigator.storage.getDirectory()`,
    `localStorage.length`,
  ];
  const program = tries.map((code) => `try { ${code}; console.log("reached") } catch { console.log("refused") }`).join("\n");
  await run(page, `export const n = 4;\n${program}`);
  await expect(page.locator("#output")).toHaveText("refused\n".repeat(tries.length));

  const fromPython = [ask(`http://${own}/python`), 'indexedDB.open("site")'].map((code) => `try:\n    run(${JSON.stringify(code)})()\nexcept Exception:\n    print("refused")`);
  await run(page, `from pyodide.ffi import to_js\nrun = to_js([]).constructor.constructor\nprint(run("return 'ran'")())\n${fromPython.join("\n")}`);
  await expect(page.locator("#output")).toHaveText("ran\nrefused\nrefused");
  listener.close();
  expect(requests).toEqual(["/from-the-page"]);
});
