// `node scripts/checks.js lint` runs Biome, and `types` runs tsc, on all but what unchecked.txt exempts.
// `lint --write` first has Biome mend what it can, which leaves the exempt files alone.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

const LIST = "unchecked.txt";
const program = (name) => fileURLToPath(import.meta.resolve(`../node_modules/${name}`));
const BIOME = [program("@biomejs/biome/bin/biome"), "check", "--error-on-warnings", "--max-diagnostics=none"];
const CHECKS = {
  lint: { command: [...BIOME, "--reporter=github"], finding: /^::\w+ title=.*?,file=(.+?),line=.*/gm },
  types: {
    command: [program("typescript/bin/tsc"), "--pretty", "false"],
    finding: /^(.+?)\(\d+,\d+\): .*(\n .*)*/gm,
  },
};

const [check, option] = process.argv.slice(2);
const run = (name, words) => spawnSync(name, words, { encoding: "utf8", timeout: 120_000, maxBuffer: 2 ** 26 });
const exemptIn = (list) => [...list.matchAll(new RegExp(`^${check} (.+)`, "gm"))].map(([, file]) => file);
const exempt = exemptIn(readFileSync(LIST, "utf8"));

function findings() {
  const { status, stdout, stderr, error } = run(process.execPath, CHECKS[check].command);
  const found = [...(stdout ?? "").matchAll(CHECKS[check].finding)];
  if (error || (status !== 0 && found.length === 0)) throw error ?? new Error(stdout + stderr);
  return found.map(([text, file]) => ({ text, file: relative(".", file).replaceAll(sep, "/") }));
}

function committedLists() {
  const { status, stdout } = run("git", ["log", "--format=%H", "--", LIST]);
  if (status !== 0) console.log(`Without git's history, it is not checked that ${LIST} only shrinks.`);
  return (stdout?.match(/\w+/g) ?? []).map((commit) => exemptIn(run("git", ["show", `${commit}:./${LIST}`]).stdout));
}

const isHeld = ({ file }) => !exempt.includes(file);

if (option === "--write") {
  const files = new Set(findings().flatMap((finding) => (isHeld(finding) ? [finding.file] : [])));
  if (files.size) run(process.execPath, [...BIOME, "--write", ...files]);
}

const found = findings();
const earlier = committedLists();
const complaints = [
  ...found.filter(isHeld).map(({ text }) => text),
  ...exempt
    .filter((file) => !found.some((finding) => finding.file === file))
    .map((file) => `${file} passes or is gone. Take "${check} ${file}" out of ${LIST}.`),
  ...exempt
    .filter((file) => earlier.some((list) => !list.includes(file)))
    .map((file) => `${LIST} may only shrink, but has gained "${check} ${file}".`),
];
for (const complaint of complaints) console.log(complaint);
process.exitCode = complaints.length ? 1 : 0;
