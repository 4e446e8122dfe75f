### What a file loses to the limits, and why.

budget-stale-copy = This is the sandbox's copy, which differs from the workspace's file and is never refreshed.
budget-marker-spends = A marker in its place uses { $chars } characters.
budget-legend = █ kept  ╳ lost
budget-legend-with-digest = █ kept  ▒ digest: rule-like lines copied out of the cut  ╳ lost
budget-outline = Outline
budget-more-sections = … { $sections } more
budget-spending-order = The total limit, in the order that files use it
budget-spending-order-short = The total, in order

budget-fits-bytes = { $file } fits: it has { $used } bytes, and room for { $room } more under { $limit }.
budget-cut-bytes = { $file } has { $used } bytes, { $excess } over { $limit }.
budget-fits = { $file } fits: it has { $chars } characters, and room for { $room } more under { $limit }.
budget-cut = { $file } has { $chars } characters, { $excess } over { $limit }.
budget-total-too-small =
    { $file } never reaches the model: the total limit of { $total } is too small for any file.
budget-starved =
    { $file } never reaches the model: the total limit of { $total } was used up before its turn, by
    { $spenders }.
budget-spender = { $file } ({ $chars })
budget-missing = { $file } is missing: { $cause }.
budget-not-loaded = { $file } is on disk but does not reach the model: { $cause }.
budget-withheld = { $file } is not given to this session: { $cause }.

budget-limit-fixed = the limit of { $chars } for { $name }, which is fixed in this release
budget-limit-of-runtime = the { $bytes } bytes of UTF-8 that { $runtime } reads
budget-limit-per-file = the per-file limit of { $limit }
budget-limit-left-of-total = the { $left } left of the total limit of { $total }

budget-middle-is-cut =
    OpenClaw cuts the middle, not the end: it keeps the first { $head } and the last { $tail } characters.
budget-end-is-cut = Here it is the end that is cut: the first { $head } characters are kept.
budget-digest =
    Between them goes a digest, which holds copies of the lines that look like rules. So only { $used } of the
    { $allowed } characters allowed are used.

budget-lost = Lost: { $lines }.
budget-lines-within = { COUNT($lines, "line", "lines") } within lines { $first }–{ $last }
budget-sections-lost = Sections lost
budget-sections-in-digest = Lost but for lines that look like rules
budget-sections-partly-lost = Partly lost
budget-sections = { $label }: { $titles }.

budget-no-prompt = The agent runs on { $runtime }, which OpenClaw sends no prompt and no file.
budget-background =
    The agent does not look its workspace files up: OpenClaw pastes them into every prompt, up to
    { $file_limit } characters a file and { $total_limit } in all.
budget-background-standalone =
    The agent does not look its workspace files up: OpenClaw pastes them into every prompt, up to limits that
    depend on its release. With no release to go by, these figures use generic limits, called standalone:
    { $file_limit } characters a file and { $total_limit } in all.
budget-runtime-reads =
    It runs on { $runtime }, which reads AGENTS.md for itself, up to { $bytes } bytes, unless a tool policy
    restricts it.

budget-no-files = This run is given none of them.
budget-all-fits = Everything fits: the files use { $spent } of the { $total }.
budget-within-limits = No file is over a limit: they use { $spent } of the { $total }.
budget-other-losses = Some text does not reach the model for another reason: { $losses }.
budget-skills-lost = The model never hears of { COUNT($skills, "skill", "skills") }.
budget-what-to-do = What to do:
budget-skills-undescribed =
    The model gets only the names of its { COUNT($skills, "skill", "skills") }, and no description.
budget-see-check = `clawscope check{ $flags }` says why, and what to do.
budget-one-over =
    { $file } does not fit, so the agent cannot recall the part that is left out unless it opens the file
    itself.
budget-several-over =
    { $files } do not fit, so the agent cannot recall the parts that are left out unless it opens the files
    itself.
budget-tokens =
    About { $tokens } tokens (an estimate, by { $vocabulary }), { $percent }% of the { $window }-token context
    window.

budget-limit-seen = the { $chars } that the last real turn had room for (which lines it lost is an estimate)

budget-lines-and-size = { $lines } ({ $chars } characters)
