### What the commands say around their answers.

command-at = at { $revision }
command-session = session { $session }
command-wrote = Wrote { $path }
command-no-such-section = this prompt has no { $id } section
command-in-caveat = (not certain) { $reason }. { $caveats }
command-caveat = caveat: { $caveat }
command-release-is-a-guess = the release is { $evidence }; check it, or give --release
command-pin-header = Written by `clawscope pin` on the gateway. Pin again after an upgrade or a change of
    config.

check-help = help
check-same-steps = The steps above mend this too.
check-ok = ok
check-more-alike = … and { $findings } more like these; --format json lists them all
check-fails = fails
check-in-caveat = not certain
check-one-agent = { COUNT($files, "file", "files") }, { $spent } / { $total } characters, { $release }
check-only = ; checked only for { $ids }
check-other-agents = ; only { $agent } was checked, and --all-agents checks all { $agents }
check-agents = { COUNT($agents, "agent", "agents") }
check-no-findings = no findings, { check-caveats }
check-caveats = { COUNT($count, "caveat", "caveats") }
check-errors = { COUNT($count, "error", "errors") }
check-warnings = { COUNT($count, "warning", "warnings") }
check-notes = { COUNT($count, "note", "notes") }

severity-error = error
severity-warning = warning
severity-note = note

diff-files-on-disk = the files on disk
diff-no-difference = No difference between { $before } and { $after }.
diff-heading = From { $before } to { $after }, the model loses (-) and gains (+):
diff-lines = { COUNT($lines, "line", "lines") }
diff-absent = absent
diff-lost = lost
diff-gained = gained
diff-described-differently = described differently

diff-agent-added = The proposed config adds the agent { $agent }.
diff-agent-removed = The proposed config removes the agent { $agent }.
diff-session-of = { $agent }, { $session } session
diff-config-same = No chat changes in its files, skills, tools, approvals, reach or routing.

command-report-quotes-nothing =
    It holds the headings of the files that lose text, and none of the text below them. --with-lost would quote the
    lines that are cut, and --with-text all of it, private notes too.
command-report-quotes-lost-lines =
    It quotes the lines that are cut, and no other text. Only keys and passwords of a known form are masked, so
    read it before you share it.
command-report-quotes-everything =
    It holds the whole text of every file in the prompt, private notes too. Only keys and passwords of a known form are
    masked, so read it before you share it.
