// Writing to the owner.
import { randomUUID } from "node:crypto";

import { TIMEOUT } from "./binary.mjs";
import { PAUSE, RECHECK, agentOf } from "./state.mjs";

/**
 * @param {import("./binary.mjs").Binary} binary
 * @param {string} id
 */
export async function tellOwner(binary, id) {
  const agent = agentOf(id);
  const stamp = (await binary.current(id))?.stamp;
  // A file that is still being written or repaired, or whose record OpenClaw has yet to update, would raise a false alarm.
  const hasRested = stamp === agent.restingStamp && !agent.repair;
  agent.restingStamp = stamp;
  if (!stamp || !hasRested || (stamp === agent.quiet?.stamp && Date.now() < agent.quiet.until)) {
    return;
  }
  agent.quiet = { stamp, until: Date.now() + PAUSE };
  const answer = await binary.ask(id, { ask: "owner" });
  agent.look = { ...answer, stamp };
  agent.undelivered = undefined;
  if (answer.call) {
    await deliver(...answer.call, (error) => {
      agent.undelivered = error.message;
      return binary.ask(id, { ask: "told", baseline: answer.known });
    });
  }
  agent.quiet = { stamp, until: Date.now() + RECHECK };
}

/**
 * @param {string} method
 * @param {object} parameters
 */
export async function callGateway(method, parameters, timeout = TIMEOUT) {
  const { callGatewayFromCli } = await import("openclaw/plugin-sdk/gateway-runtime");
  return callGatewayFromCli(method, { json: true, timeout: String(timeout) }, parameters);
}

/**
 * A message is tried again only if the gateway surely did not take it. Once it has, it retries by itself.
 * @param {string} method
 * @param {object} parameters
 * @param {(error: Error) => Promise<unknown>} [tryLater]
 */
export async function deliver(method, parameters, tryLater) {
  let isSent = false;
  try {
    // A gateway that cannot be reached fails here, where that is not in doubt.
    await callGateway("health", {});
    isSent = true;
    await callGateway(method, { ...parameters, ...(method === "send" && { idempotencyKey: randomUUID() }) });
  } catch (/** @type {any} */ error) {
    if (!isSent || error.gatewayCode === "INVALID_REQUEST") {
      await tryLater?.(error);
    }
    throw error;
  }
}
