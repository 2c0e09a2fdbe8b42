/**
 * Bundles each page's script and styles into static/built, which is committed, so that running
 * the app needs no Node.js. With --check, it fails if those files are out of date.
 */

import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { OLDEST } from "./oldest-browsers.js";

const BUILT = "static/built";

/** @type {(call: string, literals: number) => RegExp} */
const callOf = (call, literals) =>
  new RegExp(String.raw`\b${call}\((${Array(literals).fill(String.raw`\s*"[^"\n]*"`)})`, "g");

/**
 * Wraps each message in a name that minifying leaves alone, for views/scripts.py to fill in.
 * @type {import("esbuild").Plugin}
 */
const flagMessages = {
  name: "flag-messages",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8")
        .replace(callOf("say", 1), "say(SAID($1)")
        .replace(callOf("sayCount", 2), "sayCount(...SAID_COUNT($1)")
        .replace(callOf("sayAs", 2), "sayAs(0, SAID_AS($1)")
        .replace(callOf("sayAs", 1), "sayAs(RECALLED($1)"),
    })),
};

const { outputFiles, warnings } = await build({
  entryPoints: ["static/js/pages/*.js", "static/css/pages/*.css"],
  entryNames: "[name]",
  outdir: BUILT,
  target: Object.entries(OLDEST).map(([browser, version]) => browser + version),
  format: "esm",
  charset: "utf8",
  plugins: [flagMessages],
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
