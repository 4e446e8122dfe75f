### A plan to make the files fit, and the advice that is taken from it.

fit-nothing-to-move = Nothing needs to move: { $subject } fits{ $spare }.
fit-moves-suffice =
    With { COUNT($moved, "character", "characters") } moved, { $subject } fits{ $spare }. Nothing is deleted.
fit-nothing-safe = No text is known to be safe to move, so some is still cut.
fit-moves-help = Moving { COUNT($moved, "character", "characters") } helps, but text is still cut.
fit-subject-all = everything
fit-subject-file = { $file }
fit-spare = , with { $percent }% of each limit free
fit-still-loses = Text of { $files } still does not reach the model; `clawscope check{ $flags }` says why.
fit-sends-secret =
    The cut part of { $file } holds what looks like a secret. Take it out first, since the model is sent it once
    the file fits.

fit-part-of = Part of { $heading }
fit-and-more = { $first }, and { $more } more
fit-no-heading = Text under no heading
fit-reason-kept = { $kind }; it reaches the model today
fit-reason-partly = { $kind }; part of it reaches the model today
fit-reason-digest = { $kind }; only its lines that look like rules reach the model today
fit-reason-lost = { $kind }; it does not reach the model today
fit-kind-repeat = it repeats line { $line }
fit-kind-log-entry = it is an old log entry, of { $day }
fit-kind-log-entries = it is the oldest part of a log, { $first } to { $last }
fit-kind-asked = you asked for it
fit-offer-dated = its title has an old date
fit-offer-subsection = it is among the first parts of the section that fills this file
fit-offer-list-start = it is the first part of a long list
fit-offer-elsewhere = no setting gives this file more room, and that one has some
fit-columns = Characters before and after
fit-total = total

fit-tell-clawscope = Then tell clawscope so, with { $key } = { $value } in { $settings }.
fit-command-and-setting = { $command } (and tell clawscope so, with { $key } = { $value } in { $settings })
fit-beyond-fixed = No setting lifts the limit of { $limit } for { $file }.
fit-beyond-runtime = To keep { $file } as it is, raise { $key } in the settings of { $runtime }.
fit-beyond-window = A limit that holds all of { $file } would leave the model too little of its window.

fit-choose =
    Other text moves only if you name it, with --move and part of its heading. These are the largest sections,
    in characters:
fit-to-apply = Nothing has been changed. What to do:
fit-left-to-do = What is left to do:
fit-offers-suffice =
    Moving these too would end the cut with no higher limit. They are likely right to move, but only you can tell:
fit-to-accept = To accept them, with the other moves:
fit-offers-help =
    These could move too, although that does not end every cut. They are likely right to move, but only you can
    tell:
fit-headings = Headings: { $headings }
fit-applied = The moves are made. This takes them back:
fit-send-request =
    The archive is written. OpenClaw drops a memory file that anyone but the agent changes, so send the agent
    this, in your own direct chat:
fit-in-chat =
    The surest way to finish is /clawscope fit in your direct chat with the agent, since the plugin then gives it
    the exact text. The other way follows.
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

step-move-secret = Move the secret in { $file } to a credential store, since the next steps would put it in a prompt.
step-carry-over = Carry over { $files }, which OpenClaw no longer reads. A copy is kept.
step-merge-is-public =
    TOOLS.md goes into AGENTS.md, which groups and sub-agents get too, so first take out what is private.
step-merge-overflows = That cuts more of { $files } until the next steps are done.
step-archive = Archive { COUNT($chars, "character", "characters") } from { $files }, which deletes nothing.
fit-facts-go-too = A fact that still holds leaves the prompt with its entry, unless --keep names it.
step-archive-with-agent =
    Archive { COUNT($chars, "character", "characters") } from { $files }, and send the agent the request that this
    prints, since only it can safely shorten a file that it wrote.
step-raise = Raise the limit, which adds { COUNT($adds, "character", "characters") } to each request.
step-raise-ends = That ends the cut in { $files }.
step-raise-for-room = Raise the limit to leave room, which costs nothing until the files grow.
step-choose = { $leftover } Choose what to move, from the sections that `fit` lists.
step-with-commands = { $words } To do that: { $commands }
step-numbered = ({ $number }) { $step }

fit-resumes-promotion =
    This leaves MEMORY.md under { $limit } characters, where OpenClaw's nightly job adds to it. { promotion-risk }
