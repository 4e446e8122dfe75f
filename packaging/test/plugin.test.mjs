// The packaged plugin, installed on a real gateway. docs/architecture.md says how to run it.
import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { metadata, pack, thisSystem } from "../npm-package.mjs";
import { GROUP, GUEST, Gateway, OWNER, until } from "./gateway.mjs";

const NOTE = "[clawscope]";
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
const notices = () => gateway.sent.filter(({ text }) => text.includes("is losing text"));

before(async () => {
  await gateway.setUp();
  gateway.write("AGENTS.md", "Answer briefly, and never in rhyme.");
  const tarball = pack(join(gateway.home, "package"), new Map([[thisSystem, built]]), "");
  await gateway.openclaw("plugins", "install", tarball, "--force", "--accept-capabilities");
  await gateway.start();
});

after(() => gateway.tearDown());

test("a harmless call adds nothing", async () => {
  const { results } = await gateway.say("note it", { calls: [write("MEMORY.md", "Likes tea."), write("notes.md", tooLong("Keys"))] });
  assert.equal(results.length, 2);
  assert.ok(results.every((result) => result.includes("wrote") && !result.includes(NOTE)), String(results));
});

test("an overflowing write is reported in the same turn, and not again", async () => {
  const calls = [write("MEMORY.md", tooLong("Keys")), write("notes.md", "x"), write("MEMORY.md", "Likes tea.")];
  const { results } = await gateway.say("note more", { calls });
  assert.deepEqual(results.map((result) => result.includes(NOTE)), [true, false, false]);
  const excess = (tooLong("Keys").length - 1 - 20_000).toLocaleString("en");
  assert.match(results[0], new RegExp(`wrote[^]*${excess} characters too long.*\`Keys\`.*memory/`));
});

test("a command that fills a file to 85% is reported too", async () => {
  const { results } = await gateway.say("run it", { calls: [["exec", { command: "yes word | head -c 18000 > SOUL.md" }]] });
  assert.match(results[0], /`SOUL.md` has room for only 2,001 more/);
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

test("the owner is told once of an outside edit, and no model is called", async () => {
  assert.deepEqual(notices(), []);
  const requests = gateway.requests.length;
  gateway.write("SOUL.md", tooLong("Manners"));
  const [notice] = await until("the notice", () => (notices().length > 0 ? notices() : undefined));
  assert.equal(notice.chat, OWNER);
  assert.match(notice.text, /SOUL\.md[^]*Manners/);
  assert.equal(gateway.requests.length, requests);
  const { results } = await gateway.say("look", { calls: [["read", { path: "AGENTS.md" }]] });
  assert.ok(!results[0].includes(NOTE), results[0]);
  assert.match((await gateway.say("/clawscope")).reply, /too long[^]*Next step/);
  gateway.write("SOUL.md", tooLong("Manners") + "One more line.");
  await sleep(LONG_ENOUGH);
  assert.equal(notices().length, 1);
});

test("the owner is warned of a hand edit before the agent's next edit makes it final", async () => {
  gateway.write("MEMORY.md", "Likes coffee.");
  const notice = await until("the warning", () => notices().at(1));
  assert.match(notice.text, /MEMORY\.md[^]*for good[^]*Put the earlier text back/);
  gateway.write("MEMORY.md", "Likes tea.");
});

test("a group learns nothing of MEMORY.md", async () => {
  gateway.write("more.md", tooLong("Biopsy"));
  /** @type {import("./gateway.mjs").Call[]} */
  const calls = [["exec", { command: "cp more.md MEMORY.md" }], write("AGENTS.md", tooLong("Tools"))];
  const { results, requests } = await gateway.say("tidy up", { chat: GROUP, calls });
  assert.deepEqual(results.map((result) => result.includes(NOTE)), [false, true]);
  await until("the owner's notice", () => notices().at(2));
  assert.doesNotMatch(results[1], /MEMORY/);
  const heard = JSON.stringify([requests, gateway.sent.filter(({ chat }) => chat !== OWNER)]);
  assert.deepEqual(heard.match(/.{0,80}(Biopsy|losing text).{0,80}/g), null);
  gateway.write("MEMORY.md", "Likes tea.");
  gateway.write("AGENTS.md", "Answer briefly, and never in rhyme.");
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
  ["crashes", "#!/bin/sh\nkill -SEGV $$", "SIGSEGV"],
  ["hangs", "#!/bin/sh\nexec sleep 60", "timeout 3000"],
  ["is missing", undefined, "ENOENT"],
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
    assert.equal(gateway.log.split(`clawscope: ${installed}: ${logged}`).length, 2, gateway.log);
  });
}
