### How a file stands, and why it does not reach the model where that is not its size.

file-top = (top of the file)

file-state-empty = empty
file-state-near = near
file-state-whole = fits
file-state-cut = CUT
file-state-starved = NO ROOM
file-state-missing = missing
file-state-unreadable = unreadable
file-state-withheld = not sent
file-state-ignored = ignored

survival-kept = kept
survival-partly = partly
survival-digest-only = rules only
survival-lost = lost

file-cause-not-on-disk = not on disk
file-cause-will-be-seeded = not on disk; on the next turn OpenClaw creates it from its template
file-cause-name-not-read = this release does not read { $name }
file-cause-name-not-taken = the extra-files hook takes only { $names }
file-cause-fallback-for = it is read only when there is no { $first }
file-cause-same-as-memory = it is the same file as MEMORY.md
file-cause-same-as-excluded = it is the same file as a memory file that is left out
file-cause-recorded-as-untrusted = OpenClaw has recorded its origin as untrusted
file-cause-changed-since-agent-wrote = it has changed since the agent last wrote it
file-cause-link-to-non-memory = it is a symlink to something that is not a memory file
file-cause-extra-outside-memory = an extra memory file must lie under memory/
file-cause-mode-none = mode none sends no files
file-cause-light-context = a run with lightContext is sent none of the usual files
file-cause-injection-off = the config turns all prompt files off ({ $setting })
file-cause-no-heartbeat = this agent has no heartbeat ({ $setting })
file-cause-not-for-groups = group chats are not given it
file-cause-not-for-session = { $session } get only { $given }
file-cause-not-in-sandbox = it is never copied into the sandbox
file-cause-setup-complete = setup is complete
file-cause-deleted-next-turn = the workspace is in use, so the next turn deletes it
file-cause-left-to-memory-tools = { $runtime } leaves it to the memory tools
file-cause-not-sent-by = { $runtime } is not sent it
file-cause-replaced-for = { $runtime } reads { $file } in its place
file-cause-never-printed = this release counts it against the limit, but never puts it in the prompt
file-cause-only-on-setup-turn = it counts against the limit, but is in the prompt only during the first setup

file-refusal-symlink = it is a symlink
file-refusal-dangling-symlink = it is a symlink to nothing
file-refusal-symlink-loop = it is a symlink that cannot be followed
file-refusal-hard-linked = it has several hard links

file-unread-absent = it does not exist
file-unread-too-large-mib = it is over { $mebibytes } MiB
file-unread-too-large = it is over { $limit } bytes
file-unread-directory = it is a directory
file-unread-special = it is a FIFO or device, not a regular file
file-unread-outside = it is a symlink that leaves the workspace

misplaced-misnamed = only the exact name { $name } is read
misplaced-in-agent-folder = it is in the agent's folder, not its workspace
misplaced-above-workspace = it is in the folder above the workspace, where an upgrade can leave it
misplaced-name-rejected = the extra-files hook takes only the names of prompt files
misplaced-outside-workspace = an extra file must lie inside the workspace

secret-kind-anthropic-key = an Anthropic API key
secret-kind-open-ai-key = an OpenAI API key
secret-kind-open-router-key = an OpenRouter API key
secret-kind-git-hub-token = a GitHub token
secret-kind-git-lab-token = a GitLab token
secret-kind-google-key = a Google API key
secret-kind-google-client-secret = a Google client secret
secret-kind-slack-token = a Slack token
secret-kind-stripe-key = a Stripe key
secret-kind-hugging-face-token = a Hugging Face token
secret-kind-npm-token = an npm token
secret-kind-groq-key = a Groq API key
secret-kind-aws-key = an AWS access key
secret-kind-other-api-key = an API key
secret-kind-json-web-token = a JSON web token
secret-kind-telegram-token = a Telegram bot token
secret-kind-webhook = a Slack or Discord webhook
secret-kind-url-password = a password in a URL
secret-kind-labelled = a labelled key or token
secret-kind-private-key = a private key

file-cause-not-in-last-turn = the last real turn was not sent it

file-cause-shortened-in-last-turn = something gave the last real turn a shorter text in its place
