/**
 * Bundles each page's script and styles into static/built, which is committed, so that running
 * the app needs no Node.js. With --check, it fails if those files are out of date.
 */

import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { OLDEST } from "./oldest-browsers.js";

const BUILT = "static/built";

const { outputFiles, warnings } = await build({
  entryPoints: ["static/js/pages/*.js", "static/css/pages/*.css"],
  entryNames: "[name]",
  outdir: BUILT,
  target: Object.entries(OLDEST).map(([browser, version]) => browser + version),
  format: "esm",
  charset: "utf8",
  bundle: true,
  minify: true,
  write: false,
});
const wanted = new Map(outputFiles.map(({ path, text }) => [basename(path), text]));

if (process.argv.includes("--check")) {
  const found = new Map(
    readdirSync(BUILT).map((name) => [name, readFileSync(`${BUILT}/${name}`, "utf8")]),
  );
  const names = new Set([...wanted.keys(), ...found.keys()]);
  const stale = [...names].filter((name) => wanted.get(name) !== found.get(name));
  if (stale.length) console.error(`Out of date in ${BUILT}: ${stale.join(", ")}. Run make build.`);
  process.exitCode = stale.length || warnings.length ? 1 : 0;
} else {
  rmSync(BUILT, { recursive: true, force: true });
  mkdirSync(BUILT);
  for (const [name, text] of wanted) writeFileSync(`${BUILT}/${name}`, text);
}
