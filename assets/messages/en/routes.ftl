### What a sub-agent gets, what else it can come to see or do, and how to close each route.

routes-barred =
    The main session of { $parent } cannot spawn a sub-agent: it has no sessions_spawn ({ $rule }). One would
    get { $given }.
routes-plain-child = A sub-agent of { $parent }
routes-child = A { $spawn } sub-agent of { $parent }
routes-gets = { $child } gets { $given }.
routes-gets-as-agent = { $child }, spawned as { $agent }, gets { $given }.
routes-withheld = { $gets } Its prompt lacks { $files }.
routes-outside-tools = From MCP servers and plugins it also has { $tools }.

routes-no-file = no file,
routes-files = { $files },
routes-many-files = { $first }, { COUNT($more, "more file", "more files") },
routes-given = { $files } { COUNT($skills, "skill", "skills") } and { COUNT($tools, "tool", "tools") }

routes-more-tools = { COUNT($count, "more tool", "more tools") } ({ $tools })
routes-visible = Get { $gains }, if it is spawned with visible: true.
routes-fork = Get its parent's conversation, if it is spawned with context: "fork".
routes-all-chats = Read every agent's chats, with { $tools }.
routes-own-chats = Read its agent's other chats, with { $tools }.
routes-opens = Open { $files } itself, with { $tools }.
routes-gains-files = get that agent's files
routes-gains-tools = { $gains }, and use { $tools }
routes-gains-host = { $gains }, and leave the sandbox
routes-as-agents = Be spawned as { $agents }, and so { $gains }.

routes-any-of-more = { $shown } or { $more } more
routes-any-of = { $rest } or { $last }

routes-permit-any = { $agent } may spawn as any agent ({ $source })
routes-permit = { $agent } may spawn as { $targets } ({ $source })

routes-writes = Rewrite the prompt's { $files }, with { $tools }.
routes-unknown-tools = tools whose reach is not known ({ $unknown })

routes-group = A group chat of { $agent }
routes-job = A cron job of { $agent }
routes-main = The main session of { $agent }
routes-direct = A direct chat with { $agent }
routes-gets-at-most = { $child } gets at most { $given }, and some get less.
routes-crosses = Open MEMORY.md and the other private files of { $agents }.
routes-folders = Read { $folders }, which the config opens to it (extraPaths or binds).
routes-crosses-by-cwd = Open another agent's private files, if its parent starts it in that agent's folder (cwd).
routes-delegates = Ask { $agents } to use { $tools } for it, with sessions_send.
routes-keeps = Afterwards it still has { $tools }.
routes-ends-spawning = Afterwards the agent cannot spawn a sub-agent.
routes-main-loses = The agent's main chat loses { $tools }.
routes-stalls-jobs =
    Nobody is there to approve the commands of { $jobs }, so put those on the allowlist first, with `openclaw
    approvals allowlist add`.
routes-loses-skills = It loses { COUNT($skills, "skill", "skills") }.
routes-also-sandboxed =
    The sandbox also takes in the agent's { $sessions }, whose tools then cannot reach the workspace.
routes-left-open = What stays open: { $ways }.
routes-left-commands = running any command
routes-left-opens = opening { $files }
routes-left-writes = rewriting the prompt files
routes-left-crosses = other agents' files
routes-left-history = other chats
routes-left-agents = other agents' tools
routes-left-visible = a visible sub-agent's other tools
routes-left-visible-files = a visible sub-agent gets { $files }
routes-left-fork = what its parent passes on
routes-spares-owner =
    A sandbox would close more, but OpenClaw would put your own direct chats in it too, and they could no longer
    save to the workspace. Give such work to an agent with a workspace of its own.
measure-workspace-only = Hold the agent's file tools to its workspace, in all of its chats.
measure-approvals = Have the agent's commands wait for your approval, in all of its chats and jobs.
measure-spawn-only-as-itself = Let the agent spawn only as itself.
measure-sandbox = Give it a sandbox with a folder of its own. This needs Docker.
measure-sandbox-tools = Allow only these tools in the sandbox.
measure-subagent-tools = Allow sub-agents only these tools.
measure-chat-tools = Allow those chats only these tools.
measure-job-tools = Allow each job only these tools.
measure-agent-tools = Allow the agent only these tools, in all of its chats.
measure-see-only-own-chats = Let each session see only itself and its children. It then cannot send to other chats.
audit-the-fix = What to change
audit-more-commands = { $more } more commands like these are printed with --all.
audit-more-hint = --all adds every file and tool. --find 'a few words' says who can see one text.
audit-why-in-last-turn = OpenClaw's report of its last turn lists it.
audit-why-not-in-last-turn =
    The config allows it, but OpenClaw's report of its last turn lacks it. A plugin, the sender or the way that
    the turn was started may have taken it away.
chats-job = the job { $name }
chats-group = { $channel } group { $id }
chats-any-group = any other { $channel } group
chats-direct = { $channel } chat with { $id }
chats-any-direct = any other direct { $channel } chat
chats-in-space = in { $space }
chats-topic = topic { $topic }
chats-on-account = account { $account }
chats-for-sender = when { $sender } speaks
chats-with-details = { $name } ({ $details })
chats-about = This is about { $chats }.
chats-made-up = This agent has no { $session }, so a made-up one stands in.
chats-depends = It depends on the chat whether the model gets { $name }.
chats-answer-in = For { $chats }: { $answer }
chats-sent-to = It is sent to { $chats }.
chats-not-sent-to = It is not sent to { $chats }.
chats-rest-is-about = The rest is about { $chats }.
chats-anyone = anyone
chats-paired = those who are paired
chats-on = on
chats-off = off
chats-who-speaks = Who may speak
chats-outer-folders = Folders outside its workspace
chats-no-folders = none
chats-column-about = The { $session } column is about { $chats }.
chats-also-gets = { $chats } also gets { $names }.
chats-lacks = { $chats } lacks { $names }.
chats-changed = { $label }: { $was } → { $is }
chats-prompt-changed = Its own systemPrompt changes.
diff-chats-added = { $agent } gains { $chats }.
diff-owner-added = { $agent } gains { $chats } as an owner's chat.
diff-chats-removed = { $agent } no longer has { $chats }.
diff-changes-for = { $who }:
all-agents-in-main-chat = Someone who is not the owner lands in the owner's own chat, from { $chats }.
all-agents-scope-advice =
    Whoever lands in the owner's chat shares its conversation. To give each a session of their own, set
    session.dmScope to "per-channel-peer", and leave session.groupScope unset. A direct chat is still sent
    MEMORY.md, so bind other people to another agent.
forbid-who = A { $session } session of { $agent }
forbid-who-in-chat = A { $session } session of { $agent }, { $chat },
routes-runs-unasked = { $who } can run any command on the host without asking.
routes-may-run-unasked =
    { $who } may be able to run any command without asking: `clawscope can{ $flags } date` says why that is not
    known.
routes-some-chats = Read the main chat and the other chats of its agent and of { $agents }, with { $tools }.

routes-close-unknown = No change that leaves the agent useful closes this.

audit-guests-get-memory = If MEMORY.md is private, bind other people to an agent with a workspace of its own.
routes-unlisted =
    No list of tools is offered for { $chats }: such a chat has no settings of its own, or shares them with a chat
    of another agent.
