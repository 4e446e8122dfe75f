// Where this system's binary is: in this package, or in the one that npm installed for the system.
const { existsSync, readFileSync } = require("node:fs");
const { createRequire } = require("node:module");
const { dirname, join } = require("node:path");

/** The systems that have a package of their own, each with the target that Rust builds for it. */
const TARGETS = {
  "linux-x64": "x86_64-unknown-linux-musl",
  "linux-arm64": "aarch64-unknown-linux-musl",
  "darwin-arm64": "aarch64-apple-darwin",
  "win32-x64": "x86_64-pc-windows-msvc",
};
const thisSystem = `${process.platform}-${process.arch}`;

/** @param {string} system */
const programOn = (system) => (system.startsWith("win32") ? "clawscope.exe" : "clawscope");

/** With no binary to put it into words, this one message is written here. */
class NoBinary extends Error {}

/**
 * Throws `NoBinary` if there is none.
 * @param {string} root The folder of the main package.
 */
function locate(root) {
  const own = join(root, "binaries", thisSystem, programOn(thisSystem));
  if (existsSync(own)) {
    return own;
  }
  const manifest = join(root, "package.json");
  const name = `clawscope-${thisSystem}`;
  try {
    return join(dirname(createRequire(manifest).resolve(`${name}/package.json`)), programOn(thisSystem));
  } catch {
    const version = JSON.parse(readFileSync(manifest, "utf8")).optionalDependencies?.[name];
    const remedy = version
      ? `Install clawscope again on this machine, with optional dependencies allowed, so that npm adds ${name}@${version}.`
      : "Install a package that was built for it: run `node packaging/build.mjs` in a checkout of clawscope on such a system.";
    throw new NoBinary(`clawscope: this package has no binary for ${thisSystem}, so it can do nothing. ${remedy}`);
  }
}

module.exports = { NoBinary, TARGETS, locate, programOn, thisSystem };
