// Builds this system's archive into dist/, and npm packages of every archive there.
// `--system linux-arm64` adds a system. `--npm-only` compiles nothing, for archives that were built elsewhere.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";

import { TARGETS, programOn, thisSystem } from "./locate.cjs";
import { copyPapers, metadata, pack, packForRegistry, root, run } from "./npm-package.mjs";

const COMPLETIONS = { bash: "clawscope.bash", zsh: "_clawscope", fish: "clawscope.fish", powershell: "_clawscope.ps1" };

const dist = join(root, "dist");
const prefix = `clawscope-${metadata.packages[0].version}-`;
const BUILD = ["--profile", "dist", "--locked"];

/** @param {string} system */
function targetOf(system) {
  return /** @type {Record<string, string | undefined>} */ (TARGETS)[system];
}

function canBuildStatic() {
  const target = targetOf(thisSystem);
  const hasTarget = target && fs.existsSync(run("rustc", ["--print", "target-libdir", "--target", target]).trim());
  return hasTarget && spawnSync("cargo-zigbuild", ["--version"]).status === 0;
}

/**
 * Zig brings the C compiler and the C library for each Linux target.
 * @param {string} system
 * @returns {string} The path of the binary.
 */
function compileFor(system) {
  const target = targetOf(system);
  if (!target) {
    throw new Error(`--system takes one of ${Object.keys(TARGETS).join(", ")}, and not ${system}`);
  }
  run("cargo", [system.startsWith("linux") ? "zigbuild" : "build", ...BUILD, "--target", target]);
  return join(metadata.target_directory, target, "dist", programOn(system));
}

/** @returns {string} The path of the binary. */
function compileForThisSystem() {
  if (process.platform === "linux") {
    if (canBuildStatic()) {
      return compileFor(thisSystem);
    }
    console.error("This binary will need a C library as new as this machine's. docs/architecture.md says how to build a static one.");
  }
  run("cargo", ["build", ...BUILD]);
  return join(metadata.target_directory, "dist", programOn(thisSystem));
}

/**
 * @param {string} scratch
 * @param {string} system
 * @param {string} binary
 * @param {string} own A binary that runs here, to write the man page and the completions.
 */
function buildArchive(scratch, system, binary, own) {
  const name = prefix + system;
  const folder = join(scratch, name);
  fs.mkdirSync(join(folder, "completions"), { recursive: true });
  fs.copyFileSync(binary, join(folder, programOn(system)));
  copyPapers(folder);
  fs.writeFileSync(join(folder, "clawscope.1"), run(own, ["man", "--lang", "en"]));
  for (const [shell, file] of Object.entries(COMPLETIONS)) {
    fs.writeFileSync(join(folder, "completions", file), run(own, ["completions", shell, "--lang", "en"]));
  }
  // Paths are relative, since GNU tar takes `C:` for a host.
  run("tar", ["-czf", `${name}.tar.gz`, name], scratch);
  fs.copyFileSync(`${folder}.tar.gz`, join(dist, `${name}.tar.gz`));
}

/** @param {string} scratch */
function buildNpmPackages(scratch) {
  const archives = fs.readdirSync(dist).filter((file) => file.startsWith(prefix) && file.endsWith(".tar.gz"));
  if (archives.length === 0) {
    throw new Error(`${dist} holds no ${prefix}*.tar.gz`);
  }
  const binaries = new Map();
  let manPage = "";
  for (const archive of archives) {
    const name = basename(archive, ".tar.gz");
    const system = name.slice(prefix.length);
    fs.copyFileSync(join(dist, archive), join(scratch, archive));
    run("tar", ["-xzf", archive], scratch);
    binaries.set(system, join(scratch, name, programOn(system)));
    manPage = fs.readFileSync(join(scratch, name, "clawscope.1"), "utf8");
  }
  const tarball = pack(join(scratch, "npm"), binaries, manPage);
  fs.copyFileSync(tarball, join(dist, basename(tarball)));
  fs.rmSync(join(dist, "registry"), { recursive: true, force: true });
  for (const part of packForRegistry(join(scratch, "registry"), binaries, manPage)) {
    fs.cpSync(part, join(dist, "registry", basename(part)));
  }
}

const { values: flags } = parseArgs({ options: { "npm-only": { type: "boolean" }, system: { type: "string", multiple: true, default: [] } } });
const scratch = fs.mkdtempSync(join(tmpdir(), "clawscope-dist-"));
try {
  fs.mkdirSync(dist, { recursive: true });
  if (!flags["npm-only"]) {
    const own = flags.system.includes(thisSystem) ? compileFor(thisSystem) : compileForThisSystem();
    for (const system of new Set([thisSystem, ...flags.system])) {
      buildArchive(scratch, system, system === thisSystem ? own : compileFor(system), own);
    }
  }
  buildNpmPackages(scratch);
} finally {
  fs.rmSync(scratch, { recursive: true });
}
console.log(fs.readdirSync(dist, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith("gz")).map((file) => join(dist, file)).join("\n"));
