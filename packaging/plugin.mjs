// The OpenClaw plugin. It only notices when to ask: every rule and sentence is in the binary beside it.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { NoBinary } from "./locate.cjs";
import { Binary } from "./plugin/binary.mjs";
import { tellOwner } from "./plugin/owner.mjs";
import { beforeTool, command, finish, followRun } from "./plugin/repairs.mjs";
import { SECOND, agentIdIn, agentOf, shared } from "./plugin/state.mjs";
import { registerSubcommand } from "./plugin/subcommand.mjs";
import { afterTool, beforeMessage, beforeModel, keepTurns, notePrompt } from "./plugin/turns.mjs";

const TICK = SECOND;

/**
 * @param {Binary} binary
 * @param {string} id
 */
async function tickFor(binary, id) {
  await binary.current(id);
  await keepTurns(binary, id);
  if (Date.now() > (agentOf(id).repair?.approval.until ?? Infinity) * SECOND) {
    await finish(binary, id);
  }
  if (binary.api.pluginConfig?.tellOwner !== false) {
    await tellOwner(binary, id);
  }
}

/** @param {import("./plugin/state.mjs").Api} api */
function register(api) {
  const binary = new Binary(api);
  /**
   * Whatever goes wrong, the turn goes on as it would without the plugin.
   * @param {(binary: Binary, event: any, context: any) => unknown} handler
   * @returns {(event?: any, context?: any) => Promise<unknown>}
   */
  const harmless = (handler) => async (event, context) => {
    try {
      return await handler(binary, event, context);
    } catch (error) {
      binary.logOnce(error);
    }
  };

  const { description, cliCommands } = JSON.parse(readFileSync(join(api.rootDir, "openclaw.plugin.json"), "utf8"));
  const handler = (/** @type {any} */ context) =>
    command(binary, context).catch((error) => {
      binary.logOnce(error);
      // Any other cause may name the owner's files, and only the binary knows who may hear that.
      if (error instanceof NoBinary) {
        return { text: error.message };
      }
      throw error;
    });
  registerSubcommand(api, cliCommands[0]);
  api.registerCommand({ name: "clawscope", description, acceptsArgs: true, requiredScopes: ["operator.admin"], handler });
  api.on("model_call_started", (event) => [beforeModel, followRun].forEach((step) => void harmless(step)(event)));
  api.on("before_tool_call", harmless(beforeTool));
  api.on("after_tool_call", async (event, context) => {
    await harmless(afterTool)(event, context);
    const id = agentIdIn(context);
    if (context.toolCallId && context.toolCallId === agentOf(id).repair?.callId) {
      await harmless(finish)(id);
    }
  });
  api.on("before_dispatch", harmless(beforeMessage));
  // Without the permission, OpenClaw would log a warning at every start.
  if (api.config?.plugins?.entries?.clawscope?.hooks?.allowConversationAccess) {
    api.on("llm_input", harmless(notePrompt));
  }

  const tick = async () => {
    for (const id of (await binary.current(""))?.agents ?? []) {
      await harmless(tickFor)(id);
    }
  };
  /** @type {NodeJS.Timeout | undefined} */
  let timer;
  const start = () => {
    shared.running = api;
    timer = setTimeout(() => harmless(tick)().then(() => timer?.refresh()), TICK).unref();
  };
  const stop = async () => {
    clearTimeout(timer);
    timer = undefined;
    for (const id of agentOf("").look?.agents ?? []) {
      await harmless(keepTurns)(id);
      await harmless(finish)(id);
    }
  };
  api.registerService({ id: "clawscope", start, stop });
}

export default { id: "clawscope", register };
