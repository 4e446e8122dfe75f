### Whether the files fit, whether a line reaches the model, and what a save did.

verdict-at-risk-long = The agent's next edit drops all of { $files }, which something else changed. See Findings.
verdict-at-risk-medium = The agent's next edit drops all of { $files }. See Findings.
verdict-at-risk-short = { $files } will be dropped.
verdict-only-allowed = Nothing is lost but what { $file } allows.
verdict-no-files = This session gets no files.
verdict-fits = Everything fits.
verdict-no-files-in-caveat = No files, with { COUNT($caveats, "caveat", "caveats") }.
verdict-in-caveat-long = It seems to fit, with { COUNT($caveats, "caveat", "caveats") } (see About this view).
verdict-in-caveat-short = Seems to fit, { COUNT($caveats, "caveat", "caveats") }.
verdict-skills-long = The files fit, but the model never hears of { COUNT($skills, "skill", "skills") }.
verdict-skills-short = { COUNT($skills, "skill", "skills") } left out.
verdict-skills-undescribed = The files fit, but no skill has its description.
verdict-only-retired = Nothing is cut, but OpenClaw no longer reads { $retired }.
verdict-least-room-long = { $file } has the least room: { COUNT($room, "character", "characters") }.
verdict-least-room-short = Least room: { $file }, { $room } characters.
verdict-text-unreached = Text never reaches the model
verdict-lines-unreached = { $lines ->
        [one] 1 line never reaches the model
       *[other] { $lines } lines never reach the model
    }
verdict-text-lost = Text lost
verdict-lines-lost = { COUNT($lines, "line", "lines") } lost
verdict-loss-long = { $loss }. { $losses }.
verdict-loss-medium = { $loss }: { $files }.
verdict-loss-short = { $loss }: { $files }
verdict-loss-short-of-many = { $loss }: { $first }, { $second } +{ $after_second }

## Each follows a file's name.

loss-no-room = gets no room, as other files use it all
loss-not-loaded = is not loaded
loss-filtered = has entries for another project
loss-over = is { COUNT($excess, "character", "characters") } too long
loss-over-in-bytes = is { COUNT($excess, "byte", "bytes") } too long

## What becomes of a line.

passage-reaches = Line { $line } of { $file } reaches the model.
passage-in-digest = Line { $line } of { $file } is cut, but the model gets a copy, since it looks like a rule.
passage-lost = Line { $line } never reaches the model: { $file } { $cause }.
passage-partly-lost = Line { $line } reaches the model only in part: { $file } { $cause }.
passage-boilerplate = Line { $line } of { $file } never reaches the model: OpenClaw deletes its own boilerplate.
passage-withheld = Line { $line } never reaches the model: this session is not given { $file }.

## What a save did to a file.

save-file-gone = the whole file left the prompt
save-deleted = { $sections ->
        [one] { $titles } was deleted while it was reaching the model
       *[other] { $titles } were deleted while they were reaching the model
    }
save-left = { $titles } left the prompt
save-pushed-out = { $lines } (“{ $start }”) left the prompt
save-returned = { $titles } came back
save-two-effects = { $first }; { $second }
save-effects = { $file }: { $effects }.
save-no-effect = { $file }.

verdict-mode-none = In mode none, the prompt is only the agent's identity. Press 1 to go back.

verdict-withheld = This session is not sent { $files }.
