### A plan to make the files fit, and the advice that is taken from it.

fit-nothing-to-move = Nothing needs to move: { $subject } fits{ $spare }.
fit-moves-suffice =
    With { COUNT($moved, "character", "characters") } moved, { $subject } fits{ $spare }. Nothing is deleted.
fit-nothing-safe = No text is known to be safe to move, so some is still cut.
fit-moves-help = Moving { COUNT($moved, "character", "characters") } helps, but text is still cut.
fit-subject-all = everything
fit-subject-file = { $file }
fit-spare = , with { $percent }% of each limit free
fit-still-loses = Text of { $files } still does not reach the model; `clawscope check` says why.
fit-sends-secret =
    The cut part of { $file } holds what looks like a secret. Take it out first, since the model is sent it once
    the file fits.

fit-part-of = Part of { $heading }
fit-no-heading = Text under no heading
fit-reason-kept = { $kind }; it reaches the model today
fit-reason-partly = { $kind }; part of it reaches the model today
fit-reason-digest = { $kind }; only its lines that look like rules reach the model today
fit-reason-lost = { $kind }; it does not reach the model today
fit-kind-repeat = it repeats line { $line }
fit-kind-log-entry = it is an old log entry, of { $day }
fit-kind-log-entries = it is the oldest part of a log, { $first } to { $last }
fit-kind-asked = you asked for it
fit-columns = Characters before and after
fit-total = total

fit-or-raise = Or move nothing, and raise the limit. { $cost }
fit-raise = Raise the limit, which loses nothing. { $cost }
fit-adds-nothing = That adds nothing to a request until the files grow.
fit-adds = That adds { COUNT($adds, "character", "characters") } to each request.
fit-tell-clawscope = Then tell clawscope so, with { $key } = { $value } in { $settings }.
fit-command-and-setting = { $command } (and tell clawscope so, with { $key } = { $value } in { $settings })
fit-beyond-fixed = No setting lifts the limit of { $limit } for { $file }.
fit-beyond-runtime = To keep { $file } as it is, raise { $key } in the settings of { $runtime }.
fit-beyond-window = A limit that holds all of { $file } would leave the model too little of its window.

fit-choose =
    Other text moves only if you name it, with --move and part of its heading. These are the largest sections,
    in characters:
fit-to-apply = Nothing has been changed. To make these moves:
fit-to-apply-with-agent =
    Nothing has been changed. The agent wrote its memory, so only the agent can safely shorten it. This writes
    the archive, and prints a request for you to send:
fit-applied = The moves are made. This takes them back:
fit-send-request =
    The archive is written. OpenClaw drops a memory file that anyone but the agent changes, so send the agent
    this, in your own direct chat:
fit-then-verify = Then check that the text has moved, and that each of today's lines is in some file:
fit-already-undone = The files were already as they had been before the last plan.
fit-undone = The last plan is taken back, in { $files }.
fit-nothing-to-patch = nothing is to move, so the patch is empty

fit-must-go = { $amount } must go from { $name }, and { $obstacle }.
fit-headroom-takes = To leave room to grow, { $amount } more would have to go from { $name }, but { $obstacle }.
fit-characters = { COUNT($count, "character", "characters") }
fit-bytes = { COUNT($count, "byte", "bytes") }
fit-all-files = the files together
fit-obstacle-nothing-spare = there are no more old log entries or repeated lines to archive
fit-obstacle-other-files = other files spend the total; give `fit` no file
fit-obstacle-destination-spends = a move to another prompt file frees none of the total
fit-obstacle-destination-full = only then has it room to take the text
fit-obstacle-no-destination = the extra files' patterns would inject any new file; name one with --to
fit-obstacle-not-utf8 = it is not UTF-8; save it as UTF-8 first
fit-obstacle-links-outside = it is a link that leaves the workspace
fit-obstacle-sandbox-copy = this session reads the sandbox's copy; delete that first
fit-obstacle-too-large = it is too large to plan for; move most of it by hand
fit-obstacle-changed-by-hand = something other than the agent changed it, which has to be mended first
fit-obstacle-nightly-job =
    OpenClaw's nightly job would add to a shorter MEMORY.md, which can make OpenClaw drop that file

fit-sessions-losing = This text leaves the prompt of { $sessions }.
fit-sessions-shut-out = No tool or sandbox lets { $sessions } open { $to }.
fit-sessions-gaining = In { $to } it is newly sent to { $sessions }.
fit-sessions-same = In { $to } it reaches the same sessions.

fit-advice-archive =
    `clawscope fit{ $agent }` can archive { COUNT($moved, "character", "characters") }, and delete nothing.
fit-advice-archive-too-little =
    `clawscope fit{ $agent }` can archive { COUNT($moved, "character", "characters") }, which is not enough.
fit-advice-or-raise = Or raise the limit: { $commands }.
fit-advice-raise = Raise the limit, which loses nothing: { $commands }. { $cost }
fit-advice-choose = { $leftover } Choose what to move with `clawscope fit{ $agent }`.

fit-resumes-promotion =
    This leaves MEMORY.md under { $limit } characters, where OpenClaw's nightly job adds to it. { promotion-risk }
