// Runs the binary in the foreground, for `clawscope` and for `openclaw clawscope`.
const { spawn } = require("node:child_process");
const { once } = require("node:events");
const { constants } = require("node:os");

const { locate } = require("./locate.cjs");

const COULD_NOT_RUN = 2;
const SIGNALS = /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]);

/**
 * Gives this process the binary's exit code.
 * @param {string} root The folder of the main package.
 * @param {string[]} words
 */
async function start(root, words, env = process.env) {
  try {
    const child = spawn(locate(root), words, { stdio: "inherit", env });
    for (const signal of SIGNALS) {
      process.on(signal, () => child.kill(signal));
    }
    const [code, signal] = /** @type {[number, NodeJS.Signals | null]} */ (await once(child, "exit"));
    process.exitCode = signal ? 128 + constants.signals[signal] : code;
    // A shell stops its script only if the command died of the signal itself.
    if (signal) {
      process.removeAllListeners(signal);
      process.kill(process.pid, signal);
    }
  } catch (error) {
    console.error(/** @type {Error} */ (error).message.replace(/^(clawscope: )?/, "clawscope: "));
    process.exitCode = COULD_NOT_RUN;
  }
}

module.exports = { start };
