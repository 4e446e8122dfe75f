// The npm packages. The main one is both the command and the OpenClaw plugin.
import { execFileSync, execSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { TARGETS, programOn } from "./locate.cjs";

/** The manual links to these. */
const TABLES = fs.readdirSync(new URL("../assets", import.meta.url)).filter((name) => name.endsWith(".toml") || name === "sizes");
const PAPERS = ["README.md", "README.ko.md", "CHANGELOG.md", "LICENSE", "docs", "assets/screenshots/inspector.svg", ...TABLES.map((name) => `assets/${name}`)];
const SCRIPTS = ["clawscope.js", "locate.cjs", "start.cjs", "plugin.mjs", "plugin", "openclaw.plugin.json"];
/** The oldest release that installs the plugin, and the one that its tests run on. ClawHub requires both. */
const RELEASES = { compat: { pluginApi: ">=2026.6.9" }, build: { openclawVersion: "2026.9.6" } };

export const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * @param {string} program
 * @param {string[]} words
 */
export const run = (program, words, cwd = root) =>
  execFileSync(program, words, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

export const metadata = JSON.parse(run("cargo", ["metadata", "--no-deps", "--format-version", "1"]));
const { name, version, description, license, keywords } = metadata.packages[0];

/** @param {string} folder */
export function copyPapers(folder) {
  for (const paper of PAPERS) {
    fs.cpSync(join(root, paper), join(folder, paper), { recursive: true });
  }
}

/**
 * @param {string} folder
 * @param {object} manifest
 */
function tarballOf(folder, manifest) {
  fs.writeFileSync(join(folder, "package.json"), JSON.stringify({ name, version, description, license, ...manifest }, null, 2));
  // Through a shell, since on Windows npm is a .cmd file.
  return join(folder, execSync("npm pack --silent", { cwd: folder, encoding: "utf8" }).trim());
}

/**
 * @param {string} folder
 * @param {string} manPage
 * @param {string[]} packages Those that hold the binaries, if this one does not.
 */
function packMain(folder, manPage, packages) {
  for (const script of SCRIPTS) {
    fs.cpSync(join(root, "packaging", script), join(folder, script), { recursive: true });
  }
  copyPapers(folder);
  fs.writeFileSync(join(folder, "clawscope.1"), manPage);
  return tarballOf(folder, {
    keywords,
    bin: { [name]: "clawscope.js" },
    man: "clawscope.1",
    engines: { node: ">=18" },
    optionalDependencies: Object.fromEntries(packages.map((one) => [one, version])),
    openclaw: { extensions: ["./plugin.mjs"], ...RELEASES, install: { requiredPlatformPackages: packages } },
  });
}

/**
 * One package that holds its binaries, for an install from a file.
 * @param {string} folder An empty one to build in.
 * @param {Map<string, string>} binaries The path of each system's.
 * @param {string} manPage
 * @returns {string} The path of the tarball.
 */
export function pack(folder, binaries, manPage) {
  for (const [system, binary] of binaries) {
    fs.cpSync(binary, join(folder, "binaries", system, programOn(system)));
  }
  return packMain(folder, manPage, []);
}

/**
 * A package for each system, and then a small main one that has them as optional dependencies. That is the order to publish in.
 * @param {string} folder An empty one to build in.
 * @param {Map<string, string>} binaries The path of each system's.
 * @param {string} manPage
 * @returns {string[]} The paths of the tarballs.
 */
export function packForRegistry(folder, binaries, manPage) {
  const systems = [...binaries].filter(([system]) => system in TARGETS);
  const tarballs = systems.map(([system, binary]) => {
    const [os, cpu] = system.split("-");
    fs.cpSync(binary, join(folder, system, programOn(system)));
    fs.cpSync(join(root, "LICENSE"), join(folder, system, "LICENSE"));
    const about = `The binary of ${name} for ${system}. Install ${name}, which picks the right one`;
    return tarballOf(join(folder, system), { name: `${name}-${system}`, description: about, os: [os], cpu: [cpu], preferUnplugged: true });
  });
  const packages = systems.map(([system]) => `${name}-${system}`);
  return [...tarballs, packMain(join(folder, "main"), manPage, packages)];
}
