// Bundles the pages into pages.inc in the working folder, which holds node_modules.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, resolve } from "node:path";

const { buildSync } = createRequire(resolve("package.json"))("esbuild");
const source = (path) => resolve(import.meta.dirname, "src", path);
const served = ["viewer", "lessons"];

const { outputFiles, metafile } = buildSync({
  entryPoints: [...served, "report"].map((page) => ({ in: source(`${page}/main.ts`), out: page })),
  nodePaths: [resolve("node_modules")],
  bundle: true,
  minify: true,
  target: "es2022",
  outdir: ".",
  write: false,
  metafile: true,
});

/** The licence of each package that has code in a file. */
function notices(name) {
  const folders = Object.entries(metafile.outputs[name].inputs)
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .map(([path]) => path.match(/^(.*node_modules\/((?:@[^/]+\/)?[^/]+))\//))
    .filter(Boolean);
  return [...new Map(folders.map(([, folder, name]) => [name, folder]))]
    .map(([name, folder]) => {
      const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
      return `/*! Includes ${name}. ${readFileSync(`${folder}/${licence}`, "utf8")} */\n`;
    })
    .join("");
}

const files = [
  ...outputFiles.map(({ path, text }) => [basename(path), notices(basename(path)) + text]),
  ...served.map((page) => [`${page}.html`, readFileSync(source(`${page}/index.html`), "utf8")]),
];
writeFileSync("pages.inc", files.map(([name, text]) => `{"${name}", R"page(${text})page"sv},\n`).join(""));
