// Runs tsc, and fails on errors outside the scripts that biome.json exempts.
// tsc cannot do that alone: it checks every imported file, even an excluded one.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/** @type {string[]} */
const patterns = JSON.parse(readFileSync("biome.json", "utf8")).files.includes;
const exempt = patterns.filter((pattern) => pattern.startsWith("!")).map((pattern) => pattern.slice(1));

const tsc = spawnSync("tsc --checkJs --pretty false", { shell: true, encoding: "utf8", maxBuffer: Infinity });
// An error starts with its file's path, and may go on in indented lines.
const errors = tsc.stdout.split(/\n(?! )/).filter((error) => error.trim());
const problems = [
  ...errors.filter((error) => !exempt.some((path) => error.startsWith(`${path}(`))),
  ...exempt.filter((path) => !existsSync(path)).map((path) => `biome.json exempts ${path}, which is gone.`),
];
if (tsc.stderr || (tsc.status !== 0 && errors.length === 0)) problems.push(`tsc failed. ${tsc.stderr}`);
for (const problem of problems) console.error(problem);
process.exitCode = problems.length ? 1 : 0;
