// The npm package, which is both the command and the OpenClaw plugin.
import { execFileSync, execSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const PAPERS = ["README.md", "README.ko.md", "LICENSE", "docs", "assets/screenshots/inspector.svg"];
const SCRIPTS = ["clawscope.js", "plugin.mjs", "plugin", "openclaw.plugin.json"];

export const root = fileURLToPath(new URL("..", import.meta.url));
export const thisSystem = `${process.platform}-${process.arch}`;

/**
 * @param {string} program
 * @param {string[]} words
 */
export const run = (program, words, cwd = root) =>
  execFileSync(program, words, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

export const metadata = JSON.parse(run("cargo", ["metadata", "--no-deps", "--format-version", "1"]));

/** @param {string} system */
export const programOn = (system) => (system.startsWith("win32") ? "clawscope.exe" : "clawscope");

/** @param {string} folder */
export function copyPapers(folder) {
  for (const paper of PAPERS) {
    fs.cpSync(join(root, paper), join(folder, paper), { recursive: true });
  }
}

/**
 * @param {string} folder An empty one to build in.
 * @param {Map<string, string>} binaries The path of each system's.
 * @param {string} manPage
 * @returns {string} The path of the tarball.
 */
export function pack(folder, binaries, manPage) {
  for (const [system, binary] of binaries) {
    fs.cpSync(binary, join(folder, "binaries", system, programOn(system)));
  }
  for (const script of SCRIPTS) {
    fs.cpSync(join(root, "packaging", script), join(folder, script), { recursive: true });
  }
  copyPapers(folder);
  fs.writeFileSync(join(folder, "clawscope.1"), manPage);
  const { name, version, description, license, keywords } = metadata.packages[0];
  const manifest = {
    ...{ name, version, description, license, keywords },
    bin: "clawscope.js",
    man: "clawscope.1",
    engines: { node: ">=18" },
    openclaw: { extensions: ["./plugin.mjs"] },
  };
  fs.writeFileSync(join(folder, "package.json"), JSON.stringify(manifest, null, 2));
  // Through a shell, since on Windows npm is a .cmd file.
  return join(folder, execSync("npm pack --silent", { cwd: folder, encoding: "utf8" }).trim());
}
