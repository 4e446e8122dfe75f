### The verdict on a command, and what decided it.

exec-verdict-run = run
exec-verdict-ask = ask
exec-verdict-review = review
exec-verdict-refuse = refuse
exec-verdict-unknown = unknown

exec-no-tool = this session has no exec tool ({ $rule })
exec-on-windows = the rules on Windows are not known
exec-other-runtime = the { $name } runtime runs commands by rules of its own
exec-config-refused = the config { $problem }, so no turn runs until it is mended
exec-unclear-setting = what { $setting } means is not known
exec-never-run = this release is older than any whose approvals were checked: it may run the command, or ask
exec-depends-on-chat = it depends on the chat
exec-on-release = { $verdict } on { $release } ({ $rule })
exec-between-releases = this release was not run; it is { $earlier }, and { $later }
exec-may-be-reviewed = ask or review: { $rule }
exec-no-sandbox = the host is the sandbox ({ $setting }), and this session has none
exec-in-sandbox = it runs inside the sandbox, where no allowlist or approval applies
exec-paired-node = commands go to a paired node ({ $setting }), whose own store decides
exec-forbidden = exec may never { $control }
exec-security-deny = security is deny ({ $setting })
exec-security-full = security is full ({ $setting })
exec-ask-always = ask is always ({ $setting })
exec-inline-code = it has inline code ({ $setting })
exec-obfuscated = it looks obfuscated: { $sign }
exec-uncovered = it has { $syntax }, which the known rules do not cover
exec-every-segment-allowed = every segment is allowed
exec-ask-off = { $concern }, and ask is off
exec-ask-set-off = { $concern }, and ask is off ({ $setting })
exec-ask-on-miss = { $concern }, and ask is on-miss ({ $setting })
exec-allowed-always = this very command was allowed always
exec-allowed-always-but-changeable = it was allowed always, but its files can be changed
exec-allowed-always-in-vain = { $concern }, and its allow-always entry only stops the question
exec-unbindable = it needs approval, which cannot be tied to fixed files: { $cause }

exec-concern-opaque = it has { $syntax }, which cannot be analysed
exec-concern-heredoc = it has a heredoc
exec-concern-expansion = the shell would expand an unquoted wildcard or `~`
exec-concern-inline-shell = a shell's inline command always needs approval

exec-segment-listed = the allowlist has { $pattern }
exec-segment-built-in = a harmless shell built-in
exec-segment-safe-bin = a safe bin that only reads its input
exec-segment-not-listed = { $path } is not in the allowlist
exec-segment-not-on-path = `{ $name }` is not on PATH
exec-segment-sets-variable = it sets a variable for the command
exec-segment-blocked-wrapper = `{ $name }` changes how the command runs
exec-segment-runs-others = `{ $name }` runs other programs
exec-segment-inline-shell = listing a shell does not admit its inline command
exec-segment-no-safe-profile = `{ $name }` is in safeBins, but has no profile
exec-segment-unsafe-arguments = a safe bin, but not with these arguments
exec-segment-unknown-wrapper = `{ $name }` wraps another command in a way that the known rules do not cover
exec-segment-other-safe-profile = `{ $name }` is a safe bin with a profile that is not the default
exec-segment-grant-for-folder = an allow-always grant depends on the working folder
exec-segment-foreign-regex = an argPattern uses JavaScript regex syntax that is not read here

exec-unbound-syntax = it has { $syntax }
exec-unbound-source = it uses `source`
exec-unbound-reads-input = `{ $name }` reads startup files or its input
exec-unbound-changes-folder = it changes folder first
exec-unbound-not-on-path = `{ $name }` is not on PATH
exec-unbound-no-script = the script for `{ $name }` is missing or cannot be identified
exec-unbound-hidden-files = the command for `{ $name }` can run files that cannot be identified

exec-control-approve = invoke /approve
exec-control-log-in = log in to a channel
exec-control-open-state = open a database in OpenClaw's state folder

exec-store-not-imported = { $file } has not been imported; run `openclaw doctor --fix`
exec-store-malformed = the approvals store is malformed

exec-syntax-redirection = a redirection
exec-syntax-background = a background `&`
exec-syntax-subshell = a subshell
exec-syntax-here-string = a here-string
exec-syntax-heredoc-substitution = a substitution in a heredoc
exec-syntax-unclosed-heredoc = an unclosed heredoc
exec-syntax-line-continuation = a line continuation
exec-syntax-trailing-backslash = a backslash at the end
exec-syntax-substitution = a command substitution
exec-syntax-dollar-string = a `$'…'` string
exec-syntax-unclosed-quote = an unclosed quote
exec-syntax-dangling-operator = a dangling operator
exec-syntax-double-operator = two operators in a row
exec-syntax-keyword = a shell keyword
exec-syntax-wildcard-program = a wildcard in a program's name
exec-syntax-variable = a `$` variable
exec-syntax-heredoc = a heredoc
exec-syntax-compound = an `if`, a loop or a group
exec-syntax-loose-separator = a line break, `|&` or trailing `;`
exec-syntax-unset = `unset`
exec-syntax-no-command = no command

exec-sign-pipes-into-shell = it pipes into a shell
exec-sign-pipes-decoded = it pipes decoded text into a shell
exec-sign-pipes-download = it pipes a download into a shell
exec-sign-shell-heredoc = it gives a shell a heredoc
exec-sign-shell-decoded = it gives a shell decoded text
exec-sign-shell-download = it gives a shell a download
exec-sign-evaluates-decoded = it evaluates decoded text
exec-sign-inline-decoder = its inline code decodes or executes
exec-sign-escapes = it spells text in escapes
exec-sign-built-from-variables = it builds a command from variables
exec-sign-too-long = it is over 10,000 characters long

exec-unseen-file = { $path } cannot be read ({ $cause })
exec-unseen-store = { $path } is damaged, or cannot be read whole
exec-unseen-garbled = { $path } is not UTF-8
exec-unseen-not-in-revision = git does not hold { $path } at that revision
exec-unseen-shallow = { $path } is a shallow clone (`git fetch --unshallow` gets the rest)
exec-unseen-untraced = { $path } has no history ({ $cause })
