### What the inspector says while a plan is open.

planning-opened = What is marked would move. No file changes until you press w.
planning-not-markable = This session is not sent that file, so it has nothing to gain.
planning-nothing-marked = Nothing is marked, so there is nothing to apply.
planning-apply-question = Apply this plan?
planning-checking = Checking the plan against the files and git…
planning-request-question = Copy this request for the agent?
planning-marked = It would go to { $to }; { $kind }.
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
planning-after-moves = moves
planning-after-splits = in part
