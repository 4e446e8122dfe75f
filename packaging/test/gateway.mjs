// A real OpenClaw gateway in a throwaway home, with stand-ins on loopback for its model and for Telegram.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import { networkInterfaces, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

export const OWNER = 1001;
export const GUEST = 1002;
export const GROUP = -5001;
const PORT = 18789;

/** @typedef {{messages: {role: string, content: any}[], tools?: any[]}} Request */
/** @typedef {[name: string, parameters: object]} Call */

/**
 * @template T
 * @param {string} what
 * @param {() => T} probe
 * @returns {Promise<NonNullable<T>>}
 */
export async function until(what, probe) {
  for (let tries = 0; tries < 900; tries++) {
    const found = probe();
    if (found) {
      return found;
    }
    await sleep(100);
  }
  assert.fail(`gave up waiting for ${what}`);
}

export class Gateway {
  home = fs.mkdtempSync(join(tmpdir(), "clawscope-gateway-"));
  state = join(this.home, ".openclaw");
  environment = { HOME: this.home, PATH: process.env.PATH, TZ: "UTC", NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE };
  launcher = join(process.env.CLAWSCOPE_TEST_OPENCLAW ?? "", "openclaw.mjs");
  runtime = process.execPath;
  /** @type {Request[]} */
  requests = [];
  /** @type {{chat: number, text: string}[]} What the bot has sent. */
  sent = [];
  /** @type {Call[]} The model makes these, one to a request, and then answers "done". */
  calls = [];
  /** @type {Map<string, Call[]>} The same for a sub-agent or a job, by a word of its task. */
  tasks = new Map();
  /** @type {number[]} When each request came. */
  times = [];
  /** @type {object[]} */
  updates = [];
  /** Telegram takes each message, and its answer is lost. */
  losesAnswers = false;
  lastId = 0;
  polls = 0;
  log = "";
  /** @type {import("node:child_process").ChildProcess | undefined} */
  child;
  server = createServer(async (request, response) => {
    const body = JSON.parse((await text(request)) || "{}");
    const method = request.url?.split("/").at(-1) ?? "";
    if (method === "completions") {
      response.setHeader("content-type", "text/event-stream").end(this.asModel(body));
    } else {
      const result = await this.asTelegram(method, body);
      if (this.losesAnswers && method === "sendMessage") {
        response.destroy();
      } else {
        response.setHeader("content-type", "application/json").end(JSON.stringify({ ok: true, result }));
      }
    }
  });

  /** @param {object} more Other keys of the config. */
  async setUp(more = {}) {
    assert.ok(process.env.CLAWSCOPE_TEST_OPENCLAW, "CLAWSCOPE_TEST_OPENCLAW names OpenClaw's package");
    assert.deepEqual(Object.keys(networkInterfaces()), ["lo"], "run this in a network namespace with only loopback");
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    const address = `http://127.0.0.1:${/** @type {any} */ (this.server.address()).port}`;
    const models = [{ id: "model", name: "model", input: ["text", "image"], contextWindow: 1_000_000, maxTokens: 8192 }];
    const people = [String(OWNER), String(GUEST)];
    const config = {
      // The usual heartbeat comes at a random point in each half hour, and would pass for a turn that the plugin started.
      agents: { defaults: { model: "stand-in/model", skipBootstrap: true, heartbeat: { every: "8760h" } } },
      models: { providers: { "stand-in": { baseUrl: `${address}/v1`, apiKey: "unused", api: "openai-completions", models } } },
      gateway: { mode: "local", port: PORT, controlUi: { enabled: false }, auth: { mode: "token", token: "throwaway" } },
      commands: { ownerAllowFrom: [`telegram:${OWNER}`] },
      channels: {
        telegram: {
          ...{ botToken: "1:unused", apiRoot: address, dmPolicy: "allowlist", allowFrom: people, groupAllowFrom: people },
          groups: { [GROUP]: { requireMention: false } },
        },
      },
      update: { checkOnStart: false },
      discovery: { mdns: { mode: "off" } },
      logging: { file: join(this.home, "openclaw.log") },
    };
    this.write("../openclaw.json", JSON.stringify({ ...config, ...more }));
  }

  /**
   * @param {string} path From the workspace.
   * @param {string | Buffer} content
   */
  write(path, content) {
    const file = join(this.state, "workspace", path);
    fs.mkdirSync(dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
  }

  /** @param {string} path From the workspace. */
  read(path) {
    return fs.readFileSync(join(this.state, "workspace", path), "utf8");
  }

  /**
   * Calls a method of the gateway as its operator, through OpenClaw's own client.
   * @param {string} method
   * @param {object} parameters
   */
  async call(method, parameters) {
    process.env.HOME = this.home;
    const { callGatewayFromCli } = await import(join(this.launcher, "../dist/plugin-sdk/gateway-runtime.js"));
    return callGatewayFromCli(method, { json: true, timeout: "60000" }, parameters, { scopes: ["operator.admin"] });
  }

  /**
   * @param {string} program
   * @param {string[]} words
   */
  async run(program, ...words) {
    return (await promisify(execFile)(program, words, { cwd: this.home, env: this.environment })).stdout;
  }

  /** @param {string[]} words */
  openclaw(...words) {
    return this.run(process.execPath, this.launcher, ...words);
  }

  async start() {
    this.polls = 0;
    const child = spawn(this.runtime, [this.launcher, "gateway", "run"], { cwd: this.home, env: this.environment });
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => (this.log += chunk));
    }
    this.child = child;
    await until("the gateway", () => {
      assert.equal(child.exitCode, null, this.log);
      return this.polls > 0;
    });
  }

  async stop() {
    if (this.child?.kill()) {
      await once(this.child, "exit");
    }
  }

  async tearDown() {
    await this.stop();
    this.server.close().closeAllConnections();
    fs.rmSync(this.home, { recursive: true, force: true });
  }

  /**
   * Sends the bot a message, and waits for the reply.
   * @param {string} message
   * @param {{from?: number, chat?: number, calls?: Call[]}} how
   */
  async say(message, { from = OWNER, chat = from, calls = [] } = {}) {
    const [requests, sent] = [this.requests.length, this.sent.length];
    this.calls = [...calls];
    const id = ++this.lastId;
    const entities = message.startsWith("/") ? [{ type: "bot_command", offset: 0, length: message.split(" ")[0].length }] : [];
    const place = chat < 0 ? { id: chat, type: "group", title: "Garden club" } : { id: chat, type: "private" };
    const sender = { id: from, is_bot: false, first_name: "Tester" };
    const date = Math.floor(Date.now() / 1000);
    this.updates.push({ update_id: id, message: { message_id: id, date, chat: place, from: sender, text: message, entities } });
    const isReply = (/** @type {{chat: number, text: string}} */ reply) =>
      reply.chat === chat && (message.startsWith("/") || /(?<!repair is )done/.test(reply.text));
    const reply = await until(`a reply to ${message}`, () => this.sent.slice(sent).find(isReply));
    const made = this.requests.slice(requests);
    const results = (made.at(-1)?.messages ?? []).filter(({ role }) => role === "tool").map(({ content }) => String(content));
    const asked = (made[0]?.messages ?? []).filter(({ role }) => role === "user").slice(-2);
    const note = JSON.stringify(asked).match(/\[clawscope\][^"]*/)?.[0] ?? "";
    return { reply: reply.text, note, requests: made, results: calls.length > 0 ? results.slice(-calls.length) : [] };
  }

  /** @param {Request} request */
  asModel(request) {
    const id = `call${this.requests.push(request)}`;
    this.times.push(Date.now());
    const asking = JSON.stringify(request.messages.filter(({ role }) => role === "user"));
    const task = [...this.tasks].find(([word, calls]) => calls.length > 0 && asking.includes(word));
    const call = (task?.[1] ?? this.calls).shift();
    // A tool whose schema was not sent is called through another.
    const isOffered = request.tools?.some((tool) => tool.function.name === call?.[0]);
    const [name, parameters] = isOffered ? (call ?? []) : ["tool_call", { id: call?.[0], args: call?.[1] }];
    const asked = call && { name, arguments: JSON.stringify(parameters) };
    const delta = asked ? { tool_calls: [{ index: 0, id, type: "function", function: asked }] } : { content: "done" };
    const choices = [{ delta: { role: "assistant", ...delta } }, { delta: {}, finish_reason: call ? "tool_calls" : "stop" }];
    const chunks = choices.map((choice) => JSON.stringify({ id, choices: [{ index: 0, ...choice }] }));
    return [...chunks, "[DONE]"].map((chunk) => `data: ${chunk}\n\n`).join("");
  }

  /**
   * @param {string} method
   * @param {any} body
   */
  async asTelegram(method, body) {
    switch (method) {
      case "getMe":
        return { id: 1, is_bot: true, first_name: "Bot", username: "stand_in_bot" };
      case "getUpdates":
        this.polls++;
        await sleep(200);
        return this.updates.splice(0);
      case "sendMessage":
      case "editMessageText":
        this.sent.push({ chat: Number(body.chat_id), text: body.text });
        return { message_id: ++this.lastId, date: 0, chat: { id: Number(body.chat_id) }, text: body.text };
      default:
        return true;
    }
  }
}
