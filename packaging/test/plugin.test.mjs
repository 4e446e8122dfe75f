// The packaged plugin, installed on a real gateway. docs/architecture.md says how to run it.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { crc32, deflateSync } from "node:zlib";

import { thisSystem } from "../locate.cjs";
import { metadata, pack } from "../npm-package.mjs";
import { GROUP, GUEST, Gateway, OWNER, until } from "./gateway.mjs";

/** Several times as long as the plugin takes to tell the owner. */
const LONG_ENOUGH = 8000;
const built = join(metadata.target_directory, "debug/clawscope");
const gateway = new Gateway();
const installed = join(gateway.state, "extensions/clawscope/binaries", thisSystem, "clawscope");

/**
 * 25,000 characters. A limit of 20,000 keeps the first 75% and the last 25%, and so loses the middle section.
 * @param {string} heading
 */
function tooLong(heading) {
  const filler = (/** @type {number} */ chars) => "Nothing much happened in the garden on that day.\n".repeat(chars / 49);
  return `# Start\n${filler(16_000)}# ${heading}\nThe spare key is under the blue pot.\n# End\n${filler(9000)}`;
}

/** @returns {import("./gateway.mjs").Call} */
const write = (/** @type {string} */ path, /** @type {string} */ content) => ["write", { path, content }];
const notices = () => gateway.sent.filter(({ text }) => /is losing text|about to lose/.test(text));

/**
 * A PNG of noise, which does not compress.
 * @param {number} side
 */
function picture(side) {
  const number = (/** @type {number} */ value) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const chunk = (/** @type {string} */ kind, /** @type {Buffer} */ data) => {
    const body = Buffer.concat([Buffer.from(kind), data]);
    return Buffer.concat([number(data.length), body, number(crc32(body))]);
  };
  const rows = Array.from({ length: side }, () => Buffer.concat([Buffer.of(0), randomBytes(side * 3)]));
  const header = Buffer.concat([number(side), number(side), Buffer.of(8, 2, 0, 0, 0)]);
  const parts = [chunk("IHDR", header), chunk("IDAT", deflateSync(Buffer.concat(rows))), chunk("IEND", Buffer.of())];
  return Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), ...parts]);
}

/** @type {Record<string, import("./gateway.mjs").Call>} */
const HARD_CALLS = {
  long: ["exec", { command: "seq 1 28000" }],
  failing: ["exec", { command: "seq 1 28000; echo FINAL error; exit 1" }],
  image: ["read", { path: "noise.png" }],
};

/** What the model is sent after each of those calls, less the call's id. */
async function hardResults() {
  /** @type {Record<string, string>} */
  const results = {};
  for (const [name, call] of Object.entries(HARD_CALLS)) {
    const { messages } = (await gateway.say("try it", { from: GUEST, calls: [call] })).requests[1];
    const after = messages.slice(messages.findLastIndex(({ role }) => role === "assistant") + 1);
    const parts = after.flatMap(({ role, content }) => (role === "tool" ? [content] : [content].flat().filter((part) => part.image_url)));
    results[name] = JSON.stringify(parts);
    await gateway.say("/new");
  }
  return results;
}

/** @type {Record<string, string>} */
let withoutPlugin;

before(async () => {
  await gateway.setUp();
  gateway.write("AGENTS.md", "Answer briefly, and never in rhyme.");
  // These tests replace whole files on purpose.
  gateway.write("clawscope.toml", "[[allow]]\nid = 'text-vanished'\n");
  gateway.write("noise.png", picture(1100));
  await gateway.start();
  withoutPlugin = await hardResults();
  await gateway.stop();
  const tarball = pack(join(gateway.home, "package"), new Map([[thisSystem, built]]), "");
  await gateway.openclaw("plugins", "install", tarball, "--force", "--accept-capabilities");
  await gateway.start();
});

after(() => gateway.tearDown());

test("long, failing and image results are what they are without the plugin", async () => {
  assert.match(withoutPlugin.failing, /FINAL error.*code 1/);
  assert.match(withoutPlugin.image, /data:image/);
  for (const [name, result] of Object.entries(await hardResults())) {
    assert.ok(result === withoutPlugin[name], `${name}: ${result.slice(-300)}\nwithout: ${withoutPlugin[name].slice(-300)}`);
  }
});

test("a harmless call gets no note, and nor does a loss that is mended by then", async () => {
  const calls = [write("notes.md", tooLong("Keys")), write("MEMORY.md", tooLong("Keys")), write("MEMORY.md", "Likes tea.")];
  const { results } = await gateway.say("note it", { calls });
  assert.ok(results.length === 3 && results.every((result) => /^Successfully wrote[^\n]*$/.test(result)), String(results));
  assert.equal((await gateway.say("thanks")).note, "");
});

test("an overflowing write is reported with the first request that lacks its text, and not again", async () => {
  await gateway.say("note more", { calls: [write("MEMORY.md", tooLong("Keys"))] });
  const { note, requests } = await gateway.say("and now?", { calls: [write("MEMORY.md", "Likes tea.")] });
  assert.doesNotMatch(requests[0].messages[0].content, /blue pot/);
  const excess = (tooLong("Keys").length - 1 - 20_000).toLocaleString("en");
  assert.match(note, new RegExp(`${excess} characters too long.*\`Keys\`.*memory/`));
  assert.equal((await gateway.say("thanks")).note, "");
});

// This comes before the tests that fill SOUL.md, which make a job's prompt too long for the trajectory.
test("without the permission, print --at has a sub-agent's and a job's real prompt from the trajectory", async () => {
  const first = gateway.requests.length;
  await gateway.say("delegate", { calls: [["sessions_spawn", { task: "ERRAND in the shed", label: "a private label" }]] });
  const [schedule, payload] = [{ kind: "every", everyMs: 8760 * 3600_000 }, { kind: "agentTurn", message: "NIGHTLY" }];
  const added = await gateway.call("cron.add", { name: "nightly", schedule, payload, sessionTarget: "isolated", wakeMode: "now", delivery: { mode: "none" } });
  await gateway.call("cron.run", { id: added.id ?? added.job.id, mode: "force" });
  await sleep(LONG_ENOUGH);
  gateway.write("AGENTS.md", "Answer briefly, and never in rhyme, from now on.");
  const clawscope = (/** @type {string[]} */ ...words) => gateway.run(installed, ...words, "--openclaw", join(gateway.launcher, ".."));
  const turns = /** @type {any[]} */ (JSON.parse(await clawscope("history", "--json")).timeline);
  for (const [kind, word] of Object.entries({ subagent: "ERRAND", cron: "NIGHTLY" })) {
    const key = turns.findLast((turn) => turn.session_key?.includes(kind)).session_key;
    const printed = await clawscope("print", "--at", new Date().toISOString(), "--session-key", key);
    const isIts = (/** @type {import("./gateway.mjs").Request} */ { messages }) => JSON.stringify(messages[1]).includes(word);
    const real = String(gateway.requests.slice(first).find(isIts)?.messages[0].content);
    assert.ok(real.length <= 32_768, `OpenClaw does not keep a prompt of ${real.length} characters`);
    assert.equal(printed.replace(/^- Label: .*characters from a chat.*/m, "- Label: a private label"), real);
    assert.doesNotMatch(printed, /a private label/);
  }
});

test("a command that fills a file to 85% is reported too", async () => {
  await gateway.say("run it", { calls: [["exec", { command: "yes word | head -c 18000 > SOUL.md" }]] });
  // Its last line end counts once anything follows it.
  assert.match((await gateway.say("and now?")).note, /`SOUL.md` has room for only 2,000 more/);
  await gateway.say("/new");
});

test("the command answers the owner with no model call, and nobody else", async () => {
  const status = await gateway.say("/clawscope");
  assert.match(status.reply, /Everything fits/);
  const phrase = await gateway.say("/clawscope never in rhyme");
  assert.match(phrase.reply, /^Yes, the model sees/);
  const refused = [await gateway.say("/clawscope", { from: GUEST }), await gateway.say("/clawscope likes tea", { chat: GROUP })];
  assert.ok(refused.every(({ reply }) => !reply.includes(".md")), JSON.stringify(refused));
  assert.deepEqual([status, phrase, ...refused].flatMap(({ requests }) => requests), []);
});

test("the owner and the agent are told once of an outside edit, and no model is called", async () => {
  assert.deepEqual(notices(), []);
  const requests = gateway.requests.length;
  gateway.write("SOUL.md", tooLong("Manners"));
  const [notice] = await until("the notice", () => (notices().length > 0 ? notices() : undefined));
  assert.equal(notice.chat, OWNER);
  assert.match(notice.text, /SOUL\.md[^]*Manners/);
  assert.equal(gateway.requests.length, requests);
  assert.match((await gateway.say("look", { calls: [["read", { path: "AGENTS.md" }]] })).note, /SOUL\.md[^]*Read the whole file/);
  assert.equal((await gateway.say("thanks")).note, "");
  assert.match((await gateway.say("/clawscope")).reply, /too long[^]*on the gateway/);
  gateway.write("SOUL.md", tooLong("Manners") + "One more line.");
  await sleep(LONG_ENOUGH);
  assert.equal(notices().length, 1);
});

test("the owner is warned of a hand edit before the agent's next edit makes it final", async () => {
  gateway.write("MEMORY.md", "Likes coffee.");
  const notice = await until("the warning", () => notices().at(1));
  assert.match(notice.text, /MEMORY\.md[^]*for good[^]*clawscope keep/);
  gateway.write("MEMORY.md", "Likes tea.");
});

test("a group learns nothing of MEMORY.md", async () => {
  gateway.write("more.md", tooLong("Biopsy"));
  /** @type {import("./gateway.mjs").Call[]} */
  const calls = [["exec", { command: "cp more.md MEMORY.md" }], write("AGENTS.md", tooLong("Tools"))];
  await gateway.say("tidy up", { chat: GROUP, calls });
  const { note, requests } = await gateway.say("and now?", { chat: GROUP });
  assert.match(note, /AGENTS\.md/);
  await until("the owner's notice", () => notices().at(2));
  assert.doesNotMatch(note, /MEMORY/);
  const heard = JSON.stringify([requests, gateway.sent.filter(({ chat }) => chat !== OWNER)]);
  assert.deepEqual(heard.match(/.{0,80}(Biopsy|losing text).{0,80}/g), null);
  gateway.write("MEMORY.md", "Likes tea.");
  gateway.write("AGENTS.md", "Answer briefly, and never in rhyme.");
});

test("a message whose answer is lost is not sent again", async () => {
  const told = notices().length;
  gateway.losesAnswers = true;
  gateway.write("IDENTITY.md", tooLong("Name"));
  await until("the failure", () => gateway.log.includes("clawscope: ") && notices().length > told);
  gateway.losesAnswers = false;
  // OpenClaw itself has tried a few times by now.
  const tried = notices().length;
  // Any save makes the plugin look again at once.
  gateway.write("IDENTITY.md", tooLong("Name") + "One more line.");
  await sleep(LONG_ENOUGH);
  assert.equal(notices().length, tried);
  gateway.write("IDENTITY.md", "A gardener.");
});

test("a restart tells nothing again, and with the permission print matches the next real request", async () => {
  const recordings = join(gateway.home, ".local/state/clawscope/recordings");
  assert.ok(!fs.existsSync(recordings));
  await gateway.stop();
  const told = notices().length;
  await gateway.openclaw("config", "set", "plugins.entries.clawscope.hooks.allowConversationAccess", "true");
  await gateway.start();
  const stored = () => (fs.existsSync(recordings) ? fs.readdirSync(recordings, { recursive: true, encoding: "utf8" }) : []);
  for (const [session, chat] of Object.entries({ main: OWNER, group: GROUP })) {
    await gateway.say("my neighbour is called away on business", { chat });
    const file = await until("a recording", () => stored().find((name) => name.includes(`/${session}-`)));
    const recording = fs.readFileSync(join(recordings, file), "utf8");
    assert.doesNotMatch(recording, /neighbour|Likes tea|rhyme|garden on that day/);
    assert.match(recording, /"name": "sessions_spawn"/);
    gateway.write("AGENTS.md", `Answer briefly, and never in rhyme, in ${session} too.`);
    const printed = await gateway.run(installed, "print", "--session", session, "--openclaw", join(gateway.launcher, ".."));
    const { requests } = await gateway.say("and again", { chat });
    assert.equal(printed, requests[0].messages[0].content);
  }
  await sleep(LONG_ENOUGH);
  assert.equal(notices().length, told);
});

for (const [fault, script, logged] of [
  ["crashes", "#!/bin/sh\nkill -SEGV $$", `${installed}: SIGSEGV`],
  ["hangs", "#!/bin/sh\nexec sleep 60", `${installed}: timeout 3000`],
  ["is missing", undefined, `this package has no binary for ${thisSystem}`],
]) {
  test(`a binary that ${fault} harms no turn, and is logged once`, async () => {
    await gateway.stop();
    fs.rmSync(installed);
    if (script) {
      fs.writeFileSync(installed, script, { mode: 0o755 });
    }
    await gateway.start();
    const { results } = await gateway.say("note it", { calls: [write("USER.md", tooLong("A")), write("USER.md", "Short.")] });
    assert.ok(results.length === 2 && results.every((result) => /^Successfully wrote[^\n]*$/.test(result)), String(results));
    assert.equal(gateway.log.split(`clawscope: ${logged}`).length, 2, gateway.log);
  });
}

test("with no binary, the chat command says what to install", async () => {
  assert.match((await gateway.say("/clawscope")).reply, /no binary for .*Install a package that was built for it/);
});
