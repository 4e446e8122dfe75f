### What the inspector says around its views: the header, the notices and the questions.

tab-prompt = Prompt
tab-window = Window
tab-sessions = Sessions
tab-history = History
tab-audit = Audit
tab-findings = Findings

header-stale = stale
header-polling = polling
header-live = live
header-light = , light
header-total = files, after cuts
header-spent = used up
header-near = near
header-counting-tokens = estimating tokens…
header-tokens = ≈{ $total } tokens, { $percent }% of window
header-prompt = whole prompt: { $size } characters
header-recorded-prompt = whole prompt, recorded: { $size } characters

banner-secrets-revealed = Secrets are revealed, on screen and in copies. Press v to mask them.
banner-stale = STALE, showing the last good view. { $error }
banner-trial-limits = Trying other limits; press 0 to go back. To keep them: { $commands }
banner-unusual-mode = Only a preview: OpenClaw never runs { $session } in mode { $mode }.
banner-asked-session = Press 0 to leave { $key }.
banner-asked-child = Press 0 to leave { $key }, a child of { $parent }.
banner-past = This is the workspace at { $revision }, under today's rules. Press 0 for today's.

notice-demo = This is the demo. Edit a file in the folder above, or press e, and watch.
notice-demo-for-want-of-workspace = No workspace found, so this is the demo. Press e to edit a file, and watch.
notice-not-from-here = This match is not in the text of the usual prompt.
notice-nothing-to-explain = There is no more to say about this row.
notice-search-first = Press / to search first.
notice-mouse-on = The mouse is on.
notice-mouse-off = The mouse is the terminal's, for selecting text. Press m to take it back.
notice-nothing-is-cut = No text is lost.
notice-not-in-the-past = The past cannot be changed. Press 0 for today's files.
notice-nothing-to-edit = Select a file, a skill or a finding to edit it.
notice-skills-changed = The list of skills has changed.
notice-fits-now = Everything fits now.
notice-in-section = This is in the prompt, under { $title }.
notice-skill-not-listed = The model never hears of the skill { $skill }; press i for why.
notice-by-size = Largest first. Press o for the prompt's own order.
notice-in-prompt-order = In the prompt's own order.
notice-as-sent = Files are shown as the model gets them. Press p for them as written.
notice-as-written = Files are shown as written.
notice-unlisted = { $loss }. The Findings view says why.
notice-copied = Asked the terminal to copy { COUNT($chars, "character", "characters") }. Not every terminal does.
notice-only-agent = There is only one agent here: { $agent }.

overlay-keys = Keys
overlay-keys-legend = { pane-gauge-legend }  ≈ an estimate  ^ Ctrl
overlay-agent = Agent
overlay-release = Release
overlay-find-release = Find it automatically
overlay-who-gets = Who gets:{ " " }
overlay-would-it-run = Would it run? ${ " " }
overlay-never-executed = never executed
overlay-write-to = Write to:{ " " }
overlay-quotes-everything = Tab: WITH the files' text
overlay-quotes-nothing = Tab: without text
overlay-quotes-lost-lines = Tab: with the lost lines
overlay-limits = { $file } a file, { $total } in all

search-only-nearest = , only the nearest lines
search-no-match = no match
search-current = { $number } of { $total }
search-found = { $total } found

save-waits-for-new = A running session needs /new to see it.
save-drops-cache = This drops the prompt cache.
save-may-keep-cache = This release may keep the prompt cache, and the old text with it until /new.
save-below-boundary = The cache is kept down to its boundary.
save-same-prompt = The prompt cache is kept.

## Asked before a memory file that the agent wrote is opened in the editor.

hand-edit-risk = The agent wrote this file. If you save a change, OpenClaw stops trusting it and drops all of it
    from the prompt, at the latest when the agent next edits it. It is safe to ask the agent to make the change.
hand-edit-then-keep =
    The agent wrote this file, so OpenClaw does not trust a change from outside. After you save, send /clawscope
    keep in your direct chat with the agent, which makes your change part of the trusted file.
hand-edit-question = Edit { $file } by hand?

banner-recording = Recording OpenClaw's own text on a throwaway copy: turn { $turn } of { $turns }, { $seconds } s.
notice-recorded = OpenClaw's own text is recorded.
overlay-more-keys = More keys

header-views = { $views } views:
