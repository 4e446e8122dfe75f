### The rows and panels of the inspector's Prompt and Findings views.

pane-cache-boundary = cache boundary: all above is cached
pane-lines-above-files = OpenClaw's lines above the files
pane-patterns-match-nothing = The patterns for extra files match nothing.
pane-no-extra-files = No extra files are named, by extra_files in clawscope.toml or by the bootstrap-extra-files
    hook.
pane-no-files = This session gets no files.
pane-no-skills = No SKILL.md was found. A skill is a folder with one, under skills/.
pane-catalog = the whole catalog
pane-whole-section = the whole section
pane-tool-schemas = Tool schemas
pane-other-sections = OpenClaw's other sections
pane-unseen-skills = OpenClaw's own skills
pane-only-measured = Only its size is known, from measuring OpenClaw. `clawscope record` gets its text.
pane-no-such-section = This session is sent no such section.
pane-stale-copy = { " " }stale copy
pane-hand-edit-drops = { " " }a hand edit drops it
pane-will-drop = { " " }will be dropped
pane-as-sent = as sent
pane-kept = kept
pane-digest = digest: copies of rule-like lines
pane-lost = lost
pane-added = added by OpenClaw
pane-no-findings = No findings.
pane-all-reaches-model = Everything that is meant for the model reaches it.
pane-tokens = ≈{ $tokens } tok
pane-not-recorded = Not recorded. `clawscope record` gets OpenClaw's text.
pane-not-recorded-size = Not recorded: about { $chars } characters. `clawscope record` gets the text.

## What stands beside a section's title.

section-note-none = none
section-note-path-and-tree = path and file tree
section-note-path-only = path only
section-note-sandbox-off = off
section-note-files = { COUNT($files, "file", "files") }
section-note-files-that-are = { $number } { $state }
section-note-tools = { COUNT($tools, "tool", "tools") }
section-note-default-tools = { COUNT($tools, "tool", "tools") }, by default
section-note-sandboxed = { $backend }, network { $network }
section-note-others-sandboxed = { $backend } for other sessions
section-note-skills-by-name = { $listed } by name
section-note-all-skills = { $listed } listed
section-note-some-skills = { $listed } of { $found } listed
section-note-schemas = { COUNT($schemas, "tool", "tools") }, sent separately

## The lines that mark where the model stops reading a file, and where it resumes.

mark-stops = the model stops reading here
mark-resumes = the model reads on from here
mark-deleted = OpenClaw deletes its own boilerplate here
mark-filtered = an entry for another project is deleted here

## The pane that says where each value came from.

basis-title = About this view
basis-nothing-assumed = where each value is from
basis-release = release
basis-package = package
basis-config = config
basis-wording = wording
basis-recorded = recorded
basis-built-in = built in
basis-from-install = OpenClaw's own, from your install
basis-our-own = clawscope's own
basis-not-recorded = not recorded
basis-sizes-only = ≈ marks a measured size; `clawscope record` gets the text
basis-skills-budget = skills budget
basis-agent-name = agent's name
basis-model = model
basis-runtime = runtime
basis-max-tokens = maxTokens
basis-context-window = context window
basis-time-zone = time zone
basis-assumptions = { COUNT($caveats, "caveat", "caveats") }

pane-loses = loses { $headings }
pane-whole-file = whole file
section-note-own-text = OpenClaw's own text
section-note-enter-records = OpenClaw's own text · Enter records it
section-note-advice = advice to the model

pane-gauge-legend = ━ kept  × lost

pane-unsent = not sent to this session
