import { once } from "node:events";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { expect } from "@playwright/test";
import { open, SMALL, test, tickShown } from "./program";

function dial(viewer, text) {
  const socket = connect(new URL(viewer.url).port, "127.0.0.1");
  socket.on("error", () => {});
  socket.write(text);
  return socket;
}

/** The reply's status, or 0 if the server hung up. */
async function statusOf(viewer, line, headers = {}, body = "", root = new URL(viewer.url).pathname) {
  const all = {
    Host: new URL(viewer.url).host,
    "Content-Type": "application/json",
    "Content-Length": body.length,
    ...headers,
  };
  const socket = dial(
    viewer,
    `${line.replace("/", root)} HTTP/1.1\r\n${Object.entries(all)
      .map(([name, value]) => `${name}: ${value}\r\n`)
      .join("")}\r\n${body}`,
  );
  const reply = await new Promise((done) => socket.on("data", done).on("close", () => done("")));
  socket.destroy();
  return Number(`${reply}`.split(" ")[1] ?? 0);
}

test("answers only its own page, on loopback, within limits", async ({ hollow }) => {
  hollow.write("mine.toml", "");
  const viewer = await hollow.view("terrarium", "--paused");
  const port = Number(new URL(viewer.url).port).toString(16).toUpperCase().padStart(4, "0");
  expect(readFileSync("/proc/net/tcp", "utf8").match(new RegExp(`\\w+(?=:${port} 0+:0000 0A)`, "g"))).toEqual(
    ["0100007F"],
  );

  const flood = Object.fromEntries(
    Array.from({ length: 200 }, (_, place) => [`X-${place}`, "x".repeat(1000)]),
  );
  for (const [statuses, ...request] of [
    [[200], "GET /", { Host: "localhost:9000" }],
    [[200], "GET /api/about", { Range: "bytes=900000-999999" }],
    [[403], "GET /", { Host: "localhost.example" }],
    [[403], "POST /api/step", { Origin: "http://example.invalid" }, "{}"],
    [[403], "POST /api/step", { Origin: "null" }, "{}"],
    [[403], "GET /api/download?what=census", { "Sec-Fetch-Site": "cross-site" }],
    [[415], "POST /api/step", { "Content-Type": "text/plain" }, "{}"],
    [[404], "GET /api/step"],
    [[404], "GET /mine.toml"],
    [[404], "GET /../mine.toml"],
    [[413], "POST /api/step", {}, " ".repeat(20000)],
    [[0, 400], "GET /", flood],
    [[400], "POST /api/step", {}, "["],
    [[400], "POST /api/found", {}, '{"scenario": "mine.toml", "seed": 1}'],
    [[400], "POST /api/event", {}, '{"type": "set", "key": "kinds.browser.stock", "value": "mine.toml"}'],
    [[400], "POST /api/event", {}, '{"type": "add", "kind": "browser", "count": 1e12}'],
    [[400], "GET /api/backdrop?layer=valley&left=0&top=0&right=9&bottom=9&zoom=nan"],
  ])
    expect(statuses, `${request[0]} ${Object.keys(request[1] ?? {})[0]}`).toContain(
      await statusOf(viewer, ...request),
    );
  expect(await viewer.status()).toMatchObject({ tick: 0, edition: 0 });
  expect(existsSync(hollow.path("runs"))).toBe(false);
});

test("serves and changes nothing without the secret of its own address", async ({ hollow }) => {
  const [viewer, other] = [await hollow.view("terrarium", "--paused"), await hollow.view("terrarium")];
  const own = new URL(viewer.url).pathname;
  for (const root of ["/", new URL(other.url).pathname, `${own.slice(0, -2)}/`, `/x/..${own}`]) {
    for (const line of [
      "GET /",
      "GET /viewer.js",
      "GET /api/about",
      "GET /api/lessons/books?fault=none",
      "POST /api/step",
    ])
      expect(await statusOf(viewer, line, {}, "{}", root), `${root} ${line}`).toBe(403);
  }
  expect((await viewer.status()).tick).toBe(0);
});

test("the browser is started with no secret in its arguments", async ({ hollow }) => {
  hollow.write(
    "xdg-open",
    '#!/bin/sh\n(echo "$@"; stat -c %a "$(dirname "$1")"; cat "$1") >opening; mv opening opened',
  );
  chmodSync(hollow.path("xdg-open"), 0o700);
  const path = process.env.PATH;
  process.env.PATH = `${hollow.folder}:${path}`;
  const viewer = hollow.start("view", "terrarium", "--paused");
  process.env.PATH = path;
  hollow.viewers.push({ process: viewer });
  const address = `${(await once(viewer.stdout, "data"))[0]}`.match(/http\S+/)[0];
  await expect.poll(() => existsSync(hollow.path("opened"))).toBe(true);
  const [argument, mode, page] = hollow.read("opened").split("\n");
  expect([argument.includes(new URL(address).pathname), mode, page.includes(address)]).toEqual([
    false,
    "700",
    true,
  ]);
  viewer.kill("SIGINT");
  await once(viewer, "close");
  expect(existsSync(argument)).toBe(false);
});

test("a port in use is refused by name", async ({ hollow }) => {
  const { port } = new URL((await hollow.view("terrarium")).url);
  await expect(hollow.view("terrarium", `--port=${port}`)).rejects.toThrow(
    `status 2: hollow: cannot listen on port ${port}: Address already in use`,
  );
});

test("stalled clients hold up neither the valley, the page nor the quitting", async ({ page, hollow }) => {
  const viewer = await hollow.view(...SMALL);
  const stalled = [
    "",
    "GET / HT",
    `GET ${new URL(viewer.url).pathname}api/download?what=picture&layer=valley&left=0&top=0&right=64&bottom=48&zoom=64 HTTP/1.1\r\nHost: localhost\r\n\r\n`,
  ].map((text) => dial(viewer, text).pause());
  await open(page, viewer);
  await expect.poll(() => tickShown(page)).toBeGreaterThan(10);
  await page.goto("about:blank");
  expect(await viewer.quit()).toBe(0);
  for (const socket of stalled) socket.destroy();
});

test("a closed tab pauses the valley, and a stopped server saves it and tells the page", async ({
  page,
  hollow,
  complaints,
}) => {
  const viewer = await hollow.view(...SMALL);
  await open(page, viewer);
  await page.goto("about:blank");
  await expect.poll(() => viewer.said).toContain("no page is open");
  await open(page, viewer);
  const { tick, speed } = await viewer.status();
  expect(speed).toBe(0);

  expect(await viewer.quit()).toBe(0);
  expect(viewer.said).toContain(`the history up to tick ${tick} is saved in runs/valley-seed1`);
  await expect(page.getByRole("status")).toContainText("The viewer has stopped");
  // That is how the page finds out.
  for (const text of complaints.splice(0)) expect(text).toContain("net::ERR_");
});

test("a killed viewer leaves a run that resumes with its events", async ({ hollow }) => {
  const viewer = await hollow.view(...SMALL, "--paused");
  await viewer.order("step");
  await viewer.order("event", { type: "add", kind: "hunter", count: 4 });
  await viewer.order("event", { type: "fire", x: 20, y: 20 });
  const { digest } = await viewer.status("digest");
  viewer.process.kill("SIGKILL");
  await once(viewer.process, "close");
  expect(hollow.json("resume", "runs/valley-seed1", "--ticks=0").digest).toBe(digest);
});
