### Exec approvals and the sandbox, as rows of a name, a value and a note; and the Access view's headings.

access-name-applies = applies
access-name-store = store
access-name-host = host
access-name-security = security
access-name-ask = ask
access-name-fallback = if nobody answers
access-name-review = review
access-name-allowlist = allowlist
access-name-this-session = this session
access-name-mode = mode
access-name-backend = backend
access-name-scope = scope
access-name-network = network
access-name-workspace-access = workspace access
access-name-bind = bind
access-name-prompt-files = prompt's files
access-name-stale-copies = stale copies

access-value-no = no
access-value-broken = broken
access-value-on = on
access-value-empty = empty
access-value-sandboxed = sandboxed
access-value-on-host = on the host
access-value-not-confined = not confined
access-value-copy = a copy
access-value-real-files = the real ones
access-value-deferred = deferred
access-value-some-arguments = { $pattern } (some arguments only)

access-note-no-exec-tool = this session has no exec tool
access-note-runs-in-sandbox = commands run in the sandbox, where nothing is approved
access-note-model-reviews = a model looks at a miss first
access-note-what-is-sandboxed = exec and the file tools only; web tools use the gateway's network
access-note-network-does-not-apply = docker.network does not apply to this backend
access-note-bind-is-exposed = exposed whatever the workspace access
access-note-edits-do-not-reach = edits to the workspace do not reach this session
access-note-all-refused = every command is refused: { $fault }
access-note-workspace = { $access } ({ $source })
access-note-copied-to = made once in { $folder }, never refreshed, without MEMORY.md
access-note-headed-by = headed by paths in { $folder }

access-workspace-none = the workspace is not mounted
access-workspace-ro = the workspace can be read at /agent
access-workspace-rw = the workspace can be changed

access-esc-clears = Esc clears
access-safety-text = Safety text
access-may-be-ignored = the model may ignore it
access-advisory = advisory
access-enforced = enforced
access-tool-policy = Tool policy
access-exec-approvals = Exec approvals
access-try-a-command = press c to try a command
access-sandbox = Sandbox

access-value-unknown = not known
access-note-runtime-runs-commands = { $runtime } runs commands on the host, with its own tools and approvals

access-note-security-full = no command is ruled out ({ $source })
