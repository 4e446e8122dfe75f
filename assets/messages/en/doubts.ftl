### What the files cannot tell.

doubt-release-unknown = The release is not known ({ $evidence }); give --release.
doubt-unseen = This cannot be checked in full: { $unseen }.
doubt-fails-under = No OpenClaw release is known, and this does not pass under the newest. See it with
    --release { $release }, or name your own.
doubt-skills-probed-here = Skills that need programs or variables were checked against this shell's PATH and
    environment; the gateway's may differ.
doubt-outside-table =
    clawscope does not know { $release }, and uses the rules of { $stand_in }; `clawscope record --verify`
    checks that they hold.
doubt-skill-rules-borrowed = Skills are approximate: they follow { $release }, the nearest release checked.
doubt-access-rules-borrowed = Tools, approvals and the sandbox are approximate: { $release } was not run, so
    they follow the nearest releases that were.
doubt-no-config =
    No config was found, so the tools, approvals and sandbox that are shown are only the defaults of
    { $release }; give --config.
doubt-no-package =
    OpenClaw's package was not found, so the skills that come with it are not listed; give its folder with
    --openclaw.
doubt-other-bundled-skills = Bundled skills are those of the installed { $installed }, not of { $release }.
doubt-config-rewritten = The config { $problems }; this is the prompt once the gateway or `openclaw doctor
    --fix` has rewritten it for { $release }.
doubt-config-unchecked = The config { $problems }, which { $release } may refuse; `openclaw config validate`
    tells.
doubt-variable-unset = { $setting } holds a variable that is not set here; set it as the gateway does.
doubt-mounted =
    The config names the workspace { $on_gateway }, which is not on this machine, so clawscope reads { $here };
    `clawscope pin` on the gateway confirms that.
doubt-config-unused = { $path } lies beside this folder and is not used; give `--config { $path }` if it is
    this agent's.
doubt-launcher-not-followed = { $path } cannot be followed to its package, so the installed release is not
    known; give --openclaw or --release.
doubt-other-workspace = This release was not run, and in { $release } this agent's workspace is
    { $workspace }; give the folder that yours uses.
doubt-plugins = Plugins and MCP servers{ $ids } may add tools, skills and prompt text that files do not show.
doubt-hooks = Custom hooks{ $ids } may change any prompt file.
doubt-other-runtime = { $name } has a prompt, tools and approvals of its own, which are not shown or judged.
doubt-runtime-unknown = The runtime { $id } is not known, so what is shown is the built-in runtime's;
    --runtime picks another.
doubt-runtime-plugin-missing = The plugin for { $name } was not found, and without it no turn runs; `openclaw
    plugins list` tells.
doubt-runtime-not-run = { $runtime } was not run for { $session } on { $release }, so the rules that were seen
    elsewhere stand in.
doubt-runtime-unsure-same = The runtime is not certain: { $evidence }. On { $other }, the same files would be
    sent; give --runtime.
doubt-runtime-unsure = The runtime is not certain: { $evidence }. On { $other }, { $changes }; give --runtime.
doubt-runtime-change = { $file } would { $change }
doubt-runtime-limit-moved = { $runtime } may send less or more of { $file } than is shown, because of { $by }.
doubt-runtime-endpoint = { $name } has a custom endpoint, where some models get no SOUL.md, IDENTITY.md,
    USER.md or skills.
doubt-spawn-not-allowed = This cannot happen: { $parent } may not spawn as { $child } ({ $setting }).
doubt-no-such-spawn = This release has no { $spawn } spawn, so a plain child is shown.
doubt-fork-across-agents = This cannot happen: a fork always runs as its parent's agent.
doubt-recorded-tools-left-out = A recorded turn counts as the owner's, so the tools are left out of it that
    this session never has: { $tools }.
doubt-prompt-overridden = systemPromptOverride replaces the prompt that is shown here.
doubt-will-seed = On its next turn OpenClaw creates { $names } from its templates, whose text is not shown.
doubt-continuation-skip = This is a session's first turn; with continuation-skip, later turns may get no
    files.
doubt-personal-user-file = A session that belongs to a user profile also gets users/<profile>/USER.md, which
    is not shown.
doubt-project-folder = A run in a project folder (cwd) also gets that folder's AGENTS.md and skills, which are
    not shown.
doubt-unknown-time-zone = { $setting } is not a known time zone, so the host's is used.
doubt-unusual-mode = This is only a preview: OpenClaw never runs { $session } in mode { $mode }.
doubt-unknown-host-time-zone = TZ names no known zone, so the time is shown in UTC; set
    agents.defaults.userTimezone.
doubt-wording-not-recorded = OpenClaw's own sections were not searched; `clawscope record` adds them.
doubt-search-stopped = The search stopped at { $most } matches; give more of the text.
doubt-workspace-too-large = The workspace is too large to search whole, so some Markdown files that are never
    sent were left out.
doubt-no-light-context = This release gives this session no light context.
doubt-recorded = OpenClaw's wording is from a recording of { $at }. { $left_out }
doubt-catalog-form-unseen = The recording has not seen the skills catalog in this form, so the lines above it
    are in our words; record again.
doubt-approvals-ignored = { $place } is not JSON of version 1, so this release takes the approvals store for
    empty; mend it if it is meant to apply.
doubt-programs-found-here = Programs were looked up on this shell's PATH; the gateway's may differ.
doubt-not-in-revision = Not compared with the past, and taken as on disk: { $files }.
doubt-unversioned-file = { $path } ({ $cause })
doubt-session-unknown = The state holds no session { $key }, so its kind is taken from the key, and nothing is
    known of a parent. `clawscope sessions` lists the real ones.
doubt-session-is-new =
    This is for a new session, in which nobody has used /exec, raised its rights or approved a command for good.
doubt-in-brackets = { " " }({ $ids })

unversioned-ignored = git ignores it
unversioned-submodule = a submodule
unversioned-filtered = git stores it through a filter or LFS

runtime-change-whole = be whole
runtime-change-cut = be cut
runtime-change-not-sent = not be sent

doubt-memory-plugin =
    The memory plugin { $id } may keep MEMORY.md and USER.md out of the prompt. Send the agent a message, and
    its report will tell.
