#!/usr/bin/env node
// The npm package's command: it starts the binary for this system.
const { spawn } = require("node:child_process");
const { existsSync, readdirSync } = require("node:fs");
const { constants } = require("node:os");
const { join } = require("node:path");

const COULD_NOT_RUN = 2;
const isWindows = process.platform === "win32";
const system = `${process.platform}-${process.arch}`;
const binaries = join(__dirname, "binaries");
const binary = join(binaries, system, isWindows ? "clawscope.exe" : "clawscope");
const words = process.argv.slice(2);

/** @param {string} message */
function fail(message) {
  console.error(`clawscope: ${message}`);
  process.exit(COULD_NOT_RUN);
}

if (!existsSync(binary)) {
  fail(`this package has no binary for ${system}, only for ${readdirSync(binaries).join(", ")}`);
}

const child = spawn(binary, words, { stdio: "inherit" });
for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
  process.on(signal, () => child.kill(signal));
}
child.on("error", (error) => fail(`cannot start ${binary}: ${error.message}`));
child.on("exit", (code, signal) => {
  process.exitCode = signal ? 128 + constants.signals[signal] : (code ?? COULD_NOT_RUN);
  // A shell stops its script only if the command died of the signal itself.
  if (signal) {
    process.removeAllListeners(signal);
    process.kill(process.pid, signal);
  }
});
