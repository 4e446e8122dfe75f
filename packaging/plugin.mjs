// The OpenClaw plugin. It only notices when to ask: every rule and sentence is in the binary beside it.
import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";

/**
 * @typedef {object} Answer What `clawscope plugin` prints.
 * @property {string[]} agents
 * @property {string[]} watch
 * @property {unknown} baseline
 * @property {boolean} is_urgent
 * @property {string | null} text
 * @property {[string, object] | null} call
 * @property {unknown} known
 *
 * @typedef {Answer & {stamp: string}} Look An answer, with the state of the files that it is about.
 *
 * @typedef {object} Agent
 * @property {Look} [look] The latest.
 * @property {number} [failedAt]
 * @property {string} [restingStamp] As it was at the last tick.
 * @property {{stamp: string, until: number}} [quiet] The owner needs no word of this state before then.
 * @property {string} [recordedPrompt]
 *
 * @typedef {object} Session
 * @property {Promise<Look | undefined>} [seen] The files before its next tool call.
 * @property {unknown} [unnoted] The files before its first change that it has had no note of.
 * @property {boolean} [isGroup]
 * @property {Record<string, unknown> & {prompt: string}} [turn] It waits for the name of the model's API.
 *
 * @typedef {object} Api The part of OpenClaw's that is used. An older release may lack a method.
 * @property {string} rootDir
 * @property {{tellOwner?: boolean, language?: string}} [pluginConfig]
 * @property {any} [config]
 * @property {{warn: (text: string) => void}} logger
 * @property {(hook: string, handler: (event: any, context: any) => unknown) => void} on
 * @property {(command: object) => void} registerCommand
 * @property {(service: object) => void} registerService
 * @property {{workflow?: {enqueueNextTurnInjection?: (note: object) => Promise<unknown>}}} [session]
 */

const SECOND = 1000;
const TICK = SECOND;
const TIMEOUT_IN_A_TURN = 3 * SECOND;
const TIMEOUT = 30 * SECOND;
/** After a failure, and for the agent to act on a note before its owner is told. */
const PAUSE = 60 * SECOND;
/** Some changes touch no watched file, such as a new match for a pattern of extra files. */
const RECHECK = 600 * SECOND;
const MOST_SESSIONS = 500;

/**
 * OpenClaw loads this module several times, and calls different hooks in each copy.
 * @type {{agents: Map<string, Agent>, sessions: Map<string, Session>, logged: Set<string>}}
 */
const shared = (/** @type {any} */ (globalThis)[Symbol.for("clawscope.plugin")] ??= {
  agents: new Map(),
  sessions: new Map(),
  logged: new Set(),
});

/** @param {string} id */
function agentOf(id) {
  const agent = shared.agents.get(id) ?? {};
  shared.agents.set(id, agent);
  return agent;
}

/**
 * The one that was used longest ago makes room.
 * @param {string} key
 */
function sessionOf(key) {
  const session = shared.sessions.get(key) ?? {};
  shared.sessions.delete(key);
  shared.sessions.set(key, session);
  if (shared.sessions.size > MOST_SESSIONS) {
    const [oldest] = shared.sessions.keys();
    shared.sessions.delete(oldest);
  }
  return session;
}

/**
 * The empty string stands for the default agent.
 * @param {{agentId?: string, sessionKey?: string}} context
 */
const agentIdIn = (context) => context.agentId ?? context.sessionKey?.match(/^agent:([^:]+):/)?.[1] ?? "";

/** @param {string} key */
const chatOf = (key) => ({ key, is_group: sessionOf(key).isGroup === true });

/** @param {string[]} paths */
function stampOf(paths) {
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

/** @param {{role?: string, content?: string | {text?: string}[]}} message */
function textOf({ role, content = "" }) {
  if (role !== "user" && role !== "assistant") {
    return "";
  }
  return typeof content === "string" ? content : content.map((part) => part.text ?? "").join("\n");
}

class Plugin {
  /** @param {Api} api */
  constructor(api) {
    this.api = api;
    const program = process.platform === "win32" ? "clawscope.exe" : "clawscope";
    this.binary = join(api.rootDir, "binaries", `${process.platform}-${process.arch}`, program);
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
   * Whatever goes wrong, the turn goes on as it would without the plugin.
   * @param {(event: any, context: any) => unknown} handler
   * @returns {(event?: any, context?: any) => Promise<unknown>}
   */
  harmless(handler) {
    return async (event, context) => {
      try {
        return await handler.call(this, event, context);
      } catch (error) {
        this.logOnce(error);
      }
    };
  }

  /**
   * @param {string} id
   * @param {object} question
   * @returns {Promise<Answer>}
   */
  ask(id, question, timeout = TIMEOUT) {
    const language = this.api.pluginConfig?.language;
    const words = ["plugin", ...(language ? ["--lang", language] : [])];
    const options = { timeout, killSignal: /** @type {const} */ ("SIGKILL"), maxBuffer: 64 << 20, windowsHide: true };
    return new Promise((resolve, reject) => {
      const child = execFile(this.binary, words, options, (error, stdout, stderr) => {
        const cause = error?.killed ? `timeout ${timeout} ms` : (error?.signal ?? error?.code);
        return error ? reject(new Error(stderr.trim() || `${this.binary}: ${cause}`)) : resolve(stdout);
      });
      // The callback has the cause, if the child has gone.
      child.stdin?.on("error", () => {});
      child.stdin?.end(JSON.stringify({ agent: id || null, launcher: process.argv[1], ...question }));
    }).then((stdout) => JSON.parse(stdout));
  }

  /**
   * Gives nothing if the binary fails, or has just failed. The stamp is empty if a file changed while it ran.
   * @param {string} id
   * @param {object} question
   * @returns {Promise<Look | undefined>}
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

  /**
   * What changes from here until a tool's result is put down to that tool.
   * @param {{sessionKey?: string, api?: string}} event
   */
  async beforeModel(event) {
    if (!event.sessionKey) {
      return;
    }
    const [id, session] = [agentIdIn(event), sessionOf(event.sessionKey)];
    const [agent, turn] = [agentOf(id), session.turn];
    const earlier = agent.look;
    session.seen = this.current(id).then((look) => (look?.stamp === "" ? earlier : look));
    session.turn = undefined;
    if (turn && turn.prompt !== agent.recordedPrompt) {
      agent.recordedPrompt = turn.prompt;
      await this.ask(id, { ask: "record", session: chatOf(event.sessionKey), turn: { ...turn, api: event.api } });
    }
  }

  /**
   * It only watches. A handler that may add to a result makes OpenClaw trim every result first.
   * @param {unknown} _event
   * @param {{agentId?: string, sessionKey?: string}} context
   */
  async afterTool(_event, context) {
    if (!context.sessionKey) {
      return;
    }
    const [id, session] = [agentIdIn(context), sessionOf(context.sessionKey)];
    const before = await (session.seen ?? agentOf(id).look);
    if (before && stampOf(before.watch) !== before.stamp) {
      session.unnoted ??= before.baseline;
      const after = await this.current(id);
      agentOf(id).quiet = after && !after.is_urgent ? { stamp: after.stamp, until: Date.now() + PAUSE } : undefined;
    }
  }

  /**
   * The note is worked out only now, so that it never asks for what has been mended since.
   * @param {{sessionKey?: string, isGroup?: boolean, content?: string}} event
   */
  async beforeMessage({ sessionKey = "", isGroup, content }) {
    const [session, workflow] = [sessionOf(sessionKey), this.api.session?.workflow];
    const before = session.unnoted;
    session.isGroup = isGroup;
    // A chat command starts no turn.
    if (!before || content?.startsWith("/") || !workflow?.enqueueNextTurnInjection) {
      return;
    }
    session.unnoted = undefined;
    const look = await this.look(agentIdIn({ sessionKey }), { ask: "note", before, session: chatOf(sessionKey) });
    if (look?.text) {
      await workflow.enqueueNextTurnInjection({ sessionKey, text: look.text, idempotencyKey: "note", ttlMs: RECHECK });
    }
  }

  /** @param {string} id */
  async tellOwner(id) {
    const agent = agentOf(id);
    const stamp = (await this.current(id))?.stamp;
    // A file that is still being written, or whose record OpenClaw has yet to update, would raise a false alarm.
    const hasRested = stamp === agent.restingStamp;
    agent.restingStamp = stamp;
    if (!stamp || !hasRested || (stamp === agent.quiet?.stamp && Date.now() < agent.quiet.until)) {
      return;
    }
    agent.quiet = { stamp, until: Date.now() + PAUSE };
    const answer = await this.ask(id, { ask: "owner" });
    agent.look = { ...answer, stamp };
    if (answer.call) {
      await this.deliver(...answer.call, () => this.ask(id, { ask: "told", baseline: answer.known }));
    }
    agent.quiet = { stamp, until: Date.now() + RECHECK };
  }

  /**
   * A message is tried again only if the gateway surely did not take it. Once it has, it retries by itself.
   * @param {string} method
   * @param {object} parameters
   * @param {() => Promise<unknown>} tryLater
   */
  async deliver(method, parameters, tryLater) {
    let isSent = false;
    try {
      const { callGatewayFromCli } = await import("openclaw/plugin-sdk/gateway-runtime");
      const options = { json: true, timeout: String(TIMEOUT) };
      // A gateway that cannot be reached fails here, where that is not in doubt.
      await callGatewayFromCli("health", options, {});
      isSent = true;
      await callGatewayFromCli(method, options, { ...parameters, ...(method === "send" && { idempotencyKey: randomUUID() }) });
    } catch (/** @type {any} */ error) {
      if (!isSent || error.gatewayCode === "INVALID_REQUEST") {
        await tryLater();
      }
      throw error;
    }
  }

  async tick() {
    for (const id of (await this.current(""))?.agents ?? []) {
      await this.harmless(this.api.pluginConfig?.tellOwner === false ? this.current : this.tellOwner)(id);
    }
  }

  /** @param {{args?: string, agentId?: string, sessionKey?: string, from?: string, senderIsOwner?: boolean}} context */
  async command(context) {
    const session = chatOf(context.sessionKey ?? "");
    session.is_group ||= /:(group|channel):/.test(context.from ?? "");
    const question = { ask: "command", phrase: context.args ?? "", session, is_owner: context.senderIsOwner === true };
    return { text: (await this.ask(agentIdIn(context), question)).text };
  }

  register() {
    const { api } = this;
    const { description } = JSON.parse(readFileSync(join(api.rootDir, "openclaw.plugin.json"), "utf8"));
    const handler = (/** @type {any} */ context) =>
      this.command(context).catch((error) => {
        this.logOnce(error);
        throw error;
      });
    api.registerCommand({ name: "clawscope", description, acceptsArgs: true, requiredScopes: ["operator.admin"], handler });
    api.on("model_call_started", (event) => void this.harmless(this.beforeModel)(event));
    api.on("after_tool_call", this.harmless(this.afterTool));
    api.on("before_dispatch", this.harmless(this.beforeMessage));
    // Without the permission, OpenClaw would log a warning at every start.
    if (api.config?.plugins?.entries?.clawscope?.hooks?.allowConversationAccess) {
      const keepTurn = (/** @type {any} */ event, /** @type {any} */ context) => {
        sessionOf(context.sessionKey).turn = {
          prompt: event.systemPrompt ?? "",
          tools: event.tools ?? [],
          chat: [event.prompt, ...event.historyMessages.map(textOf)].join("\n"),
          trigger: context.trigger,
          has_sender: Boolean(context.senderId),
        };
      };
      api.on("llm_input", this.harmless(keepTurn));
    }

    /** @type {NodeJS.Timeout | undefined} */
    let timer;
    const start = () => {
      timer = setTimeout(() => this.harmless(this.tick)().then(() => timer?.refresh()), TICK).unref();
    };
    const stop = () => {
      clearTimeout(timer);
      timer = undefined;
    };
    api.registerService({ id: "clawscope", start, stop });
  }
}

export default { id: "clawscope", register: (/** @type {Api} */ api) => new Plugin(api).register() };
