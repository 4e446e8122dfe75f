### What is said of each finding: the short sentence that opens it (-gist), its message, and its advice.

finding-cut-gist = { $file } loses { COUNT($lines, "line", "lines") }: it is { $excess } over { $limit }.
finding-cut-bytes-gist = { $file } loses { COUNT($lines, "line", "lines") }: it is { $excess } over { $limit }.
finding-starved-gist = { $file } gets no room, and loses all its text.
finding-near-limit = { $file } has { COUNT($room, "character", "characters") } of room left under { $limit }.
finding-size-advice = See `clawscope fit{ $flags }`.

finding-total-near = The files use { $spent } of the total limit of { $total }, which leaves { $left }.
    .gist = The files together have room for only { $left } more characters.
finding-total-near-advice =
    { $last } comes last, so it is cut first. The largest is { $largest }, with { $chars } characters.

finding-not-loaded = { $outcome }
    .gist = { $file } does not reach the model.
finding-misplaced = { $file } does not reach the model: { $cause }.
    .gist = { $file } does not reach the model.

finding-memory-drops-gist = The agent's next edit drops all of { $file }.
outside-edit-causes = an editor, OpenClaw's own web editor, git, a shell command or OpenClaw's nightly memory job
finding-memory-drops =
    Something other than the agent has changed { $file } since the agent last wrote it, such as
    { outside-edit-causes }. When the agent next edits it, OpenClaw stops trusting it and leaves all of it out for
    good.
    .gist = { finding-memory-drops-gist }
finding-memory-is-out =
    Something other than the agent has changed { $file } since the agent last wrote it. This release already
    leaves it out of the prompt, and when the agent next edits it, OpenClaw stops trusting it and leaves all
    of it out for good.
    .gist = { finding-memory-drops-gist }
advice-memory-will-drop =
    If you made that change yourself and can still undo it exactly, do so, and then ask the agent to make it.
    `clawscope restore{ $flags }` undoes it if the journal has the earlier text. Otherwise: { remedy-restore }
finding-will-drop-in-chat =
    In your direct chat with the agent, send /clawscope keep to make the change part of the trusted file, or
    /clawscope restore to undo it.
finding-dropped-in-chat =
    Send /clawscope restore in your direct chat with the agent. If the journal lacks the trusted text:
    { remedy-restore }

finding-no-files =
    This folder holds none of the files that OpenClaw puts into the prompt, such as AGENTS.md, so there is
    nothing to check.
finding-no-files-below-advice = Did you mean the folder `{ $folder }` in it?
finding-no-files-advice = Give the agent's workspace folder, or create AGENTS.md here.

finding-input-unread = This cannot be checked in full: { $input }.
finding-input-uncommitted-advice = Commit the file, or check today's files without --at.
finding-input-unread-advice = Run clawscope as the gateway's user; if that does not help, see `openclaw doctor`.

finding-approvals-ignored =
    The approvals store is not JSON of version 1, so this release takes it for empty: none of its rules apply.
    .gist = The approvals store is ignored.
advice-approvals-ignored = Mend it. It takes no comment, trailing comma or BOM.

finding-exec-blocked = Every command that the agent tries fails: { $rule }.
    .gist = The agent can run no command.
finding-exec-no-sandbox-advice = Turn the sandbox on, or remove that setting.
finding-exec-blocked-advice = Run { $doctor } on the gateway.

finding-workspace-absent = The workspace of agent { $agent } is not there, so that agent is not checked.
finding-workspace-absent-advice = Create it, or correct the agent's `workspace` in the config.
finding-agent-unloaded = Agent { $agent } cannot be loaded, so it is not checked. { $error }
finding-agent-unloaded-advice = Mend that, and run `clawscope check --all-agents` again.

finding-extra-unmatched = `{ $pattern }` matches no file, so it adds nothing to the prompt.
advice-extra-matches-nothing = Correct it or remove it. Paths start at the workspace, and letter case counts.

finding-stale-copy =
    The sandbox has its own copy of { $file }, which differs from the workspace's. Edits do not reach
    { $sessions }.
    .gist = The sandbox has a stale copy of { $file }.
advice-stale-copy = Delete this copy; OpenClaw makes a new one on the next turn.

finding-misread = { $file } is not saved as UTF-8. OpenClaw reads it as UTF-8, so the model gets garbled text.
    .gist = { $file } is not UTF-8.
advice-misread = Save it as UTF-8.

finding-filtered =
    The project filter deletes { $lines } of { $file }: those entries are tagged for a project, and the active
    project is { $project }.
    .gist = { $file } loses entries that are for another project.
finding-filtered-no-project =
    The project filter deletes { $lines } of { $file }: those entries are tagged for a project, and no project
    is active outside a git repository.
    .gist = { $file } loses entries that are for another project.
advice-entries-filtered =
    Remove the `<!-- project: … -->` comment from entries that should always be remembered.

finding-secret-in-file =
    { $file } holds what looks like { $kind }. These sessions send it to the model's provider on every turn:
    { $sessions }.
    .gist = { $file } seems to hold { $kind }.
finding-secret-in-cut =
    { $file } holds what looks like { $kind }. No session gets it today, because that part is cut, but an edit
    can bring it back.
    .gist = { $file } seems to hold { $kind }.
finding-secret-in-skill =
    The description of the skill { $skill } holds what looks like { $kind }. Every session that lists skills
    gets it.
    .gist = The skill { $skill } seems to hold { $kind }.
finding-secret-on-occasion = { $origin } holds what looks like { $kind }. It is sent { $occasion }.
    .gist = This seems to be { $kind }.
finding-secret-advice = Move it to an environment variable or a credential store, and replace the key.

finding-promotion-stops =
    OpenClaw has stopped copying important daily notes into MEMORY.md. It does so only while the file stays
    within { $limit } characters, and { $chars } characters are text that the job did not add, and never removes.
    .gist = MEMORY.md is too full for OpenClaw to add to it from the daily notes.
advice-promotion-stops =
    Nothing is lost, since memory search still finds the daily notes. This alone is no reason to shorten the file: OpenClaw's
    nightly job would add to it again. { promotion-risk }
promotion-risk =
    If the agent has written the file, that addition counts as an outside edit, and the agent's next edit then
    drops all of it from the prompt.

finding-session-stale =
    On this release a session keeps the files and skills of its first turn. The last turn of { $sessions } had
    an older { $held }.
    .gist = Edits to { $first_held } wait for /new.
advice-session-stale = Send /new there, or upgrade. `clawscope sessions{ $flags }` shows what each one holds.

finding-window-refused =
    The model's window is { $window } tokens ({ $source }), and { $release } refuses any under { $least }: no
    turn runs.
    .gist = { $release } refuses this model's window.
advice-window-refused = Raise it if the model can take more, or use another model.

finding-window-overflows =
    The prompt and the tool schemas take about { $tokens } tokens, { $percent }% of the model's window of
    { $window } ({ $source }).
    .gist = The prompt and tools alone overflow the window.
advice-window-overflows = Use a larger window, or see what to shrink in `clawscope cost{ $flags }`.

finding-pin-against-package = { $settings } pins release { $pinned }, but the installed package is { $found }.
finding-pin-against-config =
    { $settings } pins release { $pinned }, but the config was last written by { $found }.
finding-pin-against-limit = { $settings } pins the { $kind } at { $pinned }, but OpenClaw uses { $real }.
finding-pin-advice =
    Run `clawscope pin` on the gateway and use its output, or remove the line from { $settings }.

finding-config-invalid = The config { $problem }, which { $release } refuses: no turn runs until it is mended.
    .gist = { $release } refuses this config.

finding-upgrade = { $file } fits on { $release }, but { $upgrade }
    .gist = { $file } would lose text on { $next }.
finding-upgrade-advice = Before you upgrade, see `clawscope diff{ $flags } --against-release { $next }`.
finding-release-unknown = No OpenClaw release is known. { $file } fits here, but { $upgrade }
    .gist = { $file } would lose text on { $next }.
finding-release-unknown-advice =
    Pin yours: run `clawscope pin` on the gateway, or write `release = "{ $next }"` (or "standalone") in
    { $settings }.
finding-upgrade-cuts = { $release } would cut it at { $limit }. { $loss }
finding-upgrade-starves = { $release } would leave it out: its total limit of { $total } runs out first.
finding-upgrade-skips = { $release } would skip it: { $cause }.

finding-skill-invalid = The model never hears of the skill { $skill }: { $fault }.
    .gist = The skill { $skill } is not loaded.

finding-skills-dropped = The model never hears of { COUNT($count, "skill", "skills") } ({ $names }): { $cause }.
    .gist = The model never hears of { COUNT($count, "skill", "skills") }.

finding-skills-shortened =
    The model gets less than the whole description of { COUNT($count, "skill", "skills") } ({ $names }):
    { $cause }.
    .gist = The catalog shortens { COUNT($count, "skill", "skills") }.

finding-skills-unusable =
    { COUNT($count, "skill", "skills") } ({ $names }) cannot be opened by { $session }: { $obstacle }.
    .gist = { COUNT($count, "skill", "skills") } cannot be opened.
finding-no-read-tool = it has no read tool ({ $rule })
finding-no-read-tool-advice = Let the session have `read`, or move what it needs into AGENTS.md.
finding-outside-sandbox = they are listed by paths that lie outside its sandbox
finding-outside-sandbox-advice = Keep the skills in the workspace and set workspaceAccess to rw, or upgrade.

finding-memory-in-group =
    { $file } is in the prompt of group chats on { $channels }, where anyone can ask about it.
    .gist = { $file } reaches group chats.

finding-no-tools =
    No tool passes every list for { $sessions }. Under an allowlist ({ $allowlist }), OpenClaw then fails each
    turn before it calls the model.
    .gist = No tool is left for { $sessions }, so every turn there fails.
finding-only-unsure-tools =
    The only tools left for { $sessions } need a provider, a plugin or a channel. If none of them is set up, every
    turn there fails, since there is an allowlist ({ $allowlist }).
finding-no-tools-advice =
    Allow a tool that the profile and every other list allow too, or choose a profile that has these tools.
    `clawscope audit{ $flags } --all --session { $session }` shows what takes each one away.

finding-allowlist-ignored =
    { $key } names no built-in tool, so this release discards it and leaves every tool on.
    .gist = { $key } is ignored.
advice-allowlist-ignored = Name at least one built-in tool in full, or use a deny list.

finding-unknown-tool = `{ $name }` in { $list } matches no known tool.
finding-misspelt-tool-advice =
    Did you mean `{ $name }`? If a plugin provides it, allow this finding in { $settings }.
finding-unknown-tool-advice =
    `clawscope audit{ $flags }` lists the tools. If a plugin provides it, allow this finding in { $settings }.

finding-withheld-named =
    AGENTS.md tells the agent to read { $name }. Sub-agents get that instruction but not the file, so one may
    open it with its read tool.
    .gist = Sub-agents are told of { $name }, but not given it.
finding-withheld-named-no-tool =
    AGENTS.md tells the agent to read { $name }. Sub-agents get that instruction but not the file, and have no
    read tool to open it with.
    .gist = Sub-agents are told of { $name }, but not given it.
advice-withheld-file-named =
    Say that it applies to the main session only, or move what sub-agents need into AGENTS.md.

finding-server-hidden = The sandbox's tool policy hides every tool of the MCP server { $name }.
advice-server-hidden =
    To allow MCP servers there, add "bundle-mcp" to tools.sandbox.tools.alsoAllow. Their tools run outside the
    sandbox.
advice-forbidden = Correct the rule, or mend what keeps it from being checked.

finding-hidden-by-sandbox = The config allows { $tools }, but the sandbox has a tool policy of its own, which does not.
advice-hidden-by-sandbox =
    If sandboxed sessions should have them, add them to tools.sandbox.tools.alsoAllow. They work outside the sandbox.
finding-no-owner = Nobody is named as the owner, so a message from a chat app gets none of the owner's tools: { $tools }.
advice-no-owner = Name yourself in commands.ownerAllowFrom, for example with "telegram:123456789".
