// Bundles the pages into pages.inc in the working folder, which holds node_modules.

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, resolve } from "node:path";

const { buildSync } = createRequire(resolve("package.json"))("esbuild");
const source = (path) => resolve(import.meta.dirname, "src", path);
const served = ["viewer", "lessons"];

const notice = ["uplot", "d3-dsv"]
  .map((name) => `/*! Includes ${name}. ${readFileSync(`node_modules/${name}/LICENSE`, "utf8")} */`)
  .join("\n");
const { outputFiles } = buildSync({
  entryPoints: [...served, "report"].map((page) => ({ in: source(`${page}/main.ts`), out: page })),
  nodePaths: [resolve("node_modules")],
  banner: { js: notice },
  bundle: true,
  minify: true,
  target: "es2022",
  outdir: ".",
  write: false,
});
const files = [
  ...outputFiles.map((file) => [basename(file.path), file.text]),
  ...served.map((page) => [`${page}.html`, readFileSync(source(`${page}/index.html`), "utf8")]),
];
writeFileSync("pages.inc", files.map(([name, text]) => `{"${name}", R"page(${text})page"sv},\n`).join(""));
