### How a [[forbid]] rule is broken.

forbid-malformed = A rule needs exactly one of file, tool and text, and its lists may not be empty.
forbid-unknown-agent = The rule cannot be checked for { $id }: there is no such agent, or it could not be loaded.
forbid-unknown-file = The rule names { $file }, and the workspace has no such Markdown file that can be read.
forbid-unknown-tool = The rule names { $tool }, and there is no such tool.
forbid-not-all-read = The rule cannot be checked, because some of the workspace could not be read.
forbid-sent = { $who } is sent { $what }.
forbid-reaches = { $who } may reach { $file }, with { $tools }.
forbid-reaches-by-cwd = { $who } may reach { $file }, with { $tools }, if its parent starts it in that folder (cwd).
forbid-has = { $who } has { $tool }.
forbid-delegates = { $who } can ask { $to } to use { $tool }, with sessions_send.
forbid-text-nowhere =
    No Markdown file of this workspace holds { $text }, so this rule guards nothing. Other kinds of file are not
    searched.
forbid-unread = The rule cannot be shown to hold, because clawscope does not follow { $keys }.
finding-text-nowhere-advice = Check its spelling: `clawscope explain{ $flags }` with those words shows the nearest lines.
finding-setting-ignored = { $key } has no effect, because { $by } takes its place.
advice-setting-ignored = Move what you want of it to the setting that wins, or take it out.
finding-setting-unread-advice =
    If you know that it does no harm, accept it in { $settings }: [[allow]] with id = "setting-unread" and path =
    "{ $key }".
caveat-settings-unread = clawscope does not follow { $keys }, which { $bearing }.
bearing-tools = may change what a session can run or open
bearing-chats = may change where a message lands, and what its turn gets
bearing-other-turns =
    starts turns of another kind, such as voice calls or webhooks. Those may get other files and tools
remedy-group-own-session = Take session.groupScope out of the config, so that each group has a session of its own.
forbid-advice = Change the rule, or follow `clawscope audit{ $theirs } --session { $session }`.
