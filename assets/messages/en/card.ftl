### The card that says why a selection is as it is. Each row has a label of at most 8 columns.

card-size-label = size
card-limit-label = limit
card-room-label = room
card-over-label = over by
card-sent-label = sent
card-digest-label = digest
card-lost-label = lost
card-why-label = why
card-fix-label = to fix
card-place-label = where
card-tokens-label = tokens
card-state-label = state
card-words-label = words
card-schema-label = schema
card-total-label = total
card-characters = { COUNT($chars, "character", "characters") }
card-bytes = { COUNT($bytes, "byte", "bytes") }
card-size = { $size } characters
card-both-ends = the first { $head } and the last { $tail } characters
card-head = the first { $head } characters
card-digest = copies of the lines that look like rules, up to a limit
card-lost = { COUNT($lines, "line", "lines") }, { COUNT($chars, "character", "characters") }
card-place = { $file }, { $lines }
card-spends = it uses { $spent } of the { $total } characters for all files
card-all = all of it
card-none = none of it
card-part = all but { COUNT($lost, "character", "characters") }
card-words-workspace = yours, exactly as they are sent
card-words-recorded = OpenClaw's own, from a recording
card-words-unrecorded = OpenClaw's own, and not recorded
card-words-built-in = clawscope's own
card-stale-copy = the sandbox's copy, which differs from the workspace's file
card-lost-headings = Headings that lose text; Enter goes there

card-problem-label = problem
