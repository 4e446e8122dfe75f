### Since when a file has been over today's limit, and what is next.

history-total = total
history-none = There is no history: { $cause }.
history-shallow = This is a shallow clone, so its history starts late; `git fetch --unshallow` gets the rest.
history-not-searched = Neither git nor the journal has a past of { $files }, where only today's text was searched.
history-legend = ▁ to █ up to the limit  ╳ cut
history-by-todays-rules = Every revision is judged by today's release, settings and limits.
history-uncommitted = not committed
history-cut = CUT
history-limit = limit
history-pick-a-commit = Enter on one shows that day's prompt
history-loading = Reading the history…

history-commit = commit { $commit } on { $day }
history-uncommitted-edit = an edit that is not committed

history-changes-since = { COUNT($changes, "change", "changes") } since { $since }
history-changes = { COUNT($changes, "change", "changes") }

history-gain = { $title } (+{ $gain })
history-untitled-gain = the text under no heading (+{ $gain })
history-grew-most = Grew most since { $since }: { $headings }.

history-total-over = The files have been over today's total limit since { $since }.
history-total-fits = The files together have { $spare } characters to spare

history-file-cut = { $name } is cut
history-file-fits = { $name } fits, with { $spare } characters to spare
history-file-not-sent = { $name } does not reach the model
history-file-absent = { $name } is not on disk
history-file-untraced = { $state }. It has no history: { $cause }.
history-onset-grew = when it grew by { $chars } characters
history-onset-added = when it was added
history-onset-renamed = when it was renamed from { $name }
history-onset-total-ran-out = when other files used up the total
history-onset-unknown = or longer: the history begins there
history-file-over = { $name } has been over today's limit since { $since }, { $cause }.
history-file-mended = { $today } It was over today's limit until { $until }.

history-no-outlook = { $state }.
history-forecast = { $state }, and at { $rate } a day goes over around { $day }.
history-forecast-range = { $state }, and at { $rate } a day goes over around { $day } ({ $earliest } to { $latest }).

history-none-git-missing = git is not installed, or is not on PATH
history-none-not-a-repository =
    the workspace has no journal that can be read, and is not in a git repository; the plugin and the open inspector
    keep a journal
history-none-no-commits = the repository has no commits yet

history-untraced-never-committed = it is untracked or ignored, and in no commit
history-untraced-filtered = git stores it through a filter, which is not run
history-untraced-links-outside = it is a link that leaves the workspace
history-untraced-unread = it cannot be read today

history-passage-nowhere = That text is in no prompt file, and neither git nor the journal has one in which it was.
history-passage-is-in = is in { $file }
history-passage-was-in = was in { $file } by { $moment }
history-passage-arrived = arrived in { $file } with { $moment }
history-passage-reaches = reaches the model today
history-passage-taken-out = stopped reaching the model with { $moment }, which took it out of { $file }
history-passage-stopped = stopped reaching the model with { $moment }
history-passage-not-today = does not reach the model today
history-passage-never = has not reached the model in any revision
history-passage = That text { $arrived }, and { $outcome }.

history-event-taken-out = is taken out
history-event-arrives = arrives, and reaches the model
history-event-arrives-cut = arrives, and is cut
history-event-arrives-not-sent = arrives, in a file that is not sent
history-event-reaches = reaches the model
history-event-cut = is cut
history-event-not-sent = is in a file that is not sent
