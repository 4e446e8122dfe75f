// Following each turn: what it was sent, what its tools changed, and the note that its session gets next.
import { createHash } from "node:crypto";

import { stampOf } from "./binary.mjs";
import { PAUSE, RECHECK, agentIdIn, agentOf, chatOf, inject, sessionOf } from "./state.mjs";

/** @typedef {import("./binary.mjs").Binary} Binary */

const MOST_WAITING_TURNS = 200;

/** @param {{role?: string, content?: string | {text?: string}[]}} message */
function textOf({ role, content = "" }) {
  if (role !== "user" && role !== "assistant") {
    return "";
  }
  return typeof content === "string" ? content : content.map((part) => part.text ?? "").join("\n");
}

/**
 * @param {Binary} _binary
 * @param {any} event
 * @param {{sessionKey: string, trigger?: string, senderId?: string}} context
 */
export function notePrompt(_binary, event, context) {
  sessionOf(context.sessionKey).live = {
    prompt: event.systemPrompt ?? "",
    tools: event.tools ?? [],
    chat: [event.prompt, ...event.historyMessages.map(textOf)].join("\n"),
    trigger: context.trigger,
    has_sender: Boolean(context.senderId),
  };
}

/**
 * A turn's first request is what the journal keeps of it. It waits for the next tick, so that no turn waits for it.
 * @param {Binary} binary
 * @param {{sessionKey?: string, runId?: string, api?: string}} event
 */
export function beforeModel(binary, event) {
  if (!event.sessionKey) {
    return;
  }
  const [id, session] = [agentIdIn(event), sessionOf(event.sessionKey)];
  const [agent, live] = [agentOf(id), session.live];
  const earlier = agent.look;
  session.seen = binary.current(id).then((look) => (look?.stamp === "" ? earlier : look));
  session.live = undefined;
  if (session.run && session.run.id === event.runId) {
    return;
  }
  session.run = { id: event.runId, tools: new Set() };
  const names = live?.tools.map((tool) => tool.name).join();
  const hash = live && createHash("sha256").update(`${live.prompt}${names}${event.api}`).digest("hex");
  const isAsLastTime = hash !== undefined && hash === session.lastPrompt;
  if (agent.turns.length < MOST_WAITING_TURNS) {
    session.lastPrompt = hash;
    const prompt = live && !isAsLastTime ? { ...live, api: event.api } : undefined;
    agent.turns.push({ session: chatOf(event.sessionKey), time: Date.now(), live: prompt, is_as_last_time: isAsLastTime });
  }
}

/**
 * @param {Binary} binary
 * @param {string} id
 */
export async function keepTurns(binary, id) {
  const turns = agentOf(id).turns.splice(0);
  if (turns.length > 0 && (await binary.current(id))) {
    await binary.ask(id, { ask: "look", turns });
  }
}

/**
 * It only watches. A handler that may add to a result makes OpenClaw trim every result first.
 * @param {Binary} binary
 * @param {{toolName: string, params?: {path?: unknown}, durationMs?: number}} event
 * @param {{agentId?: string, sessionKey?: string}} context
 */
export async function afterTool(binary, { toolName: tool, params, durationMs = 0 }, context) {
  if (!context.sessionKey) {
    return;
  }
  const [id, session] = [agentIdIn(context), sessionOf(context.sessionKey)];
  const path = typeof params?.path === "string" ? params.path : undefined;
  const call = { session: context.sessionKey, tool, path, since: Math.floor(Date.now() - durationMs) };
  session.run?.tools.add(tool);
  const before = await (session.seen ?? agentOf(id).look);
  if (before && stampOf(before.watch) !== before.stamp) {
    session.unnoted ??= before.baseline;
    const after = await binary.look(id, { ask: "look", call });
    // Only a chat gets a note, and so has the time to mend it before the owner is told.
    agentOf(id).quiet = after && !after.is_urgent && session.isGroup !== undefined ? { stamp: after.stamp, until: Date.now() + PAUSE } : undefined;
  }
}

/**
 * The note is worked out only now, so that it never asks for what has been mended since. The main session hears of every
 * loss, and any other only of its own.
 * @param {Binary} binary
 * @param {{sessionKey?: string, isGroup?: boolean, content?: string}} event
 */
export async function beforeMessage(binary, { sessionKey = "", isGroup, content }) {
  const [id, session] = [agentIdIn({ sessionKey }), sessionOf(sessionKey)];
  session.isGroup = isGroup === true;
  // A chat command starts no turn, and a repair has a request of its own.
  if (content?.startsWith("/") || agentOf(id).repair) {
    return;
  }
  let before = session.unnoted;
  session.unnoted = undefined;
  if (sessionKey === agentOf(id).look?.main_key) {
    const now = (await binary.current(id))?.baseline;
    before = JSON.stringify(now) === JSON.stringify(session.noted) ? undefined : (session.noted ?? null);
    session.noted = now;
  }
  const look = before === undefined ? undefined : await binary.look(id, { ask: "note", before, session: chatOf(sessionKey) });
  if (look?.text) {
    await inject({ sessionKey, text: look.text, idempotencyKey: "note", ttlMs: RECHECK });
  }
}
