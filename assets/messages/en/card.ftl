### The card that says why a selection is as it is. Each row has a label of at most 8 columns.

card-label-size = size
card-label-limit = limit
card-label-room = room
card-label-over = over by
card-label-sent = sent
card-label-digest = digest
card-label-lost = lost
card-label-why = why
card-label-fix = to fix
card-label-place = where
card-label-tokens = tokens
card-label-state = state
card-label-words = words
card-label-schema = schema
card-label-total = total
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

card-label-problem = problem
