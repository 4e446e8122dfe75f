### The journal: who changed a file, what a turn had, and putting lines back.

journal-lost = LOST
journal-by-unknown = before the journal began
journal-by-outside = from outside
journal-by-agent = by { $tool } in { $session }
journal-when = at { $time }, { $by }
journal-moment = the change of { $time } ({ $by })
journal-start = the journal's start at { $time }
journal-latest = Changes and turns, latest first
journal-pick-one = Enter on one shows its prompt
journal-earlier = { $earlier } earlier changes and turns
journal-at-hint =
    To see the prompt of then, add --at and the time to any command, and --session-key for one chat's turn.
journal-entry = { $name }: { $words }
journal-first-seen = first kept, with { $is } characters
journal-deleted = deleted { $by }
journal-changed = { $was } → { $is }, +{ $gained } −{ $lost } lines, { $by }
journal-turns = { COUNT($turns, "turn", "equal turns") }
journal-after-files = with a changed { $files }
journal-after-frame = with other tools or other wording of OpenClaw's
journal-taken-out = No, { $phrase } is in no file of this workspace any more. It was taken out of { $file } { $when }.
journal-was-in = No, { $phrase } is in no file of this workspace any more. It was in { $file } at { $time }.
journal-to-get-back = The journal still has it. This shows what would come back:
journal-place = the journal's copy of { $file }
journal-forgot-all =
    The journal is deleted. The plugin or the inspector starts a new one, unless clawscope.toml has journal_days =
    0.
journal-nothing-to-forget = This workspace has no journal.
journal-forgot-lines = The journal had that text in { COUNT($lines, "line", "lines") }, and has it in none now.
journal-still-in = { $file } still has it, so its next version will too. Take it out there, and run this again.
journal-error-absent =
    This workspace has no journal. The OpenClaw plugin and the open inspector keep one, unless clawscope.toml has
    journal_days = 0. In a git repository, --at takes a revision too.
journal-error-too-early = The journal goes back only to { $start }.
journal-error-no-turn =
    The journal has no turn of { $session } before that time. `clawscope history{ $flags }` lists the latest turns.
journal-error-unusable =
    The journal { $path } cannot be used: { $cause }. If it is damaged, `clawscope history{ $flags } --forget`
    deletes it, so that a new one can start.
journal-error-busy = Another program has locked the journal { $path }, so it was not used.
journal-error-newer = A newer clawscope wrote the journal { $path }. Upgrade to use it.
journal-error-lacks-trusted =
    The journal does not have the text of { $file } that OpenClaw last trusted, so it cannot be put back.
caveat-rebuilt = This prompt is rebuilt from the files of that time, with today's settings and skills.
finding-text-vanished =
    { $file } lost { COUNT($lines, "line", "lines") } at { $time }, { $by }, and no file has that text now.
finding-vanished-unseen = The agent could not see { $lines } of them, because they were cut.
finding-vanished-advice =
    `clawscope restore{ $flags }` shows the lines, and can put them back. If they were meant to go, allow
    text-vanished in { $settings }.
restore-nothing =
    No large part of a prompt file has vanished. To get back even a few lines, give --at a time when they were
    there. `clawscope history{ $flags }` lists the changes.
restore-vanished = { $file } lacks { COUNT($lines, "line", "lines") } that it had.
restore-changed-by-hand =
    { $file } was changed by something other than the agent's editing tools, so the agent's next edit would make
    OpenClaw drop it.
restore-dropped = OpenClaw has dropped { $file } from the prompt, because it does not trust a change to it.
restore-cause = That change came { $when }.
restore-puts-back = These lines go back under their headings, and all that was written since stays.
restore-to-trusted = It goes back to the last text that OpenClaw trusted.
restore-sets-aside =
    It goes back to the last text that OpenClaw trusted, and { COUNT($lines, "later line is", "later lines are") }
    set aside in { $aside } for you to read.
restore-more-lines = { COUNT($lines, "more line is", "more lines are") } not shown.
restore-to-apply = Nothing was changed. To do this, run:
restore-to-undo = To take it back, run:
restore-done = { $file } is restored.
restore-done-aside = { $file } has its trusted text again, and the later lines are in { $other }.
restore-in-chat =
    Only the agent may change { $file }. Send /clawscope restore in your direct chat with it, and the plugin makes
    sure of the exact text.
restore-send-request =
    The lines are now in { $other }. OpenClaw would stop trusting { $file } if anything but the agent changed it,
    so send the agent this in your own chat:
restore-request-put-back =
    Read { $other } and all of { $file }. With your edit tool, add every line of the first to the second, word for
    word and under the same heading. Change nothing else.
restore-send-deletion =
    OpenClaw trusts { $file } again only after the agent has deleted it. The journal has its text. Send the agent
    this in your own chat:
restore-request-delete = Delete { $file } with your apply_patch tool, and do nothing else.
restore-then-again = Then run this, which puts the trusted text back:
fit-error-agent-must-undo =
    The agent has done its part, and only it may change { $file }. Send it this in your own chat, and then run
    --undo again: "With your edit tool, put the entries that you moved to { $archives } back into { $file }, word
    for word, and delete the line that points there."
journal-forgot-copies =
    It was also in the private copies of { COUNT($copies, "change", "changes") } by fit or restore. Those copies are
    deleted, so --undo cannot use them.
journal-one-agents = This is only about the agent { $agent }. For another agent's journal, add --agent ID.
