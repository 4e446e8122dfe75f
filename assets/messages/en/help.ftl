### The help for commands and flags, which is also the man page.

help-about = See the prompt that an OpenClaw agent really gets, and which lines are cut
help-long-about = { help-about }.{ "\u000A\u000A" }With no command, it opens the inspector, or prints the
    prompt when stdout is not a terminal.
help-exit-codes = Exit codes: 0 fine, 1 an answer of "no", 2 could not run.
help-options-heading = What to inspect
help-poll = Look for changes a few times a second, for file systems that send no events
help-no-mouse = Leave the mouse to the terminal, so that text can be selected
help-theme = The inspector's colours
help-folder = The workspace folder [default: this folder, or the agent's]
help-workspace = The workspace folder
help-demo = Use a temporary copy of the built-in example
help-mode = Which sections [default: the session's own]
help-session = Whose files and tools [default: main, or subagent in minimal mode]
help-session-key = One group or deeper sub-agent, such as agent:main:discord:group:42
help-light = A run with lightContext, which is sent none of the usual files
help-parent = The agent that spawns the sub-agent; --agent is the one that it runs as
help-spawn = How the sub-agent is spawned [default: plain]
help-runtime = openclaw, codex, claude-cli or google-gemini-cli, in place of the config's
help-agent = An agent in the config
help-release = The release of OpenClaw to follow, such as 2026.9.6, or standalone for generic limits with no release
help-config = An openclaw.json
help-profile = An OpenClaw profile
help-openclaw = The folder of OpenClaw's npm package
help-max-file-chars = Try another per-file limit
help-max-total-chars = Try another total limit
help-now = Pretend that it is this time
help-no-recording = Leave out the recording, if there is one
help-tokens = Estimate tokens too
help-reveal = Do not mask secrets in print, json and the inspector
help-color = When to use colour
help-lang = The language of messages [default: CLAWSCOPE_LANG, else the locale's]
help-print-command = Print the prompt, with secrets masked
help-section = Only this section
help-json-command = Print the whole inspection as JSON
help-check-command = List findings; exit 1 on an error
help-format = How to print them
help-strict = Exit 1 on a warning too
help-all-agents = Check every agent in the config
help-only = Only findings with this id, such as file-cut; may be repeated
help-at = Read the workspace as it was at a time in the journal, such as 14:05 or "2h ago", or at a git revision
help-fit-command = Archive old log entries and repeats, or say which limit to raise; exit 1 if a cut remains
help-apply = Change the files, and keep a private copy of them
help-undo = Take back the last plan that was applied
help-verify-plan = Check that the agent has made its part of the last plan, and lost no line
help-one-file = A prompt file, such as MEMORY.md [default: all of them]
help-move = Move this section: a heading or a part of one, FILE:heading or FILE:LINE; may be repeated
help-accept-offers = Also make the moves that the plan offers
help-keep = Keep this section where it is; may be repeated
help-to = The file to move text to, from the workspace [default: memory/archive.md for MEMORY.md, else one in
    reference/]
help-headroom = How much of each limit to leave free [default: 15]
help-fit-format = How to print the plan. A patch is exact, secrets included
help-room-command = Print how many characters each file can still take
help-need = Exit 1 if adding this many characters would lose anything
help-cost-command = Show what a request takes of the model's window, and what that costs
help-sessions-command = List real sessions: what each last got, beside what it would get now
help-one-session = One session, by its key, a part of that, or its label
help-history-command =
    Say from the journal and git who changed each file, since when it has been cut, and when the next will be
help-restore-command =
    Show the lines that a prompt file has lost for good, and put them back; exit 1 while any are missing
help-restore-apply = Put them back; `fit --undo` takes that back
help-forget = Delete the journal, or with --find take one text out of it
help-find-in-history = Say when this text arrived, and when it stopped reaching the model
help-within = Exit 1 if anything is over, or is forecast to be within this many days
help-explain-command = Say whether the model gets a file, a tool, a skill or a phrase, why not, and what to change
help-diff-command = Show what the model gains and loses against something else; exit 1 on a difference
help-report-command = Write one self-contained report to share
help-output = A .html or .md file outside the workspace
help-with-text = Include every file's whole text, private notes too
help-with-lost = Quote the lines that are cut, and no other text
help-force = Replace the file even if it is not a clawscope report
help-audit-command = Show what a sub-agent, a group or a cron job is sent, and what else it can reach
help-find = Show which sessions get this text instead
help-not-in = Exit 1 if this session is sent that text, on any turn; may be repeated
help-all-rows = Add the table of every file, skill and tool, and the approvals and the sandbox
help-json = Print JSON
help-can-command = Say whether the agent's exec would run a command, ask or refuse; exit 1 unless it runs
help-command-line = The command, best in one pair of quotes. It is never executed
help-record-command = Take OpenClaw's own wording from the installed package, by running it on a throwaway
    copy
help-pin-command = Print a clawscope.toml that gives a clone this setup's files, limits and cuts
help-completions-command = Print a shell's completion script
help-shell = The shell
help-man-command = Print the man page
help-against-release = From this release to another: an upgrade preview
help-against-session = From this session to another
help-against-git = From a git revision of the workspace to the files on disk
help-verify = Record nothing: hold the prediction against a real turn, and exit 1 if they differ
help-from = Import a saved request body or system-prompt.txt instead of running OpenClaw
help-timeout = The most that one turn may take
help-node = The node to run OpenClaw with [default: the one on PATH]
help-theme-any = Middle tones that read on any background
help-theme-dark = The terminal's 16 colours, for a dark background
help-theme-light = The same, for a light one
help-theme-mono = No colours at all

help-mode-full = Every section
help-mode-minimal = What a sub-agent gets
help-mode-none = The agent's identity alone

help-session-main = The owner's own chat
help-session-group = A group chat, as an owner sees it
help-session-subagent = A spawned sub-agent
help-session-cron = A scheduled job
help-session-heartbeat = A periodic turn of the main session
help-session-direct = A direct chat with someone who is not the owner

help-spawn-plain = With a task alone
help-spawn-visible = As a session of the dashboard, with visible: true
help-spawn-fork = With the parent's conversation
help-spawn-light = With a light context
help-spawn-cwd = In a folder that the parent names

help-section-other = A recorded section that is like none of the others

help-frame-usage = Usage:
help-frame-commands = Commands
help-frame-arguments = Arguments
help-frame-options = Options
help-frame-help = Print help
help-frame-version = Print version
help-frame-default = [default: { $value }]
help-frame-choices = [possible values: { $values }]

help-against-config = A proposed openclaw.json: what each session of each agent would gain and lose

help-audit-all-agents = Show every agent and kind of session, and what each can see of the others

help-thing = A file such as MEMORY.md, a tool, a skill, or else a phrase [default: every file that loses text]
