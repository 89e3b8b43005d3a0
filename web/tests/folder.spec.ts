// Seeded sequences of everything that can befall one folder. After each step nothing that was
// recorded is lost, and after each ending whatever the folder claims is so.

import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, truncateSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { test } from "./program";

const PERIOD = 20;
const TABLES = ["census.csv", "lineages.csv", "lives.csv"];
const SCENARIO = `world = { width = 24, height = 20 }
run = { ticks = 130, census_every = ${PERIOD}, checkpoint_every = 300, log = "lives" }
kinds.browser.instinct = 1
events = [{ type = "drought", tick = 90, lasts = 200 }, { type = "add", tick = 400, kind = "browser", count = 30 }]`;

const tickOf = (row) => Number(row.split(",")[0]);

class Ordeal {
  /** The user's own files and comments. */
  files = new Map();
  comments = [];
  /** Each table's rows, as last seen. */
  rows = {};
  /** The furthest tick that a command has said is saved. */
  saved = 0;
  folders = 0;

  constructor(hollow, seed) {
    this.hollow = hollow;
    this.state = seed * 7919;
  }

  /** Park and Miller's generator. */
  below(count) {
    this.state = (this.state * 48271) % 2147483647;
    return this.state % count;
  }

  pick = (choices) => choices[this.below(choices.length)];
  has = (name) => existsSync(this.hollow.path(name));
  fresh = () => `other-${++this.folders}`;

  wholeRows(name) {
    return this.has(name) ? this.hollow.read(name).split("\n").slice(1, -1) : [];
  }

  contents() {
    return readdirSync(this.hollow.path("d"), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && !/\.(damaged|partial)$/.test(entry.name))
      .map((entry) => [entry.name, readFileSync(`${entry.parentPath}/${entry.name}`, "base64")]);
  }

  expectNothingLost() {
    for (const [name, text] of this.files) expect(this.hollow.read(name)).toBe(text);
    for (const comment of this.comments) expect(this.hollow.read("d/scenario.toml")).toContain(comment);
    for (const name of TABLES) {
      const rows = this.wholeRows(`d/${name}`);
      expect(rows.slice(0, this.rows[name]?.length ?? 0).join("\n")).toBe(this.rows[name]?.join("\n") ?? "");
      // An ending's own row gives way to those of a longer run.
      this.rows[name] = rows.filter((row) => name === "lives.csv" || tickOf(row) % PERIOD === 0);
    }
  }

  /** The folder's scenario gives its digest, and its tables from `first` on. */
  expectTrue(folder, { tick, digest }, tables = TABLES) {
    expect(JSON.parse(this.hollow.read(`${folder}/summary.json`))).toMatchObject({
      tick,
      digest,
      repeats: true,
    });
    const again = this.fresh();
    expect(this.hollow.json("run", `${folder}/scenario.toml`, `--out=${again}`)).toMatchObject({
      tick,
      digest,
    });
    expect(
      this.hollow.json("resume", `${folder}/final.hollow`, "--ticks=0", `--out=${this.fresh()}`).digest,
    ).toBe(digest);
    for (const name of tables)
      expect(this.hollow.read(`${folder}/${name}`)).toBe(this.hollow.read(`${again}/${name}`));
  }

  /** Runs `work`, which must leave the folder as it is. */
  async readOnly(work) {
    const before = this.contents();
    await work();
    expect(this.contents()).toEqual(before);
  }

  resume() {
    const [more, reached] = [
      this.pick([0, 1, 35, 100, 333]),
      Math.max(this.saved, tickOf(this.wholeRows("d/census.csv").at(-1) ?? "0")),
    ];
    const summary = this.hollow.json("resume", "d", `--ticks=${more}`);
    expect(summary.tick).toBeGreaterThanOrEqual(reached + more);
    this.saved = summary.tick;
    this.expectTrue("d", summary);
  }

  async kill() {
    const process = this.hollow.start("resume", "d", "--ticks=3000");
    const ended = once(process, "close");
    await sleep(this.below(60));
    process.kill(this.pick(["SIGKILL", "SIGKILL", "SIGINT"]));
    await ended;
  }

  damage() {
    const checkpoints = this.has("d/checkpoints") ? readdirSync(this.hollow.path("d/checkpoints")) : [];
    const name = this.pick([
      "final.hollow",
      "final.hollow",
      "summary.json",
      ...checkpoints.map((one) => `checkpoints/${one}`),
    ]);
    const path = this.hollow.path(`d/${name}`);
    if (!existsSync(path) || this.files.has(`d/${name}`)) return;
    if (this.below(2)) rmSync(path);
    else truncateSync(path, this.below(statSync(path).size + 1));
  }

  annotate() {
    const [name, comment] = [
      `d/${this.pick(["notes.partial", "census.csv.1.partial", "plot.png"])}`,
      `# Note ${this.below(1e6)}`,
    ];
    this.files.set(name, comment);
    this.hollow.write(name, comment);
    this.comments.push(comment);
    this.hollow.write("d/scenario.toml", `${this.hollow.read("d/scenario.toml")}${comment}\n`);
  }

  async edit() {
    const text = this.hollow.read("d/scenario.toml");
    const [from, to] = this.pick([
      ["light = 12", "light = 9"],
      ["seed = 1", "seed = 2"],
      ["tick = 90", "tick = 50"],
    ]);
    this.hollow.write("d/scenario.toml", text.replace(from, to));
    await this.readOnly(() =>
      expect(() => this.hollow.json("resume", "d", "--ticks=50")).toThrow(/been changed/),
    );
    this.hollow.write("d/scenario.toml", text);
  }

  branch() {
    return this.readOnly(() => {
      const folder = this.fresh();
      try {
        this.expectTrue(
          folder,
          this.hollow.json("resume", "d", "--ticks=50", "--set=climate.light=7", `--out=${folder}`),
          [],
        );
      } catch (error) {
        expect(`${error.stderr ?? error}`).toContain("holds no whole snapshot");
      }
    });
  }

  view() {
    return this.readOnly(async () => {
      const viewer = await this.hollow.view("d");
      const { last } = await viewer.status();
      expect(last).toBeGreaterThanOrEqual(this.saved);
      await viewer.seek(this.pick([last, last - (last % PERIOD), this.below(last + 1)]));
      for (let action = this.below(4); action > 0; --action) {
        const keys = this.pick([
          { type: "fire", x: 9, y: 9 },
          { type: "add", kind: "hunter" },
        ]);
        expect((await viewer.order(this.pick(["step", "event", "branch", "keep"]), keys)).status).toBe(200);
      }
      const kept = await (await viewer.order("keep")).json();
      await viewer.order("event", { type: "remove", kind: "browser", share: 0.5 });
      const { tick, digest } = await viewer.status("digest");
      viewer.process.kill("SIGKILL");
      await once(viewer.process, "close");
      const newest = readdirSync(this.hollow.path("runs"))
        .toSorted((a, b) => a.length - b.length || a.localeCompare(b))
        .at(-1);
      expect(this.hollow.json("resume", `runs/${newest}`, "--ticks=0")).toMatchObject({ tick, digest });
      this.expectTrue(`runs/${newest}`, { tick, digest }, ["census.csv", "lineages.csv"]);
      expect(kept.tick).toBeGreaterThanOrEqual(tick);
    });
  }
}

for (const seed of [1, 2, 3, 4, 5, 6]) {
  test(`a folder loses nothing and claims nothing false, under sequence ${seed}`, async ({ hollow }) => {
    hollow.write("s.toml", SCENARIO);
    const ordeal = new Ordeal(hollow, seed);
    ordeal.saved = hollow.json("run", "s.toml", "--out=d").tick;
    const actions = ["resume", "kill", "kill", "damage", "damage", "annotate", "edit", "branch", "view"];
    for (const action of [...Array.from({ length: 20 }, () => ordeal.pick(actions)), "resume"]) {
      await test.step(action, () => ordeal[action]());
      ordeal.expectNothingLost();
    }
  });
}
