// The chat command, and the calls that the binary holds or fills in.
import { callGateway, deliver } from "./owner.mjs";
import { SECOND, agentIdIn, agentOf, chatOf, inject, sessionOf } from "./state.mjs";

/** @typedef {import("./binary.mjs").Binary} Binary */

/**
 * @param {Binary} binary
 * @param {{args?: string, agentId?: string, sessionKey?: string, from?: string, senderIsOwner?: boolean}} context
 */
export async function command(binary, context) {
  const [id, key] = [agentIdIn(context), context.sessionKey ?? ""];
  const [agent, session, chat] = [agentOf(id), sessionOf(key), chatOf(key)];
  const isOwner = context.senderIsOwner === true;
  chat.is_group ||= /:(group|channel):/.test(context.from ?? "");
  // It is taken at once, so that two messages cannot both use it.
  const proposal = isOwner && !chat.is_group ? session.proposal : undefined;
  if (proposal) {
    session.proposal = undefined;
  }
  const question = { phrase: context.args ?? "", session: chat, is_owner: isOwner, proposal, undelivered: agent.undelivered };
  const answer = await binary.ask(id, { ask: "command", ...question });
  session.proposal = answer.proposal ?? session.proposal;
  if (!answer.approval) {
    return { text: answer.text };
  }
  await finish(binary, id);
  agent.repair = { approval: answer.approval, refusal: answer.refusal, key };
  const ttlMs = answer.approval.until * SECOND - Date.now();
  if (!(await inject({ sessionKey: key, text: answer.request, ttlMs }))) {
    return { text: answer.by_hand };
  }
  // A channel's own slash commands, such as Telegram's, start no turn. The owner's next message then does.
  return { text: answer.text, continueAgent: true };
}

/**
 * An approval is for the first turn of its chat, and ends with it.
 * @param {Binary} binary
 * @param {{sessionKey?: string, runId?: string}} event
 */
export async function followRun(binary, event) {
  const id = agentIdIn(event);
  const { repair } = agentOf(id);
  if (!repair || repair.key !== event.sessionKey || repair.runId) {
    return;
  }
  repair.runId = event.runId;
  const timeoutMs = Math.max(0, repair.approval.until * SECOND - Date.now());
  await callGateway("agent.wait", { runId: repair.runId, timeoutMs }, timeoutMs + SECOND);
  if (agentOf(id).repair === repair) {
    await finish(binary, id);
  }
}

/**
 * Only a call that may be about a memory file costs a question. If the binary fails, the call goes through.
 * @param {Binary} binary
 * @param {{toolName: string, params?: Record<string, unknown>}} event
 * @param {{agentId?: string, sessionKey?: string, runId?: string, toolCallId?: string, requester?: {senderIsOwner?: boolean}}} context
 */
export async function beforeTool(binary, { toolName: tool, params }, context) {
  const [id, key] = [agentIdIn(context), context.sessionKey];
  const { look, repair } = agentOf(id);
  if (!key || !look?.guarded_tools.includes(tool)) {
    return;
  }
  const [path, patch] = [params?.path ?? params?.file_path, params?.input].map((text) => (typeof text === "string" ? text : undefined));
  const approved = repair?.key === key && repair.runId === context.runId && !repair.callId ? repair : undefined;
  const mayHold = binary.api.pluginConfig?.guardMemory !== false;
  if (!approved && !(mayHold && look.guarded_names.some((name) => path?.includes(name) || patch?.includes(name)))) {
    return;
  }
  if (approved) {
    approved.callId = context.toolCallId;
  }
  const answer = await binary.look(id, {
    ...{ ask: "guard", session: chatOf(key), tool, path, patch, approval: approved?.approval, may_hold: mayHold },
    is_owner: context.requester?.senderIsOwner,
    earlier_tools: [...(sessionOf(key).run?.tools ?? [])],
  });
  if (answer?.params) {
    return { params: answer.params };
  }
  if (approved) {
    approved.callId = undefined;
  }
  // The model's own arguments for that call are only stand-ins.
  const reason = answer?.text ?? approved?.refusal;
  return reason ? { block: true, blockReason: reason } : undefined;
}

/**
 * Checks an approved repair, and tells the owner how it went.
 * @param {Binary} binary
 * @param {string} id
 */
export async function finish(binary, id) {
  const agent = agentOf(id);
  const { repair } = agent;
  if (!repair || repair.isEnding) {
    return;
  }
  repair.isEnding = true;
  try {
    const { call } = await binary.ask(id, { ask: "finish", approval: repair.approval, was_called: Boolean(repair.callId) });
    if (call) {
      deliver(...call).catch((error) => binary.logOnce(error));
    }
  } finally {
    agent.repair = undefined;
  }
}
