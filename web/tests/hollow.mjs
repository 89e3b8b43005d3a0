// The built program, in a folder of its own.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const PROGRAM = process.env.HOLLOW ?? fileURLToPath(new URL("../../build/release/hollow", import.meta.url));
export const BROWSER = { executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" };

export class Hollow {
  folder = mkdtempSync(join(tmpdir(), "hollow-"));
  viewers = [];

  path = (name) => join(this.folder, name);
  read = (name) => readFileSync(this.path(name), "utf8");
  write = (name, text) => writeFileSync(this.path(name), text);
  json = (...words) =>
    JSON.parse(execFileSync(PROGRAM, [...words, "--json"], { cwd: this.folder, stdio: "pipe" }));

  start = (...words) => spawn(PROGRAM, words, { cwd: this.folder });

  async view(...words) {
    const process = this.start("view", "--no-open", ...words);
    const ended = once(process, "close");
    const viewer = {
      process,
      said: "",
      /** The server's own word on where it stands. */
      status: async (keys = "") => JSON.parse(await (await fetch(`${viewer.url}api/frame?${keys}`)).text()),
      order: (path, keys = {}) =>
        fetch(`${viewer.url}api/${path}`, {
          method: "POST",
          headers: { "Content-Type": "application/json" },
          body: JSON.stringify(keys),
        }),
      /** Returns once it has arrived. */
      seek: async (tick) => {
        await viewer.order("seek", { tick });
        while ((await viewer.status()).target !== null);
      },
      quit: async () => process.kill("SIGINT") && (await ended)[0],
    };
    this.viewers.push(viewer);
    process.stderr.on("data", (text) => {
      viewer.said += text;
    });
    const [text] = await Promise.race([once(process.stdout, "data"), ended]);
    viewer.url = `${text}`.match(/http\S+/)?.[0];
    if (!viewer.url) throw new Error(`status ${text}: ${viewer.said}`);
    return viewer;
  }

  close() {
    for (const { process } of this.viewers) process.kill("SIGKILL");
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
