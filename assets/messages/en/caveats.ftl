### What the files cannot tell.

caveat-release-unknown = The release is not known ({ $evidence }); give --release.
caveat-unseen = This cannot be checked in full: { $unseen }.
caveat-agent-unloaded = Agent { $agent } cannot be loaded, so it is left out. { $error }
caveat-fails-under = No OpenClaw release is known, and this does not pass under the newest. See it with
    --release { $release }, or name your own.
caveat-skills-probed-here = Skills that need programs or variables were checked against this shell's PATH and
    environment; the gateway's may differ.
caveat-outside-table =
    clawscope does not know { $release }, and uses the rules of { $stand_in }; `clawscope record --verify`
    checks that they hold.
caveat-skill-rules-borrowed = Skills are approximate: they follow { $release }, the nearest release checked.
caveat-access-rules-borrowed = Tools, approvals and the sandbox are approximate: { $release } was not run, so
    they follow the nearest releases that were.
caveat-no-config =
    No config was found, so the tools, approvals and sandbox that are shown are only the defaults of
    { $release }; give --config.
caveat-no-package =
    OpenClaw's package was not found, so the skills that come with it are not listed; give its folder with
    --openclaw.
caveat-other-bundled-skills = Bundled skills are those of the installed { $installed }, not of { $release }.
caveat-config-rewritten = The config { $problems }; this is the prompt once the gateway or `openclaw doctor
    --fix` has rewritten it for { $release }.
caveat-config-unchecked = The config { $problems }, which { $release } may refuse; `openclaw config validate`
    tells.
caveat-variable-unset = { $setting } holds a variable that is not set here; set it as the gateway does.
caveat-mounted =
    The config names the workspace { $on_gateway }, which is not on this machine, so clawscope reads { $here };
    `clawscope pin` on the gateway confirms that.
caveat-config-unused = { $path } lies beside this folder and is not used; give `--config { $path }` if it is
    this agent's.
caveat-launcher-not-followed = { $path } cannot be followed to its package, so the installed release is not
    known; give --openclaw or --release.
caveat-other-workspace = This release was not run, and in { $release } this agent's workspace is
    { $workspace }; give the folder that yours uses.
caveat-plugins = Plugins and MCP servers{ $ids } may add tools, skills and prompt text that files do not show.
caveat-hooks = Custom hooks{ $ids } may change any prompt file.
caveat-other-runtime = { $name } has a prompt, tools and approvals of its own, which are not shown or judged.
caveat-runtime-unknown = The runtime { $id } is not known, so what is shown is the built-in runtime's;
    --runtime picks another.
caveat-runtime-plugin-missing = The plugin for { $name } was not found, and without it no turn runs; `openclaw
    plugins list` tells.
caveat-runtime-not-run = { $runtime } was not run for { $session } on { $release }, so the rules that were seen
    elsewhere stand in.
caveat-runtime-unsure-same = The runtime is not certain: { $evidence }. On { $other }, the same files would be
    sent; give --runtime.
caveat-runtime-unsure = The runtime is not certain: { $evidence }. On { $other }, { $changes }; give --runtime.
caveat-runtime-change = { $file } would { $change }
caveat-runtime-limit-moved = { $runtime } may send less or more of { $file } than is shown, because of { $by }.
caveat-runtime-endpoint = { $name } has a custom endpoint, where some models get no SOUL.md, IDENTITY.md,
    USER.md or skills.
caveat-spawn-not-allowed = This cannot happen: { $parent } may not spawn as { $child } ({ $setting }).
caveat-no-such-spawn = This release has no { $spawn } spawn, so a plain child is shown.
caveat-fork-across-agents = This cannot happen: a fork always runs as its parent's agent.
caveat-recorded-tools-left-out = A recorded turn counts as the owner's, so the tools are left out of it that
    this session never has: { $tools }.
caveat-prompt-overridden = systemPromptOverride replaces the prompt that is shown here.
caveat-will-seed =
    On its next turn OpenClaw creates { $names } from its templates. That text is not shown or counted, and takes
    up part of the total limit.
caveat-continuation-skip = This is a session's first turn; with continuation-skip, later turns may get no
    files.
caveat-personal-user-file = A session that belongs to a user profile also gets users/<profile>/USER.md, which
    is not shown.
caveat-project-folder = A run in a project folder (cwd) also gets that folder's AGENTS.md and skills, which are
    not shown.
caveat-unknown-time-zone = { $setting } is not a known time zone, so the host's is used.
caveat-unusual-mode = This is only a preview: OpenClaw never runs { $session } in mode { $mode }.
caveat-unknown-host-time-zone = TZ names no known zone, so the time is shown in UTC; set
    agents.defaults.userTimezone.
caveat-wording-not-recorded = OpenClaw's own sections were not searched; `clawscope record` adds them.
caveat-search-stopped = The search stopped at { $most } matches; give more of the text.
caveat-workspace-too-large = The workspace is too large to search whole, so some Markdown files that are never
    sent were left out.
caveat-no-light-context = This release gives this session no light context.
caveat-recorded = OpenClaw's wording is from a recording of { $at }. { $left_out }
caveat-catalog-form-unseen = The recording has not seen the skills catalog in this form, so the lines above it
    are in our words; record again.
caveat-approvals-ignored = { $place } is not JSON of version 1, so this release takes the approvals store for
    empty; mend it if it is meant to apply.
caveat-programs-found-here = Programs were looked up on this shell's PATH; the gateway's may differ.
caveat-not-in-revision = Not compared with the past, and taken as on disk: { $files }.
caveat-unversioned-file = { $path } ({ $cause })
caveat-session-unknown =
    The state holds no session { $key }, so its kind is taken from the key, and nothing is known of a parent.
    `clawscope sessions{ $flags }` lists the real ones.
caveat-session-is-new =
    This is for a new session, in which nobody has used /exec, raised its rights or approved a command for good.
caveat-in-brackets = { " " }({ $ids })

unversioned-ignored = git ignores it
unversioned-submodule = a submodule
unversioned-filtered = git stores it through a filter or LFS

runtime-change-whole = be whole
runtime-change-cut = be cut
runtime-change-not-sent = not be sent

caveat-memory-plugin =
    The memory plugin { $id } may keep MEMORY.md and USER.md out of the prompt. Send the agent a message, and
    its report will tell.
