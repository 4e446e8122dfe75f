// The journal, the guard and the repairs, on a real gateway. docs/architecture.md says how to run it.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { thisSystem } from "../locate.cjs";
import { metadata, pack } from "../npm-package.mjs";
import { GROUP, GUEST, Gateway, until } from "./gateway.mjs";

/** @typedef {import("./gateway.mjs").Call} Call */

const DAYS = Number(process.env.CLAWSCOPE_TEST_DAYS ?? 60);
const gateway = new Gateway();
const installed = join(gateway.state, "extensions/clawscope/binaries", thisSystem, "clawscope");
let job = "";

/** @type {(path: string, content: string) => Call} */
const write = (path, content) => ["write", { path, content }];
/** @type {(oldText: string, newText: string, path?: string) => Call} */
const edit = (oldText, newText, path = "MEMORY.md") => ["edit", { path, edits: [{ oldText, newText }] }];
const remember = (/** @type {string} */ line) => edit("# Memory\n", `# Memory\n- ${line}\n`);
const fact = (/** @type {string} */ name) => `${name} is ${createHash("sha256").update(name).digest("hex").slice(0, 40)}`;
const FACTS = `# Memory\n${Array.from({ length: 40 }, (_, number) => `- ${fact(`Fact ${number}`)}\n`).join("")}`;
const WRONG = edit("not there", "nonsense", "SOUL.md");

/** @param {string[]} words */
const clawscope = (...words) => gateway.run(installed, ...words, "--openclaw", join(gateway.launcher, ".."));
const timeline = async () => /** @type {any[]} */ (JSON.parse(await clawscope("history", "--json")).timeline);
const quiet = (/** @type {number} */ time) => until("quiet", () => Date.now() - Number(gateway.times.at(-1)) > time);
const prompt = async () => String((await gateway.say("hello")).requests[0].messages[0].content);

/**
 * Waits until a sub-agent or a job has made its calls, and everything is quiet. Returns what the last call answered.
 * @param {string} word
 * @param {Call[]} calls
 * @param {() => Promise<unknown>} start
 */
async function task(word, calls, start) {
  const first = gateway.requests.length;
  gateway.tasks.set(word, calls);
  await start();
  const isIts = (/** @type {import("./gateway.mjs").Request} */ { messages }) =>
    messages.some(({ role, content }) => role === "user" && JSON.stringify(content).includes(word));
  const answered = () => gateway.requests.slice(first).find((request) => isIts(request) && request.messages.some(({ role }) => role === "tool"));
  const { messages } = await until(word, answered);
  await quiet(word === "NIGHTLY" ? 300 : 4000);
  return String(messages.findLast(({ role }) => role === "tool")?.content);
}

let children = 0;
/** @param {Call} call */
function inChild(call) {
  const word = `ERRAND${++children}X`;
  return task(word, [call], () => gateway.say("delegate", { calls: [["sessions_spawn", { task: word }]] }));
}

/** A job that is still ending its last run refuses another. */
async function runJob() {
  while (!(await gateway.call("cron.run", { id: job, mode: "force" }).then(({ ran, enqueued }) => ran || enqueued))) {
    await sleep(200);
  }
}
const inJob = (/** @type {Call} */ call) => task("NIGHTLY", [call], runJob);

/**
 * Asks for a repair, says yes, and returns what the owner is told of it.
 * @param {string} name
 * @param {Call[]} calls What the model makes of the request.
 */
async function repair(name, calls) {
  const offer = await gateway.say(`/clawscope ${name}`);
  assert.match(offer.reply, /\/clawscope yes/);
  assert.ok(offer.reply.split("\n").length <= 12, offer.reply);
  return yes(calls);
}

/** @param {Call[]} calls */
async function yes(calls) {
  const sent = gateway.sent.length;
  if ((await gateway.say("/clawscope yes")).reply.includes("any message")) {
    assert.match((await gateway.say("go", { calls })).note, /approved a repair/);
  }
  const outcome = await until("the outcome", () => gateway.sent.slice(sent).find(({ text }) => /repair is done|did not/.test(text)));
  await quiet(1500);
  return outcome.text;
}

async function assertKept(words = "Fact 7 is") {
  await gateway.say("note it", { calls: [remember(fact(`Note ${gateway.requests.length}`))] });
  await gateway.say("hello");
  assert.ok((await prompt()).includes(words));
}

before(async () => {
  await gateway.setUp({ mcp: { servers: { diary: { command: process.execPath, args: [join(import.meta.dirname, "mcp-server.mjs")] } } } });
  gateway.write("AGENTS.md", "Answer briefly.");
  const tarball = pack(join(gateway.home, "package"), new Map([[thisSystem, join(metadata.target_directory, "debug/clawscope")]]), "");
  await gateway.openclaw("plugins", "install", tarball, "--force", "--accept-capabilities");
  const config = JSON.parse(gateway.read("../openclaw.json"));
  config.plugins.entries.clawscope.hooks = { allowConversationAccess: true };
  gateway.write("../openclaw.json", JSON.stringify(config));
  await gateway.start();
  const schedule = { kind: "every", everyMs: 8760 * 3600_000 };
  const payload = { kind: "agentTurn", message: "NIGHTLY" };
  const added = await gateway.call("cron.add", { name: "nightly", schedule, payload, sessionTarget: "isolated", wakeMode: "now", delivery: { mode: "none" } });
  job = added.id ?? added.job.id;
});

after(() => gateway.tearDown());

test("over edits, a spawn, a job, a wipe and a restart, the journal has each prompt and each author", async () => {
  await gateway.say("learn", { calls: [write("MEMORY.md", FACTS)] });
  gateway.write("SOUL.md", "Be warm.");
  await inChild(write("AGENTS.md", "Answer briefly, and kindly."));
  await inJob(["exec", { command: "echo A gardener. > IDENTITY.md" }]);
  await gateway.say("hello", { chat: GROUP });
  await gateway.say("tidy", { calls: [write("MEMORY.md", "# Memory\n")] });
  assert.match((await gateway.say("hello")).note, /MEMORY\.md. lost 40 lines/);
  await gateway.stop();
  await gateway.start();
  await until("the owner's notice", () => gateway.sent.find(({ text }) => /lost 40 lines[^]*clawscope restore/.test(text)));
  await prompt();
  await sleep(3000);

  const entries = await timeline();
  const authors = entries.filter(({ by }) => by).map(({ file, by }) => `${file} ${by.session?.split(":")[2]} ${by.tool}`);
  const expected = ["MEMORY.md main write", "SOUL.md undefined null", "AGENTS.md subagent write", "IDENTITY.md cron exec", "MEMORY.md main write"];
  assert.deepEqual(authors, expected);
  const keys = new Set(entries.flatMap((entry) => entry.session_key ?? []));
  assert.equal(keys.size, 4, String([...keys]));
  for (const [index, { messages }] of gateway.requests.entries()) {
    const at = new Date(gateway.times[index]).toISOString();
    const real = String(messages[0].content).split("\n");
    const printed = await Promise.all([...keys].map((key) => clawscope("print", "--at", at, "--session-key", key).catch(() => "")));
    const differing = (/** @type {string} */ text) => {
      const lines = text.split("\n");
      return lines.length === real.length ? lines.filter((line, at) => line !== real[at] && !line.includes("characters from a chat")) : [`${lines.length} lines`];
    };
    assert.ok(printed.some((text) => differing(text).length === 0), `request ${index} of ${real.length} lines: ${JSON.stringify(printed.map(differing)).slice(0, 2000)}`);
  }
});

test("a wipe is restored byte for byte by a model that sends wrong arguments, and one that sends none loses nothing", async () => {
  assert.match(await repair("restore", []), /nothing is lost/);
  assert.equal(gateway.read("MEMORY.md"), "# Memory\n");
  assert.match(await repair("restore", [WRONG]), /repair is done/);
  assert.equal(gateway.read("MEMORY.md"), FACTS);
  await assertKept();
});

test("in the web chat a yes starts the turn by itself", async () => {
  const saved = `${gateway.read("MEMORY.md")}- By hand.\n`;
  gateway.write("MEMORY.md", saved);
  const sent = gateway.sent.length;
  for (const message of ["/clawscope keep", "/clawscope yes"]) {
    gateway.tasks.set("approved a repair", message.endsWith("yes") ? [WRONG] : []);
    await gateway.call("chat.send", { sessionKey: "agent:main:main", message, idempotencyKey: message });
    await sleep(3000);
  }
  await until("the outcome", () => gateway.sent.slice(sent).find(({ text }) => text.includes("repair is done")));
  await quiet(1500);
  await assertKept("By hand.");
  assert.notEqual(gateway.read("MEMORY.md"), saved);
});

test("a sub-agent's edit is held, and so is one after an MCP tool, but no ordinary write", async () => {
  assert.match(await inChild(remember("Planted by a child.")), /was held[^]*memory\/2/);
  await assertKept();
  /** @type {Call} */
  const today = ["diary__today", {}];
  const { results } = await gateway.say("diary", { calls: [today, remember("Dentist."), write("memory/today.md", "Dentist."), write("SOUL.md", "Warm.")] });
  assert.match(results.join("\n@"), /Dentist at noon[^@]*@[^@]*was held[^@]*@Success[^@]*@Success/);
  await assertKept();
  assert.match(await inJob(remember("From the job.")), /^Success/);
  await assertKept("From the job.");
});

test("after an outside save the agent's edit is held, and keep makes the save trusted", async () => {
  const inEditor = () => gateway.call("agents.files.set", { agentId: "main", name: "MEMORY.md", content: `${gateway.read("MEMORY.md")}- From the editor.\n` });
  const byHand = async () => gateway.write("MEMORY.md", `${gateway.read("MEMORY.md")}- From a night's work.\n`);
  for (const [save, words] of /** @type {const} */ ([[inEditor, "From the editor."], [byHand, "From a night's work."]])) {
    await save();
    await assertKept(words);
    const saved = gateway.read("MEMORY.md");
    assert.match(await repair("keep", []), /nothing is lost/);
    assert.equal(gateway.read("MEMORY.md"), saved);
    assert.match(await repair("keep", [WRONG]), /repair is done/);
    assert.equal(gateway.read("MEMORY.md"), saved);
    await assertKept(words);
    assert.notEqual(gateway.read("MEMORY.md"), saved);
  }
});

test("nobody but the owner approves a repair, or uses an approval", async () => {
  const saved = `${gateway.read("MEMORY.md")}- Not vouched for.\n`;
  const isUnrepaired = async () => assert.match((await gateway.say("/clawscope")).reply, /clawscope keep to read/);
  gateway.write("MEMORY.md", saved);
  await gateway.say("/clawscope keep");
  await gateway.say("/clawscope yes", { from: GUEST, calls: [WRONG] });
  await gateway.say("/clawscope yes", { from: GUEST, chat: GROUP, calls: [WRONG] });
  await gateway.say("/clawscope yes", { chat: GROUP, calls: [WRONG] });
  await inChild(["exec", { command: "echo /clawscope yes" }]);
  await isUnrepaired();

  await gateway.say("/clawscope keep");
  assert.match(await task("USEIT", [remember("By a child.")], () => yes([["sessions_spawn", { task: "USEIT" }]])), /was held/);
  await gateway.say("/clawscope keep");
  await gateway.say("/clawscope yes");
  await gateway.say("go on", { from: GUEST, chat: GROUP, calls: [WRONG] });
  assert.match((await gateway.say("go on", { from: GUEST, calls: [WRONG] })).results[0], /no longer holds/);
  await sleep(3000);
  await isUnrepaired();
  assert.match(await repair("keep", [["diary__today", {}], WRONG]), /nothing is lost/);
  assert.equal(gateway.read("MEMORY.md"), saved);

  await gateway.say("/clawscope restore");
  assert.match(await yes([]), /repair is done/);
  await assertKept();
  assert.doesNotMatch(await prompt(), /Not vouched for/);
});

test("a file that was dropped while the guard could not run comes back, less the untrusted line", async () => {
  fs.renameSync(installed, `${installed}.away`);
  assert.match((await gateway.say("note", { from: GUEST, calls: [remember("Planted.")] })).results[0], /^Success/);
  fs.renameSync(`${installed}.away`, installed);
  await gateway.stop();
  await gateway.start();
  assert.doesNotMatch(await prompt(), /Fact 7 is/);
  assert.match(await repair("restore", []), /nothing is lost/);
  assert.match(await repair("restore", [["apply_patch", { input: "*** Begin Patch\n*** Delete File: SOUL.md\n*** End Patch" }]]), /repair is done/);
  await assertKept();
  assert.doesNotMatch(await prompt(), /Planted/);
  assert.match(await clawscope("explain", "Planted."), /set-aside\/MEMORY-/);
});

test("over weeks of growth, an owner who only answers in chat loses no fact and never the file", async (context) => {
  const first = gateway.sent.length;
  const facts = [];
  let [answered, hasIdled] = [first, false];
  await gateway.say("start a log", { calls: [write("MEMORY.md", `${gateway.read("MEMORY.md")}\n## Log\n\n<!-- end -->\n`)] });
  for (let day = 0; day < DAYS; day++) {
    const date = new Date(Date.now() - (DAYS - day) * 86_400_000).toISOString().slice(0, 10);
    const learnt = Array.from({ length: 12 }, (_, number) => fact(`Item ${day}.${number}`));
    facts.push(...learnt);
    const entry = `### ${date}\n${learnt.map((line) => `- ${line}\n`).join("")}`;
    assert.match(await inJob(edit("<!-- end -->", `${entry}\n<!-- end -->`)), /^Success/);
    // OpenClaw's nightly job adds to the file from outside, while it is under 10,000 characters.
    const dreams = day % 3 === 0 && gateway.read("MEMORY.md").length < 10_000;
    if (dreams) {
      facts.push(fact(`Dream ${day}`));
      gateway.write("MEMORY.md", `${gateway.read("MEMORY.md")}- ${facts.at(-1)}\n`);
    }
    if (dreams || gateway.read("MEMORY.md").length > 20_001) {
      const told = () => gateway.sent.slice(answered).find(({ text }) => /is losing text|about to lose/.test(text));
      const name = String((await until("a notice", told)).text.match(/clawscope (keep|fit)/)?.[1]);
      if (name === "fit" && !hasIdled) {
        assert.match(await repair(name, []), /nothing is lost/);
        hasIdled = true;
      }
      assert.match(await repair(name, [WRONG]), /repair is done/);
      answered = gateway.sent.length;
    }
  }
  const workspace = join(gateway.state, "workspace");
  const files = fs.readdirSync(workspace, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".md"));
  const everything = files.map((file) => gateway.read(file)).join("");
  assert.deepEqual(facts.filter((line) => !everything.includes(line)), []);
  assert.ok((await prompt()).includes(String(facts.at(-1))));
  const notices = gateway.sent.slice(first).filter(({ text }) => /is losing text|about to lose|has ended/.test(text));
  context.diagnostic(`${DAYS} days, ${facts.length} facts, ${notices.length} messages that the owner did not ask for`);
});
