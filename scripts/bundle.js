/**
 * Has esbuild write static/bundle/ from the scripts and style sheets that the templates name,
 * and the service worker.
 *
 * --check  Writes nothing, and fails if the folder is stale.
 * --debug  Adds source maps. Do not commit that.
 */

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join, relative, resolve } from "node:path";
import { parseArgs } from "node:util";
import { build } from "esbuild";

const OUTPUT = "static/bundle";
/** @satisfies {import("esbuild").BuildOptions} */
const FOR_BROWSERS = {
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["chrome111", "firefox125", "safari16"],
  write: false,
};

/** @param {string} folder */
function filesIn(folder) {
  return (existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [])
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
}

/** The names in each call of a template function. @param {"scripts" | "styles"} name */
function callsOf(name) {
  const templates = filesIn("templates").map((file) => readFileSync(file, "utf8"));
  const calls = templates.join("").match(new RegExp(`(?<=\\b${name}\\()[^)]*`, "g")) ?? [];
  return [...new Set(calls)].sort().map((names) => JSON.parse(`[${names}]`).join(" "));
}

/**
 * Makes one sheet of those that a template names together.
 * @type {import("esbuild").Plugin}
 */
const sheetLists = {
  name: "sheet lists",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^styles:/ }, ({ path }) => ({
      namespace: "styles",
      path: path.replace("styles:", ""),
    }));
    onLoad({ filter: /./, namespace: "styles" }, ({ path }) => ({
      contents: path.replace(/\S+/g, '@import "./$&.css";'),
      loader: "css",
      resolveDir: "static/css",
    }));
  },
};

/**
 * esbuild makes a file for each set of scripts that share a module. Each of these groups imports
 * one module more than it names, so that they share one file instead of a dozen small ones.
 * @type {[RegExp, string][]}
 */
const SHARED = [
  [/^(pages|session|card|deals|device|push|tournaments|site)\b/, "common.js"],
  [/^pages.((puzzle|review|position).main|table.mount)/, "board/common.js"],
  // These are only ever loaded into the page of play.
  [/^pages.table.(\w+.main|practice|large-table|online.tournament)/, "pages/table/mount.js"],
  [/^pages.tournaments.screen/, "pages/table/mount.js"],
];

/** @type {import("esbuild").Plugin} */
const sharedImports = {
  name: "shared imports",
  setup({ onLoad }) {
    onLoad({ filter: /static.js./ }, ({ path }) => {
      const shared = SHARED.filter(([group]) => group.test(relative("static/js", path)));
      const imports = shared.map(([, name]) => JSON.stringify(resolve("static/js", name)));
      return { contents: imports.map((file) => `import ${file};`).join("") + readFileSync(path) };
    });
  },
};

/**
 * A file, and all that it imports before it runs.
 * @param {import("esbuild").Metafile["outputs"]} outputs
 * @param {string} file
 */
function withImports(outputs, file) {
  const found = new Set([file]);
  for (const each of found)
    for (const { kind, path } of outputs[each].imports)
      if (kind === "import-statement") found.add(path);
  return [...found];
}

/**
 * A name from what the file holds, in place of esbuild's hash. The server's path for static files
 * busts caches, and a hash would rename every file that imports a changed one.
 * @param {string} file
 * @param {import("esbuild").Metafile["outputs"][string]} output
 */
function plainName(file, { entryPoint, inputs }) {
  const sheets = entryPoint?.match(/^styles:(.*)/)?.[1].split(" ");
  const source =
    sheets?.map((sheet) => basename(sheet)).join("_") ??
    entryPoint ??
    Object.keys(inputs).sort()[0];
  const words = source.replace(/^static\/js\/|^node_modules\/|\.js$/g, "").replaceAll("/", "-");
  return words + (entryPoint ? "" : "-shared") + extname(file);
}

/** The text of each file of the folder, by its path. @param {boolean} sourcemap */
async function bundle(sourcemap) {
  const { outputFiles, metafile } = await build({
    entryPoints: [
      ...callsOf("scripts").map((name) => `static/js/${name}.js`),
      ...callsOf("styles").map((names) => `styles:${names}`),
    ],
    plugins: [sheetLists, sharedImports],
    // Outputs lie two folders under static/, so `../../icons/` means what it does in a source.
    outdir: OUTPUT,
    entryNames: "[ext]/[name]-[hash]",
    chunkNames: "[ext]/[name]-[hash]",
    ...FOR_BROWSERS,
    splitting: true,
    format: "esm",
    external: ["*.woff2", "*.svg"],
    sourcemap,
    metafile: true,
  });
  const manifest = Object.entries(metafile.outputs)
    .filter(([, { entryPoint }]) => entryPoint)
    .map(([file, { entryPoint }]) => [
      entryPoint,
      withImports(metafile.outputs, file).map((each) => relative("static", each)),
    ]);
  const names = new Map(
    Object.entries(metafile.outputs)
      .filter(([file]) => !file.endsWith(".map"))
      .map(([file, output]) => [basename(file), plainName(file, output)]),
  );
  if (new Set(names.values()).size < names.size) throw new Error("Two outputs have one name.");
  const rename = (/** @type {string} */ text) =>
    text.replace(/[\w-]+-[A-Z0-9]{8}\.(js|css)/g, (hashed) => names.get(hashed) ?? hashed);
  return new Map(
    outputFiles.map(({ path, text }) => [rename(relative(".", path)), rename(text)]),
  ).set(
    `${OUTPUT}/manifest.json`,
    `${rename(JSON.stringify(Object.fromEntries(manifest), null, 1))}\n`,
  );
}

/** One plain script, since not every browser runs a module as a service worker. */
async function serviceWorker() {
  const { outputFiles } = await build({
    ...FOR_BROWSERS,
    entryPoints: ["static/js/worker/main.js"],
  });
  return outputFiles[0].text;
}

const { values: flags } = parseArgs({
  options: { check: { type: "boolean" }, debug: { type: "boolean", default: false } },
});
const files = await bundle(flags.debug);
files.set(`${OUTPUT}/service-worker.js`, await serviceWorker());
if (flags.check) {
  const present = filesIn(OUTPUT);
  const isCurrent = (/** @type {string} */ file) => readFileSync(file, "utf8") === files.get(file);
  if (present.length !== files.size || !present.every(isCurrent)) {
    console.error(`${OUTPUT}/ is stale. Run \`npm run bundle\`, and commit what it writes.`);
    process.exitCode = 1;
  }
} else {
  rmSync(OUTPUT, { recursive: true, force: true });
  for (const [file, text] of files) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
}
