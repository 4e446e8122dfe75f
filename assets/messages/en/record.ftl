### Making a recording, checking against a real turn, and what can be wrong with either.

record-running = Running OpenClaw, turn { $turn } of { $turns } ({ $session }, { $files })
record-real-files = the real files
record-elapsed = : { $seconds } s, Ctrl-C stops
record-recorded = Recorded session { $session } of { $release }, with
    { COUNT($schemas, "tool schema", "tool schemas") }, in { $path }
record-ok = ok
record-agrees = OpenClaw { $installed } agrees with the prediction for session { $session }:
    { COUNT($files, "file", "files") }, { COUNT($skills, "skill", "skills") }
record-differs = differs
record-difference = { COUNT($lines, "line", "lines") } between the prediction for { $release } (-) and
    OpenClaw { $installed } (+)
record-extras-left-out = extra files are left out, since their hook does not run in such a turn

record-probe-everything = every file
record-probe-cut-only = a cut file
record-probe-first-run-only = a first run

record-omission-extensions = It was made without channels, MCP servers, hooks, added plugins or credentials,
    so their text and tools are not in it.
record-omission-other-api = It was made through Chat Completions; this provider's own API may arrange the
    prompt and schemas differently.
record-omission-owners-turn = It is a local turn, not a real spawn or job, so the tools that only the owner
    has are left out when it is shown.
record-omission-no-container = No container was started.
record-omission-fixed-lines = It was imported, so the lines that come and go with the files stay as they were.

recording-problem-settings-changed = The recording is stale: { $changed }. { recording-run-again }
recording-problem-other-release = The recording is stale, and not used: it is of { $recorded }, and the
    release is now { $now }. { recording-run-again }
recording-problem-unusable = The recording { $path } is ignored: { $fault }. { recording-run-again }
recording-run-again = Run `clawscope record` again.
recording-changed-keys = { $keys } changed since it was made

recording-fault-damaged = it is damaged
recording-fault-newer-format = it is in format { $format }, from a newer clawscope

record-error-trial-settings = record runs OpenClaw with its real settings; leave out --light, --spawn and
    trial limits
record-error-no-release = a recording belongs to an OpenClaw release, and none is known here; give --release,
    or pin one in clawscope.toml
record-error-not-installed = OpenClaw is not installed here; put it on PATH, give --openclaw, or import a
    prompt with --from
record-error-other-runtime = this agent runs on the { $name } runtime, which cannot be recorded; only
    OpenClaw's built-in runtime sends its prompt to a model
record-error-heartbeat = a heartbeat or a direct chat uses the main session's recording; give --session main
record-error-no-node = node is not on PATH; add it, or give --node
record-error-interrupted = interrupted
record-error-ended = OpenClaw ended ({ $status }) before it asked a model anything: { $said }
record-error-said-nothing = it said nothing
record-error-timed-out = OpenClaw asked no model within { $seconds } seconds; allow longer with --timeout
record-error-import = cannot import { $file }: { $fault }
record-error-store-inside =
    { $path } is inside { $folder }, where clawscope stores nothing of its own; set XDG_STATE_HOME to another place

prompt-fault-not-json = it is not valid JSON at line { $line }, column { $column }
prompt-fault-no-system-prompt = the request has no system prompt
prompt-fault-no-runtime-section = it has no `## Runtime` section, so it is not a whole system prompt of
    OpenClaw's
prompt-fault-end-of-files-unknown = the end of its files cannot be found

record-omission-last-turn =
    The plugin took it from a real turn, so lines that come and go with the files follow one turn later.
