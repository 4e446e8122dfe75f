// Asking the binary, and only when a file has changed.
import { execFile } from "node:child_process";
import { statSync } from "node:fs";

import { locate } from "../locate.cjs";
import { PAUSE, SECOND, agentOf, shared } from "./state.mjs";

export const TIMEOUT = 30 * SECOND;
const TIMEOUT_IN_A_TURN = 3 * SECOND;

/** The binary learns its release from the launcher, and that its user types `openclaw clawscope`. */
export const environment = () => ({ ...process.env, CLAWSCOPE_OPENCLAW_LAUNCHER: process.argv[1] });

/** @param {string[]} paths */
export function stampOf(paths) {
  const stamp = (/** @type {string} */ path) => {
    try {
      const file = statSync(path, { throwIfNoEntry: false });
      return file && [file.ino, file.size, file.ctimeMs];
    } catch (error) {
      return String(error);
    }
  };
  return JSON.stringify(paths.map(stamp));
}

export class Binary {
  /** @param {import("./state.mjs").Api} api */
  constructor(api) {
    this.api = api;
  }

  /** @param {unknown} error */
  logOnce(error) {
    const text = `clawscope: ${String(error instanceof Error ? error.message : error).replace(/^clawscope: /, "")}`;
    if (!shared.logged.has(text)) {
      shared.logged.add(text);
      this.api.logger.warn(text);
    }
  }

  /**
   * @param {string} id
   * @param {object} question
   * @returns {Promise<import("./state.mjs").Answer>}
   */
  async ask(id, question, timeout = TIMEOUT) {
    const language = this.api.pluginConfig?.language;
    const words = ["plugin", ...(language ? ["--lang", language] : [])];
    const path = locate(this.api.rootDir);
    const options = { env: environment(), timeout, killSignal: /** @type {const} */ ("SIGKILL"), maxBuffer: 64 << 20, windowsHide: true };
    const printed = await new Promise((resolve, reject) => {
      const child = execFile(path, words, options, (error, stdout, stderr) => {
        const cause = error?.killed ? `timeout ${timeout} ms` : (error?.signal ?? error?.code);
        return error ? reject(new Error(stderr.trim() || `${path}: ${cause}`)) : resolve(stdout);
      });
      // The callback has the cause, if the child has gone.
      child.stdin?.on("error", () => {});
      child.stdin?.end(JSON.stringify({ agent: id || null, ...question }));
    });
    const answer = JSON.parse(printed);
    if (answer.warning) {
      this.logOnce(answer.warning);
    }
    return answer;
  }

  /**
   * Gives nothing if the binary fails, or has just failed. The stamp is empty if a file changed while it ran.
   * @param {string} id
   * @param {object} question
   * @returns {Promise<import("./state.mjs").Look | undefined>}
   */
  async look(id, question) {
    const agent = agentOf(id);
    if (Date.now() < (agent.failedAt ?? 0) + PAUSE) {
      return undefined;
    }
    const watched = agent.look?.watch ?? [];
    const before = stampOf(watched);
    try {
      const answer = await this.ask(id, question, TIMEOUT_IN_A_TURN);
      agent.look = { ...answer, stamp: stampOf(watched) === before ? stampOf(answer.watch) : "" };
      return agent.look;
    } catch (error) {
      agent.failedAt = Date.now();
      this.logOnce(error);
    }
  }

  /**
   * It starts no process unless a file has changed.
   * @param {string} id
   */
  async current(id) {
    const known = agentOf(id).look;
    return known && stampOf(known.watch) === known.stamp ? known : this.look(id, { ask: "look" });
  }
}
