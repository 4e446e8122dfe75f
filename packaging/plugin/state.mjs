// What the plugin remembers between hooks. None of it is stored.

/**
 * @typedef {object} Answer What `clawscope plugin` prints.
 * @property {string[]} agents
 * @property {string} main_key
 * @property {string[]} watch
 * @property {string[]} guarded_tools
 * @property {string[]} guarded_names
 * @property {unknown} baseline
 * @property {boolean} is_urgent
 * @property {string | null} text
 * @property {string | null} warning
 * @property {[string, object] | null} call
 * @property {unknown} known
 * @property {unknown} proposal
 * @property {{until: number} | null} approval
 * @property {string | null} request
 * @property {string | null} by_hand
 * @property {string | null} refusal
 * @property {object | null} params
 *
 * @typedef {Answer & {stamp: string}} Look An answer, with the state of the files that it is about.
 *
 * @typedef {object} Repair One that the owner has approved.
 * @property {{until: number}} approval
 * @property {string} key The session of that chat.
 * @property {string | null} refusal What a call of that turn is told if it cannot be filled in.
 * @property {boolean} [isEnding]
 * @property {string} [runId] The turn that the approval started.
 * @property {string} [callId] The call that was filled in.
 *
 * @typedef {object} Agent
 * @property {Look} [look] The latest.
 * @property {number} [failedAt]
 * @property {string} [restingStamp] As it was at the last tick.
 * @property {{stamp: string, until: number}} [quiet] The owner needs no word of this state before then.
 * @property {string} [undelivered] Why a message to the owner is waiting.
 * @property {object[]} turns Those that the journal has yet to get.
 * @property {Repair} [repair]
 *
 * @typedef {object} Session
 * @property {Promise<Look | undefined>} [seen] The files before its next tool call.
 * @property {unknown} [unnoted] The files before its first change that it has had no note of.
 * @property {unknown} [noted] The files at the main session's last turn.
 * @property {boolean} [isGroup]
 * @property {Record<string, unknown> & {prompt: string, tools: {name?: string}[]}} [live] It waits for the name of the model's API.
 * @property {string} [lastPrompt] A hash of the last prompt and tools that the journal got.
 * @property {{id?: string, tools: Set<string>}} [run] Its latest turn, and the tools that have answered in it.
 * @property {unknown} [proposal] The repair that it was last shown.
 *
 * @typedef {object} Api The part of OpenClaw's that is used. An older release may lack a method.
 * @property {string} rootDir
 * @property {{tellOwner?: boolean, guardMemory?: boolean, language?: string}} [pluginConfig]
 * @property {any} [config]
 * @property {{warn: (text: string) => void}} logger
 * @property {(hook: string, handler: (event: any, context: any) => unknown) => void} on
 * @property {(command: object) => void} registerCommand
 * @property {(add: (context: {program: any}) => void, options: object) => void} [registerCli]
 * @property {(service: object) => void} registerService
 * @property {{workflow?: {enqueueNextTurnInjection?: (note: object) => Promise<{enqueued?: boolean}>}}} [session]
 */

export const SECOND = 1000;
/** After a failure, and for the agent to act on a note before its owner is told. */
export const PAUSE = 60 * SECOND;
/** Some changes touch no watched file, such as a new match for a pattern of extra files. */
export const RECHECK = 600 * SECOND;
const MOST_SESSIONS = 500;

/**
 * OpenClaw loads this module several times, and calls different hooks in each copy.
 * @type {{agents: Map<string, Agent>, sessions: Map<string, Session>, logged: Set<string>, running?: Api}}
 */
export const shared = (/** @type {any} */ (globalThis)[Symbol.for("clawscope.plugin")] ??= {
  agents: new Map(),
  sessions: new Map(),
  logged: new Set(),
});

/**
 * Puts a note before a session's next turn, and returns whether that worked. Only the copy that runs the service may.
 * @param {{sessionKey: string, text: string | null, ttlMs: number, idempotencyKey?: string}} note
 */
export const inject = async (note) => (await shared.running?.session?.workflow?.enqueueNextTurnInjection?.(note))?.enqueued === true;

/** @param {string} id */
export function agentOf(id) {
  const agent = shared.agents.get(id) ?? { turns: [] };
  shared.agents.set(id, agent);
  return agent;
}

/**
 * The one that was used longest ago makes room.
 * @param {string} key
 */
export function sessionOf(key) {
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
export const agentIdIn = (context) => context.agentId ?? context.sessionKey?.match(/^agent:([^:]+):/)?.[1] ?? "";

/** @param {string} key */
export const chatOf = (key) => ({ key, is_group: sessionOf(key).isGroup === true });
