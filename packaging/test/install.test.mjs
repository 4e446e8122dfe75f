// Installing by name from a registry, and `openclaw clawscope`, under Node and under Bun. docs/architecture.md says how to run it.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { TARGETS, thisSystem } from "../locate.cjs";
import { metadata, packForRegistry, root } from "../npm-package.mjs";
import { Gateway } from "./gateway.mjs";
import { Registry } from "./registry.mjs";

const BUN = join(root, "packaging/node_modules/.bin/bun");
const ONLY_THIS_SYSTEM = ["clawscope", `clawscope-${thisSystem}`];
const gateway = new Gateway();
const registry = new Registry();
const inHome = (/** @type {string} */ path) => join(gateway.home, path);

/**
 * @param {string[]} line
 * @param {Record<string, string>} variables
 * @returns {Promise<{code: unknown, stdout: string, stderr: string}>}
 */
const run = ([program, ...words], variables = {}) =>
  new Promise((resolve) => {
    const options = { cwd: gateway.home, env: { ...gateway.environment, ...variables } };
    execFile(program, words, options, (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }));
  });

/** PATH has only Node and OpenClaw. */
const openclaw = (/** @type {string[]} */ ...words) => run(["openclaw", ...words], { PATH: inHome("bare") });

/**
 * Returns the packages that it fetched.
 * @param {string} name
 * @param {string[]} line
 */
async function install(name, ...line) {
  const { code, stdout, stderr } = await run(line, { XDG_CACHE_HOME: inHome(name), npm_config_cache: inHome(`${name}/npm`) });
  assert.equal(code, 0, stdout + stderr);
  return [...new Set(registry.fetched.splice(0))].sort();
}

before(async () => {
  await gateway.setUp();
  const day = (/** @type {number} */ number) => `## 2026-03-${number + 10}\n${`Row ${number} of the garden was watered.\n`.repeat(40)}`;
  const days = Array.from({ length: 20 }, (_, number) => day(number));
  gateway.write("MEMORY.md", [...days.slice(0, 14), "## Keys\nThe spare key is under the blue pot.\n", ...days.slice(14)].join(""));
  fs.writeFileSync(inHome("other"), "This stands for another system's binary.");
  const built = join(metadata.target_directory, "debug/clawscope");
  const binaries = new Map(Object.keys(TARGETS).map((system) => [system, system === thisSystem ? built : inHome("other")]));
  await registry.serve(packForRegistry(inHome("packages"), binaries, ""));
  fs.writeFileSync(inHome(".npmrc"), `registry=${registry.address}\nupdate-notifier=false\n`);
  fs.mkdirSync(inHome("bare"));
  fs.symlinkSync(process.execPath, inHome("bare/node"));
  fs.symlinkSync(gateway.launcher, inHome("bare/openclaw"));
});

after(() => {
  registry.server.close().closeAllConnections();
  return gateway.tearDown();
});

test("npm install -g fetches only this system's binary, which Node and Bun both start", async () => {
  assert.deepEqual(await install("global", "npm", "install", "-g", "--prefix", inHome("global"), "clawscope"), ONLY_THIS_SYSTEM);
  for (const runtime of [process.execPath, BUN]) {
    const { code, stdout } = await run([runtime, inHome("global/bin/clawscope"), "check"]);
    assert.equal(code, 1);
    assert.match(stdout, /error\[file-cut\].*[^w] `?clawscope fit/s);
  }
});

test("without its optional package, the command says what to install", async () => {
  await install("lean", "npm", "install", "--omit=optional", "--prefix", inHome("lean"), "clawscope");
  const { code, stderr } = await run([inHome("lean/node_modules/.bin/clawscope")]);
  assert.equal(code, 2);
  assert.match(stderr, new RegExp(`^clawscope: .*no binary for ${thisSystem}.*npm adds clawscope-${thisSystem}@`));
});

test("openclaw plugins install fetches only this system's binary, and the chat command answers", async () => {
  const line = [process.execPath, gateway.launcher, "plugins", "install", "clawscope", "--force", "--accept-capabilities"];
  assert.deepEqual(await install("plugin", ...line), ONLY_THIS_SYSTEM);
  await gateway.start();
  assert.match((await gateway.say("/clawscope blue pot")).reply, /^No, the model does not see/);
  await gateway.stop();
});

test("openclaw clawscope passes on arguments, output and exit codes", async () => {
  const { release, doubts } = JSON.parse((await openclaw("clawscope", "json")).stdout);
  assert.equal(release.name, "2026.9.6");
  assert.ok(!doubts.some((/** @type {any} */ { code }) => code === "no-package" || code === "plugins"), JSON.stringify(doubts));
  assert.equal(JSON.parse((await openclaw("clawscope", "can", "--json", "--", "ls", "--help")).stdout).segments[0].text, "ls --help");
  assert.match((await openclaw("clawscope", "fit", "--help")).stdout, /Usage: openclaw clawscope fit/);
  assert.match((await openclaw("clawscope", "--help")).stdout, /openclaw clawscope fit --apply/);
  assert.equal((await openclaw("clawscope", "--version")).stdout, `clawscope ${metadata.packages[0].version}\n`);
  assert.equal((await openclaw("clawscope", "check", "--nonsense")).code, 2);
});

test("the plugin and its subcommand run under Bun", async () => {
  gateway.runtime = BUN;
  assert.match((await run([BUN, gateway.launcher, "clawscope", "explain", "blue pot"], { PATH: "" })).stdout, /^No, the model/);
  await gateway.start();
  assert.match((await gateway.say("/clawscope blue pot")).reply, /^No, the model does not see/);
  await gateway.stop();
});

test("the advice of openclaw clawscope check ends the cut, with nothing else on PATH", async () => {
  const { code, stdout } = await openclaw("clawscope", "check");
  assert.equal(code, 1);
  const advised = stdout.match(/openclaw (clawscope fit[^`\n]*--apply)/);
  assert.ok(advised, stdout);
  assert.equal((await openclaw(...advised[1].split(" "))).code, 0);
  assert.match((await openclaw("clawscope", "explain", "blue pot")).stdout, /^Yes, the model sees/);
});
