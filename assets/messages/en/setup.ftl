### Releases, sessions, and where a setting came from.

source-trial = a value being tried
source-key-at = { $key } at { $place }
source-pinned-gateway = gateway.{ $key } in { $file }
source-default = the default
source-this-machine = this machine
source-approval-store = the approvals store
source-models-file = the agent's models.json
source-catalog = the installed package's catalog
source-of-characters = { $chars } characters ({ $source })

release-evidence-flag = given by --release
release-evidence-settings = pinned by the settings in clawscope.toml
release-evidence-installed = read from the installed package
release-evidence-stamp = from the config; this release wrote it last, and a newer one may be running now
release-evidence-assumed = a guess: OpenClaw is in use, but nothing names its release
release-evidence-nothing = no OpenClaw was found, so generic limits apply, which are called standalone

release-short-evidence-flag = as asked
release-short-evidence-settings = pinned
release-short-evidence-installed = installed
release-short-evidence-stamp = from the config
release-short-evidence-assumed = a guess
release-short-evidence-nothing = no OpenClaw found
release-with-stand-in = { $name } ({ $evidence }, by the rules of { $nearest })
release-with-evidence = { $name } ({ $evidence })
release-on-runtime = { $release } on { $runtime }

session-kind-main = the main session
session-kind-group = group chats
session-kind-subagent = sub-agents
session-kind-cron = cron jobs
session-kind-heartbeat = heartbeats
session-kind-direct = direct chats

limit-kind-file = per-file limit
limit-kind-total = total limit

# Each of these follows "The config".
config-problem-entries-unknown = has agents.entries
config-problem-both = has both { $one } and { $other }
config-problem-unknown-key = has the unknown key { $key }
config-problem-retired-key = has the retired key { $key }
config-problem-wrong-type = has a value of the wrong type in { $key }
config-problem-wrong-value = has an unknown value in { $key }
config-problem-several-default-agents = marks several agents as the default
config-problem-no-default-agent = has several agents and no default
config-problem-agent-id-not-normalised = has an agent id that is not normalised

value-kind-text = a string
value-kind-number = a number
value-kind-flag = true or false
value-kind-list = a list
value-kind-object = an object

runtime-evidence-flag = given by --runtime
runtime-evidence-named = named by { $setting }
runtime-evidence-provider = it is the model's provider
runtime-evidence-auth-profile = there is an auth profile of Claude CLI ({ $setting })
runtime-evidence-plugin-installed = OpenClaw picks Codex for this model, and its plugin is installed
runtime-evidence-plugin-configured = OpenClaw picks Codex for this model, but only the config shows its plugin
    ({ $setting })
runtime-evidence-plugin-untrusted = OpenClaw would pick Codex for this model, but its plugin is loaded by path
    ({ $setting })
runtime-evidence-no-plugin = OpenClaw would pick Codex for this model, but its plugin is absent or off
runtime-evidence-kept-built-in = { $setting } keeps this model from Codex
runtime-evidence-default = the default

source-last-turn = the last real turn
source-permission-mode = the session's permissionMode
source-job-tools = the job's toolsAllow

release-standalone = standalone: generic limits
