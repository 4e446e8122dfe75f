### What a sub-agent gets, what else it can come to see or do, and how to close each route.

routes-barred =
    The main session of { $parent } cannot spawn a sub-agent: it has no sessions_spawn ({ $rule }). One would
    get { $given }.
routes-plain-child = A sub-agent of { $parent }
routes-child = A { $spawn } sub-agent of { $parent }
routes-gets = { $child } gets { $given }.
routes-gets-as-agent = { $child }, spawned as { $agent }, gets { $given }.
routes-withheld = { $gets } Its prompt lacks { $files }.

routes-no-file = no file,
routes-files = { $files },
routes-many-files = { $first }, { COUNT($more, "more file", "more files") },
routes-given = { $files } { COUNT($skills, "skill", "skills") } and { COUNT($tools, "tool", "tools") }

routes-more-tools = { COUNT($count, "more tool", "more tools") } ({ $tools })
routes-files-and-tools = { $files }, and { $more_tools }
routes-visible =
    Get { $gains }, if its parent asks for a visible sub-agent (visible: true), which is a chat of its own in
    the dashboard.
routes-fork = Get its parent's conversation, if the parent passes that on (context: "fork").
routes-all-chats = Read the main chat and the other chats of every agent, with { $tools }.
routes-own-chats = Read the main chat and the other chats of its agent, with { $tools }.
routes-opens = Open { $files } itself, with { $tools }.
routes-gains-files = get that agent's files
routes-gains-tools = { $gains }, and use { $tools }
routes-gains-host = { $gains }, and leave the sandbox
routes-as-agents = Be spawned as { $agents }, and so { $gains }.

routes-any-of-more = { $shown } or { $more } more
routes-any-of = { $rest } or { $last }

routes-permit-any = { $agent } may spawn as any agent ({ $source })
routes-permit = { $agent } may spawn as { $targets } ({ $source })

routes-writes = Rewrite { $files }, and so the main session's next prompt, with { $tools }.
routes-unknown-tools = tools whose reach is not known ({ $unknown })
routes-known-and-unknown-tools = { $known }, and perhaps with { routes-unknown-tools }

routes-group = A group chat of { $agent }
routes-job = A cron job of { $agent }
routes-runs-unasked = { $who } can run any command on the host without asking.
routes-may-run-unasked = { $who } may be able to run any command without asking: `clawscope can date` says why that is not known.
routes-some-chats = Read the main chat and the other chats of its agent and of { $agents }, with { $tools }.

routes-close-tools = To close this, take those tools from every sub-agent.
routes-close-groups = To close this, take those tools from every group.
routes-close-unlisted-groups =
    To close this, list each group in its channel's settings, which shuts out the groups that you do not list, and
    put these in its tools.deny: { $tools }. That list is `guilds` for Discord, `channels` for Slack, `teams` for
    Microsoft Teams and `groups` for the others.
routes-close-jobs = To close this, run `openclaw cron edit JOB --tools LIST` for each job, and list only some of these: { $tools }.
routes-close-spawning =
    Nothing closes this but taking sessions_spawn from the parent, which can then start no sub-agent at all.
routes-close-chats =
    To close this, let each session see only itself and its children. Sessions then also cannot send to other chats,
    and only a main session still sees the rest of its own agent's.
routes-close-agents = To close this, let the agent spawn only as itself.
routes-close-unknown = No change to the tool policy closes this, since the runtime brings tools of its own.
routes-close-disarms =
    Closing this would leave a chat of { $agent } with no tool, and under an allowlist its turns would then fail.
    Keep private text out of this workspace, or give that chat an agent of its own.
routes-costs-tools = { $change } That costs it { COUNT($tools, "tool", "tools") } that it has now.
routes-costs-tools-and-skills =
    { $change } That costs it { COUNT($tools, "tool", "tools") } and { COUNT($skills, "skill", "skills") } that
    it has now.

routes-close-several = For the { $ways } points just above: { $closing }
routes-also-denies = { $priced } The list also names tools that it could get later.
