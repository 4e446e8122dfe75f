### Every agent's sessions side by side.

all-agents-unasked =
    { $unasked } of the { $sessions } kinds of session of { COUNT($agents, "agent", "agents") } can run any command on
    the host without asking.
all-agents-none-unasked = No session of the { COUNT($agents, "agent", "agents") } is known to run any command on the host without asking.
all-agents-crossing = { $sessions } can open another agent's private files.
all-agents-title = All agents
all-agents-reading = Reading every agent…
all-agents-session = Session
all-agents-commands = Runs commands
all-agents-sent = Gets files of
all-agents-opens = Can open files of
all-agents-chats = Can read chats of
all-agents-every = every agent
all-agents-nobody = nobody
all-agents-unloaded = { $agent } is left out, and may reach anything. { $error }
all-agents-legend =
    The files meant are the private ones: MEMORY.md, USER.md and memory/. Chats that are alike share a row, and a
    sub-agent's row covers every way to spawn. A row with * is made up, since the agent has no such chat or job.
all-agents-hint = --all-agents says what the { $agents } agents can see of one another.

commands-unasked = any, unasked
commands-unknown = not known
commands-approved = if approved
commands-sandbox = in a sandbox
commands-none = none
all-agents-confine = To keep an agent to its own workspace, follow `clawscope audit{ $flags } --session main --agent ID`.
all-agents-only-one = This is about the sessions of the agent { $agent }. Add --agent ID to ask about another.
