### Real sessions, and what they got.

sessions-reading = Reading OpenClaw's state…
sessions-not-all-are-kept = OpenClaw deletes and archives finished sessions, so others may have run.
sessions-how-to-open = `clawscope sessions{ $flags } KEY` shows one; a part of its key will do.
sessions-details = what it got
sessions-light-turn = Its last turn was given no root files, so it is held against a light one.
sessions-files = Files
sessions-last-got = last got
sessions-would-get = would get
sessions-skills = Skills
sessions-tools = Tools
sessions-called = Called
sessions-prompt = Prompt
sessions-no-prompt =
    The state does not hold its text. OpenClaw keeps only short prompts, or those in a cache trace.
sessions-prompt-not-split = The state holds its text, which could not be held against today's.
sessions-prompt-is-same = Its files and skills are, line for line, what it would get now.
sessions-files-are-same = Its files are, line for line, what it would get now.
sessions-prompt-differs = It got the lines with −, and would now get those with +.
sessions-verbatim = The prompt as it was sent
sessions-not-known = Not known.
sessions-rules-hold =
    In { COUNT($sessions, "session", "sessions") } with no change since, OpenClaw's report agrees with
    clawscope.
sessions-rules-fail =
    In { COUNT($sessions, "session", "sessions") } with no change since, OpenClaw's report disagrees with
    clawscope.
sessions-last-run = last run { $time }

sessions-none-found = No session could be found in { $folder }.
sessions-stale = { $sessions } must have /new to see your edits
sessions-changed = { $sessions } would now get other files
sessions-found = { COUNT($sessions, "session", "sessions") } in { $folder }.
sessions-stale-and-changed = { $stale } and { $changed }
sessions-found-with-notes = { COUNT($sessions, "session", "sessions") } in { $folder }: { $notes }.

sessions-state-deleted = deleted
sessions-state-needs-new = needs /new
sessions-state-disagrees = disagrees
sessions-state-files-differ = files differ
sessions-state-saved-since = maybe edited
sessions-state-skills-differ = skills differ
sessions-state-no-report = no report
sessions-state-agent-unknown = agent unknown
sessions-state-same-size = seems current

sessions-deleted = OpenClaw has deleted it, and only its list of tasks still shows that it ran.
sessions-needs-new = It holds an older { $files }, until you send /new or restart the gateway.
sessions-disagrees =
    OpenClaw's report disagrees with clawscope on { $files }, and neither the files nor the config has changed
    since. Our rules may not hold for this release: try `clawscope record{ $flags } --verify`.
sessions-files-differ = What it would get now differs in { $files }.
sessions-saved-since = Its files have the same sizes now, but { $files } may have other text.
sessions-skills-differ = Its files have the same sizes now, and its skills differ.
sessions-no-report = OpenClaw has no report of its prompt: it may not have finished a turn.
sessions-agent-unknown = Agent { $agent } cannot be loaded, so what it would get now is not known.
sessions-as-reported = Its files have the same sizes now, just as OpenClaw reported them.
sessions-same-size = Its files have the same sizes now.

sessions-calls-unknown = The state has no record of its calls.
sessions-no-calls = No tool, in what is still on record.
sessions-calls = { $tool } ×{ $times }

sessions-spawned = Spawned by { $parent }.
sessions-spawned-visible = Spawned by { $parent }, as a visible child.
sessions-spawned-fork = Spawned by { $parent }, with a copy of that chat.
sessions-spawned-light = Spawned by { $parent }, with a light context.
sessions-inherits-denial = It inherits a denial of { $tools }.
sessions-inherits-allowlist = It inherits an allowlist of { COUNT($tools, "tool", "tools") }.

sessions-amount-missing = missing
sessions-amount-cut = { $injected } of { $raw }

sessions-file-edited = edited
sessions-file-differs = differs

sessions-skill-counts = It got { $got }, and would get { $now }.
sessions-skills-added = New: { $names }.
sessions-skills-removed = Gone: { $names }.
sessions-skills-reworded = Reworded: { $names }.
sessions-skills-same = They have the same names and descriptions.
sessions-skills-partial = OpenClaw's package was not found, so its own are not compared.

sessions-tools-got = It got { $got } with a schema: { $names }.
sessions-tools-now = It would get { $now }.
sessions-tools-now-deferred = It would get { $now }, { $deferred } of them deferred.
sessions-tools-removed = No longer: { $names }.
sessions-tools-added =
    New since that turn: { $names }. A heartbeat, or a turn that a child's result starts, always has fewer.

sessions-store-unread = { $path } could not be read: { $cause }. What it holds is missing here.
sessions-store-not-json =
    { $path } is damaged: from line { $line }, it is not the JSON that OpenClaw writes. What follows that is
    missing here.
sessions-store-newer-schema =
    { $path } has schema version { $version }, and the newest that clawscope knows is { $known }. What is
    shown of it may be wrong or incomplete.
sessions-store-malformed =
    { $path } has { COUNT($records, "record", "records") } in a form that is not known, left out here.

sessions-state-tools-differ = tools differ
sessions-tools-differ = The config has changed since its last turn, and it would now get other tools.
