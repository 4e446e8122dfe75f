### The last real turn, and how it differs from the prediction.

last-turn-agrees = checked on the turn of { $time }
last-turn-differs = the real turn of { $time } differs

last-turn-limit =
    The last real turn had a { $kind } of { $seen } characters, where { $predicted } was expected. clawscope
    counts with { $seen }.
last-turn-file-left-out = The last real turn was not sent { $file }, although the file has not changed since.
last-turn-file-added = The last real turn was sent { $file }, which was expected to be left out.
last-turn-file-changed =
    The last real turn was given { $seen } characters as { $file }, and the file has { $on_disk }.
last-turn-file-share =
    The last real turn got { $seen } characters of { $file }, where { $predicted } were expected.
last-turn-skill-left-out = The last real turn was not told of the skill { $skill }, although it has not changed since.
last-turn-skill-added = The last real turn was told of the skill { $skill }, which was expected to be left out.
last-turn-tool-added = The last real turn was given the tool { $tool }, which the config denies.

last-turn-limit-cause =
    The release may have another default, or the gateway may run on another config. To choose the limit
    yourself, set agents.defaults.{ $key }.
last-turn-memory-cause =
    The likely cause is a memory plugin (plugins.slots.memory) or a hook. Turn it off, send the agent a
    message, and check again.
last-turn-changed-cause =
    A hook or a plugin probably rewrites it, unless you have put an older copy of the file in its place. Send
    the agent a message, and check again.
last-turn-other-cause =
    The likely cause is a plugin, a hook or a rule of this release that clawscope does not know. Look at
    `plugins` and `hooks` in the config.
