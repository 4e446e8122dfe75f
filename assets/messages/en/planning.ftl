### What the inspector says while a plan is open.

planning-opened = What is marked would move. No file changes until you press w.
planning-not-markable = This session is not sent that file, so it has nothing to gain.
planning-nothing-marked = Nothing is marked, so there is nothing to apply.
planning-apply-question = Apply this plan?
planning-checking = Checking the plan against the files and git…
planning-request-question = Copy this request for the agent?
planning-marked = It would go to { $to }; { $kind }.
planning-offers =
    Press w to move what has [x]. What has [?] is an offer, and A accepts
    { COUNT($chars, "more character", "more characters") }.
planning-no-offers = This plan has no offers.
planning-nothing-to-move = Nothing would change.
planning-select-section = First select a heading of a file.
planning-top-by-agent =
    The agent wrote { $file }, and OpenClaw drops it after any other change. Ask the agent to move this section to
    the top.
planning-would-lift = It moves { $heading } to the top of { $file }.
planning-pushes-out = That pushes text of { $what } out of the prompt.
planning-pushes-nothing = That pushes nothing out of the prompt.
planning-ends-cut = Afterwards nothing is cut.
planning-stays-cut = Afterwards { $files } will still be cut.
planning-applied = The moves are made. Press u to take them back.
planning-undo-question = Undo the last plan?
planning-undo-effect = Its files go back to what they held before it. Text that was added at their ends since is kept.
planning-would-move = It moves { COUNT($chars, "character", "characters") } { $routes }.
planning-route = from { $from } to { $to }
planning-with-nothing = with nothing marked
planning-with-moved = with { COUNT($chars, "character", "characters") } moved
planning-fits = Plan: everything fits { $after }.
planning-short = Plan: nothing is cut. To keep { $headroom }% free, move { $short } more characters.
planning-over = Plan: still { $over } characters too long, { $after }.

planning-after-stays = stays
planning-after-comes-back = returns
planning-after-still-lost = lost
planning-after-still-partly = partly
planning-after-moves = moves
planning-after-splits = in part
