### A report's title, sentences and captions. Its first screen needs no knowledge of OpenClaw.

report-who-main = { $agent }
report-who-subagent = A sub-agent of { $agent }
report-who-in-session = In { $session }, { $agent }
report-title-lost-lines = { $who } never sees { COUNT($lines, "line", "lines") } of { $files }
report-title-lost-text = { $who } is missing text from { $files }
report-title-lost-skills = { $who } never hears of { COUNT($skills, "skill", "skills") }
report-title-undescribed = { $who } is not told what any of its skills is for
report-title-problems = { $who } has { COUNT($problems, "problem", "problems") } to mend, though no file is cut
report-title-no-files = { $who } is given no files
report-title-seems-whole = { $who } seems to get its files whole
report-title-whole = { $who } gets its files whole

report-size-in-bytes = { $bytes } bytes, with a limit of { $limit }
report-size-over = { $chars } characters, with a limit of { $limit }
report-size = { COUNT($chars, "character", "characters") }

report-because =
    The agent is handed its notes and instructions afresh with every message, up to { $file_limit } characters
    a file and { $total_limit } in all. { $outcome }

report-more-causes = { $files } more
report-cause-chain = { $first }, { $next }
report-causes = { $listed }, so the agent answers without that text unless it opens the file itself.

report-cause-over = { $file } is { COUNT($excess, "character", "characters") } over its limit
report-cause-over-in-bytes =
    { $file } is { COUNT($excess, "byte", "bytes") } longer than the program that runs the agent reads
report-cause-no-room = { $file } comes after the room is used up
report-cause-not-loaded = { $file } is not picked up at all
report-cause-filtered = { $file } has entries that are marked for another project
report-kept-ink = the agent gets this
report-digest-ink = only lines that look like rules
report-lost-ink = left out
report-why = Why
report-since-when = Since when
report-what-to-do = What to do
report-all-files = Every file against its limit
report-total = Total
report-window = How much of the model's window this takes
report-who-gets-what = Who gets what
report-caveats = Caveats: what the files could not tell
report-whole-prompt = The whole prompt
report-left-out = Left out, in { $lines }
report-all-left-out = All of it is left out
report-part-of = part of { $title }
report-more = and { $more } more
report-more-problems = The findings below have { $more } more.
report-rests-on-caveats =
    There { $caveats ->
        [one] is 1 caveat
       *[other] are { $caveats } caveats
    }: see “{ report-caveats }” below.
report-outline-of = { $file }, section by section
report-findings = Findings ({ $findings })
report-text-of = The text of { $file }
report-lost-text-of = The lines that { $file } loses
report-lost = Lost: { $lines }
report-kept = Kept: { $lines }
report-column-file = File
report-column-gauge = Gauge
report-column-characters = Characters
report-column-state = State
report-column-line = Line
report-column-section = Section
report-column-reach = Reaches the model
report-column-part = Part
report-column-share = Share
report-column-tokens = Tokens

report-how-cut =
    OpenClaw cuts the middle of such a file, and keeps its start and its end. It keeps less than the limit allows, so a small
    excess can lose much more: here { $excess } characters too many lose { $lost }.

report-is-a-trial = This page shows what would happen under a limit that is only being tried, not what happens today.
