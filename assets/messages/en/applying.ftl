### Carrying out a plan: the request to the agent, its verification, and every refusal.

request-shorten = Please shorten { $file }. The text that I ask you to delete is already in { $archive }.
request-use-edit-tool =
    First read { $file } with your read tool, since the copy in your prompt may be cut. Then make these changes
    yourself, with your edit tool and no shell, web or MCP tool. Each place is given as the file stands before any
    of them, and blank lines are not counted. Keep any entry that is new, or that differs from its copy in
    { $archive } in more than the paths of its links. Change nothing else.
request-delete = - Delete from { $first } to { $last }, both included.
request-delete-line = - Delete { $first }.
request-it-starts = It starts with “{ $words }”.
request-add-at-top = - Add at the top: { $text }
request-add-below = - Below { $below }, add: { $text }
request-first-line = the first line
request-last-line = the last line
request-line-with = the line with “{ $words }”
request-line-below = the line that is { $lines } below { $landmark }
request-line-above = the line that is { $lines } above { $landmark }

applied-lines-missing =
    The workspace has lost { COUNT($lines, "line", "lines") } since the plan was applied. The earlier text is in
    { $copy }. Unless you meant them to go, ask the agent to put these back:
applied-waiting =
    The plan is not carried out: { $file } still has { COUNT($lines, "line", "lines") } of the text that was to
    move. While the file is too long, `clawscope fit{ $flags } --apply` prints a request for what has to go. If it
    fits now, these lines can stay, since they are only repeated in the archive.
applied-no-pointer =
    Nothing in { $file } says where its text went. Ask the agent to add this line near the top: { $line }
applied-in-full =
    The last plan is carried out, and every line that its files had when it was applied is still in some file.
applied-distrusted =
    OpenClaw has dropped { $file }, or is about to, because of the way that it was changed. `clawscope
    check{ $flags }` says what to do.
applied-changed =
    { $file } has also changed in other ways, so clawscope cannot know whether a line was added and then deleted
    in between.

fit-error-misspelt-heading = there is no heading `{ $name }`; did you mean `{ $nearest }`?
fit-error-no-heading =
    there is no heading `{ $name }` in the files to fit; give a heading's text, FILE:heading or FILE:LINE
fit-error-no-line = there is no text at { $name }; give a line that the file has
fit-error-several-headings = several headings match `{ $name }`; give one of { $places }
fit-error-written-by-agent =
    the agent wrote { $file }, and OpenClaw drops it from the prompt if anything else changes it; to shorten it,
    `clawscope fit{ $flags } --apply` prints a request for the agent
fit-error-changed-by-hand =
    something else changed { $file } after the agent wrote it; mend that first, as `clawscope check{ $flags }` says
fit-error-too-long =
    { $file } has over { $headings } headings or { $lines } lines, which is more than `fit` plans for; move
    most of it by hand
fit-error-in-settings = under [fit] in { $settings }, { $fault }
fit-error-patch-and-apply = --apply changes the files itself; leave out either it or --format patch
fit-error-kept-and-moved = `{ $name }` is given to both --keep and --move; leave one out
fit-error-not-utf8 = { $file } is not UTF-8, so its text cannot be moved exactly; save it as UTF-8 first
fit-error-not-in-workspace = the text of { $file } is not in the workspace, so it cannot be moved
fit-error-to-outside = { $file } is not among the workspace's own files; give --to a path that is
fit-error-to-not-a-file = `{ $file }` cannot be a file to move text to; give --to one such as reference/notes.md
fit-error-to-deleted = OpenClaw deletes { $file } after setup; give --to another file
fit-error-to-extra = { $file } would itself be injected, as an extra file; give --to another file
fit-error-to-unread = cannot add to { $file }: { $cause }; give --to another file
fit-error-to-tracked =
    git ignores { $from } and not { $to }, so its text could be committed; add { $to } to .gitignore, or give
    --to a file that git ignores
fit-error-to-ignored =
    git tracks { $from } and ignores { $to }, so its text would leave the repository; give --to a file that
    git tracks
fit-error-to-unfiltered =
    git stores { $from } through a filter, such as git-crypt, and { $to } without it; add { $to }
    to .gitattributes
fit-error-to-wider-mode =
    { $to } has other readers than { $from }; give it the same mode and ACL, or give --to another file
fit-error-git-unsure =
    git cannot say which files it ignores here, so a move could expose private text; check that `git status`
    works in the workspace
fit-error-not-writable = this user cannot write { $file } or its folder, so nothing was changed
fit-error-converted =
    a patch would change the mode or the line ends of { $file }, or fail on its filter; use `clawscope fit{ $flags }
    --apply`
fit-error-changed-meanwhile = { $file } changed after it was read, so nothing was changed; try again
fit-error-half-done =
    something else changed { $file } at the same moment, so the work stopped halfway and some text may be in two
    files; the earlier text is in { $copy }
fit-error-busy = another clawscope is changing this workspace, so nothing was changed; try again when it has ended
fit-error-would-lose =
    this plan would leave the line “{ $line }” in no file, so nothing was changed; keep its section with --keep
fit-error-copies-in-workspace =
    the private copy would lie in the workspace, in { $folder }; set XDG_STATE_HOME to a folder outside it
fit-error-nothing-to-undo = there is no copy of a plan that was applied to this workspace
fit-error-changed-since =
    { $file } has been edited since the plan was applied, so nothing was changed; its earlier text is in
    { $copy }
fit-error-copy-format =
    { $copy } has format { $format }, which this clawscope does not read; use the one that wrote it
fit-error-copy-damaged =
    { $copy } is damaged, or its files have moved; put it aside to go on to the plan before it
