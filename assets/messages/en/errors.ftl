### Why clawscope could not answer: the cause and, where there is one, the fix.

error-release-form = a release is written like 2026.9.6, or is `standalone`
error-zone-form = use an IANA name such as Asia/Seoul
error-limit-form = must be a whole number above 0; correct it, or remove it for the default

error-at = { $position }: { $fault }
error-config-unread = cannot read { $file }: { $cause }; correct the path or the file
error-settings-file-unread = cannot read { $file }: { $cause }; mend or remove it
error-settings-file-newer = { $file } is in format { $format }, from a newer clawscope; upgrade clawscope
error-revision = cannot read revision `{ $revision }`: { $fault }
error-revision-incomplete = cannot run git in { $workspace }: the repository lacks { $file }
error-no-history = cannot forecast: { $cause }
error-unknown-report-format = cannot tell a format from { $path }; end the name in .html or .md
error-report-inside =
    { $path } is inside { $folder }, where an agent could read the report; choose a place outside it
error-report-would-be-loaded = an agent could load { $path } into its prompt; choose another name or folder
error-report-over-other-file = { $path } exists, and is not a clawscope report; choose another name, or give
    `report --force`
error-path = cannot { $action } { $path }: { $cause }

usage-key-of-other-session = --session-key names a { $of_key } session, but --session is { $asked }; give one
    of them
usage-mistyped-command = there is no folder or command `{ $word }`; did you mean `{ $meant }`?
usage-not-a-subagent = { $flag } is about a sub-agent; give --session subagent, or leave it out
usage-not-in-the-past = { $what } works only on the files as they are now; leave out --at
usage-no-such-session = no session has `{ $key }` in its key; `clawscope sessions{ $flags }` lists them
usage-not-one-session = `{ $key }` could be { $matches }; give more of the key
usage-demo-with-folder = --demo brings its own workspace; give it or a folder, not both
usage-empty-command = the command is empty; try `clawscope can -- 'git push'`
usage-unknown-language = { $variable } is `{ $value }`, which is no language of clawscope's; use one of
    { $known }
usage-not-a-bootstrap-file = { $name } is not among the files that OpenClaw puts into the prompt from { $workspace }; those are { $known }

setup-error-unknown-release = unknown release `{ $text }`; { error-release-form }
setup-error-not-a-package = { $folder } is not OpenClaw's package; give the folder that holds its package.json
setup-error-not-a-profile = `{ $name }` is not a profile name; use up to 64 letters, digits, _ or -
setup-error-unknown-agent = there is no agent `{ $id }`; the agents are { $known }
setup-error-workspace-is-file = { $path } is a file, not a folder; give the workspace folder that holds it
setup-error-workspace-unopened = cannot open { $path }: { $cause }; give a workspace folder, or try --demo
setup-error-agent-workspace-absent = agent { $id }'s workspace { $workspace } does not exist; create it, or
    correct the config
setup-error-no-workspace = no workspace here or at { $usual }; give a workspace folder, or try --demo

config-fault-utf16 = the file is UTF-16, which OpenClaw cannot read; save it as UTF-8
config-fault-empty = the file is empty; write { "{}" } for no settings
config-fault-syntax = { $cause }; mend the JSON5 there
config-fault-too-deep = values nest more than { $most } deep; flatten them
config-fault-not-an-object = a config is an object; write { "{}" } for no settings
config-fault-not-a-limit = { $key } { error-limit-form }
config-fault-unknown-time-zone = unknown time zone `{ $name }`; { error-zone-form }
config-fault-include-unread = cannot read the included file: { $cause }; correct the path or the file
config-fault-variables-too-large = variables add more than { $mebibytes } MiB to the config by here; use fewer
    or shorter ones
config-fault-include-not-a-path = $include takes a path or a list of paths
config-fault-include-not-an-object = an $include beside other keys must hold an object; move it or them
config-fault-include-outside = the included file is outside the config's folder; move it inside
config-fault-include-cycle = this $include makes a cycle; remove it
config-fault-include-hard-linked = the included file has several hard links, which OpenClaw refuses; copy it
    instead
config-fault-includes-too-deep = includes nest more than { $most } files deep; flatten them
config-fault-includes-too-large = the config passes { $most_files } includes or { $mebibytes } MiB in all;
    include less

settings-fault-syntax = { $cause }; mend the TOML there
settings-fault-unknown-key = unknown key `{ $key }`; { $guess }
settings-fault-unknown-name = unknown name `{ $name }`; { $guess }
settings-fault-unknown-choice = unknown { $key } `{ $value }`; use one of { $choices }
settings-fault-not-a-limit = this { error-limit-form }
settings-fault-unknown-release = unknown release; { error-release-form }
settings-fault-unknown-time-zone = unknown time zone `{ $name }`; { error-zone-form }
settings-fault-nearest = did you mean `{ $name }`?
settings-fault-remove = remove it

editor-error-unparsed = cannot make sense of the editor `{ $editor }`; check its quotes
editor-error-not-started = cannot run { $program }: { $cause }; set $VISUAL or $EDITOR
editor-error-failed = { $program } ended with { $status }

guarded-folder-workspace = the workspace
guarded-folder-state = OpenClaw's state folder

path-action-write = write
path-action-create = create
path-action-clear = clear
path-action-run = run
path-action-run-git = run git in
path-action-unpack-demo = unpack the demo in
path-action-prepare-turn = prepare a turn in

revision-fault-shallow = this shallow clone does not have it; run `git fetch --unshallow`, or check out with
    `fetch-depth: 0`
revision-fault-other-owner = the repository is another user's; if you trust it, run `git config --global --add
    safe.directory { $root }`
revision-fault-other = { $cause }; give a commit of the workspace's git repository

pattern-fault-invalid = cannot use the glob `{ $pattern }`: { $cause }; correct it
pattern-fault-too-many-alternatives = the glob `{ $pattern }` has more than { $most } alternatives; simplify
    it
pattern-fault-reaches-too-far = the glob `{ $pattern }` reaches over { $most } files; start it with a folder's
    name
pattern-fault-too-many-matches = the glob `{ $pattern }` matches over { $most } files; narrow it
pattern-fault-too-much-in-all = the extra files pass { $most_files } files or { $mebibytes } MiB at
    `{ $pattern }`; narrow the patterns

system-fault-write-output = cannot write the output: { $cause }
system-fault-use-terminal = cannot use the terminal: { $cause }; try `clawscope print`
system-fault-listen = cannot listen on loopback: { $cause }
system-fault-write-settings = cannot write the settings: { $cause }

usage-plugin-request = this command is for the OpenClaw plugin, and its request could not be read: { $cause }
