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
all-agents-unbound = every chat that is not bound
all-agents-no-chats = no chat is bound to it
all-agents-unloaded = { $agent } is left out, and may reach anything. { $error }
all-agents-legend =
    The files meant are the private ones: MEMORY.md, USER.md and memory/. A row covers every group and every way to spawn.
    `clawscope audit --agent ID --find 'a few words'` names the tools that reach one text.
all-agents-hint = The config has { $agents } agents. `clawscope audit --all-agents` shows what they can see of one another.

commands-unasked = any, unasked
commands-unknown = not known
commands-listed = if approved
commands-in-sandbox = in a sandbox
commands-none = none
all-agents-confine =
    To keep an agent to its own workspace, edit a copy of the config. In that agent's tools, set fs.workspaceOnly
    to true and profile to "coding", take out any alsoAllow, and list only read, write, edit, memory_search
    and memory_get in allow. It then loses exec, and nearly every other tool. Put the copy in place only if
    `clawscope check --all-agents --config COPY` finds that each chat still has a tool, and `clawscope audit
    --all-agents --config COPY` shows the agent confined. Do not set the keys one by one, since the profile alone
    gives it exec.
all-agents-only-one = This is about the sessions of the agent { $agent }. Add --agent ID to ask about another.
