### Whether a session is offered a tool, and what decided it.

tool-status-offered = offered
tool-status-if-present = maybe
tool-status-denied = denied
tool-status-absent = absent

tool-rule-permitted = no setting removes it
tool-rule-permitted-for-owners = no setting removes it, but only an owner gets it
tool-rule-unpredictable = it is allowed, but exists only with the right credentials, model or client
tool-rule-from-outside = it is allowed, and is there if its plugin or MCP server starts and offers it
tool-rule-only-in = unknown: this release was not run; { $with } gives it, and { $without } does not
tool-rule-removed = { $layer }: { $removal }
tool-rule-inherited = its parent { $parent } lacks it: { $rule }

tool-layer-profile = profile
tool-layer-provider-profile = provider profile
tool-layer-global = global
tool-layer-provider = provider
tool-layer-agent = agent
tool-layer-agent-provider = agent's provider
tool-layer-group-chat = group chat
tool-layer-sender = sender
tool-layer-sandbox = sandbox
tool-layer-subagent = sub-agent
tool-layer-cron = cron
tool-layer-parent = parent

tool-removal-denied-by-default = denied by default (tools.sandbox.tools)
tool-removal-not-allowed-by-default = not allowed by default (tools.sandbox.tools)
tool-removal-never-for-subagent = never given to a sub-agent
tool-removal-never-for-cron = never given to a cron job
tool-removal-not-allowed = not in { $list }
tool-removal-not-in-profile = not in `{ $profile }` ({ $source })
tool-removal-empty-allowlist = with tool search on, an empty { $list } admits nothing
tool-removal-passed-on = withheld when { $parent } spawned it
tool-removal-at-max-depth = at depth { $depth } it may spawn no more
    (agents.defaults.subagents.maxSpawnDepth is { $most })

tool-absence-in-sandbox = not created in a sandbox
tool-absence-other-provider = only OpenAI models get it
tool-absence-switched-off = switched off by { $setting }
tool-absence-model-takes-none = the model takes no tools ({ $setting })
tool-absence-not-in-session = not created for { $session }
tool-absence-read-only-workspace = the sandbox's workspace is read-only ({ $setting })
tool-absence-plugin-not-loaded = a group does not load a plugin's tool; name it or its plugin in { $list }
tool-absence-model-not-listed = the model is not in { $list }

tool-layer-session = this session's own settings

tool-absence-runtime-has-its-own = { $runtime } has its own, which runs on the host
