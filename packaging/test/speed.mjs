// Times the plugin's part of a tool call and of the next message, with a stand-in for OpenClaw. The benchmark runs it in its usual workspace.
import assert from "node:assert/strict";
import fs from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

import plugin from "../plugin.mjs";

const rootDir = join(homedir(), "plugin");
const file = join(homedir(), ".openclaw/workspace/IDENTITY.md");
const context = { agentId: "main", sessionKey: "agent:main:telegram:group:-1" };
fs.cpSync(process.argv[2], join(rootDir, "binaries", `${process.platform}-${process.arch}`, "clawscope"));
fs.cpSync(join(import.meta.dirname, "../openclaw.plugin.json"), join(rootDir, "openclaw.plugin.json"));

/** @type {Record<string, (event: any, context: any) => any>} */
const hooks = {};
let notes = 0;
plugin.register({
  rootDir,
  logger: { warn: assert.fail },
  on: (name, handler) => (hooks[name] = handler),
  session: { workflow: { enqueueNextTurnInjection: async () => ({ enqueued: ++notes > 0 }) } },
  registerCommand() {},
  // The service is stopped at once, so that its ticks are not timed.
  registerService: (/** @type {any} */ service) => [service.start(), service.stop()],
});

/**
 * @param {string} name
 * @param {((round: number) => string) | undefined} textOf What the call writes.
 */
async function measure(name, textOf) {
  const times = [];
  for (let round = 0; round < 200; round++) {
    const start = performance.now();
    hooks.model_call_started({ ...context, runId: String(round) }, context);
    await hooks.before_tool_call({ toolName: "write", params: { path: "IDENTITY.md" } }, context);
    const beforeCall = performance.now() - start;
    if (textOf) {
      fs.writeFileSync(file, textOf(round));
    }
    const end = performance.now();
    notes = 0;
    await hooks.after_tool_call({ toolName: "write" }, context);
    await hooks.before_dispatch(context, context);
    times.push(beforeCall + performance.now() - end);
    assert.equal(notes, textOf ? 1 : 0);
  }
  times.sort((a, b) => a - b);
  console.log(`plugin, ${name}: median ${times[100].toFixed(2)} ms, p95 ${times[190].toFixed(2)} ms, of 200`);
}

await measure("a turn and a call that changes nothing", undefined);
await measure("a call that loses text", (round) => "One more line about who I am.\n".repeat(800 + round));
