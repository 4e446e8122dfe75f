### Whether a session gets a phrase, a tool or a skill.

lookup-who-main = the model
lookup-who-group = a group chat
lookup-who-subagent = a sub-agent
lookup-who-cron = a cron job
lookup-who-direct = a direct chat

lookup-yes = Yes, { $who } sees { $phrase }.
lookup-no = No, { $who } does not see { $phrase }.
lookup-in-part = Only in part: the cut goes through { $phrase }, so { $who } sees a piece of it.
lookup-on-some-turns = Only on some turns does { $who } see { $phrase }.
lookup-in-some-places = Partly: { $phrase } is in { $places } places, and { $who } sees { $seen } of them.
lookup-nowhere = No, { $phrase } was found in no Markdown file and in no chat. Try fewer words, or another spelling.

lookup-place = { $place }, under { $heading }
lookup-place-seen = seen
lookup-place-unseen = not seen
lookup-more-places =
    It is in { COUNT($more, "more place", "more places") }, which `clawscope audit{ $flags } --find` lists.
lookup-why = Why
lookup-why-middle = { $headline } OpenClaw cuts the middle out of a file that is too long, and this text is there.
lookup-why-end = { $headline } The end of the file is cut, and this text is there.
lookup-can-open = It can still open the file with a tool, if it thinks of looking.
lookup-to-fix = If it should be seen
lookup-fix-move-to-agents = Put it in AGENTS.md, if every session may see it, group chats included.
lookup-fix-move-to-memory = If it is needed on every turn, ask the agent to put it in { $file }.
lookup-fix-move-back = `clawscope fit` moved it out of { $file }. If it is needed on every turn, put it back there.
lookup-one-step = Step { $step } is the one for { $file }.
lookup-ask-other-agent = That file is another agent’s. To ask about that agent, add --agent and its id.
lookup-fix-sandbox = To allow it there, add "{ $name }" to tools.sandbox.tools.alsoAllow, and take it out of any deny list.

lookup-tool-yes = Yes, { $who } has the tool { $name }.
lookup-tool-maybe = Perhaps: { $who } may use the tool { $name }, but it is not always there.
lookup-tool-no = No, { $who } does not have the tool { $name }.
lookup-skill-yes = Yes, { $who } is told of the skill { $name }, with its description.
lookup-skill-in-part = Partly: { $who } is told of the skill { $name }, but not its whole description.
lookup-skill-no = No, { $who } is not told of the skill { $name }.
lookup-because = The reason is: { $reason }.
lookup-others-lack = It is not given to { $sessions }.
lookup-others-have = It is given to { $sessions }.
lookup-as-text = To look for this word in your files, run `clawscope audit{ $flags } --find { $name }`.

lookup-only-with-a-tool = It is not in the prompt, but { $who } can open a file that holds { $phrase }.
lookup-keep-out =
    If it must not be seen, take it out of the workspace, or run `clawscope audit{ $flags } --session { $session }`
    for the settings that keep it out of reach.

lookup-nearest = The words { $phrase } are not written like that in any file. These are only the nearest lines:
lookup-nearest-and-chat =
    The words { $phrase } were said in a chat, and are not written like that in any file. These are only the
    nearest lines:
lookup-line-seen = { $who } sees this line
lookup-line-some-turns = { $who } sees this line on some turns
lookup-line-in-part = { $who } sees only a part of this line
lookup-line-cut = { $who } does not see this line, which is cut
lookup-line-unseen = { $who } does not see this line
lookup-line-with-a-tool = { $who } is not sent this line, but can open its file
lookup-to-fix-line = If { $place } should be seen
lookup-fix-keep =
    Run `clawscope fit{ $flags } --keep { $place }`, and follow its steps. Without --keep, it would archive this
    very text as an old log entry.
lookup-overlooked =
    If the agent did not follow it, the model may have overlooked it. To learn whether it was cut at the time, run
    `clawscope history{ $flags } --find 'a few words'`.
lookup-other-words = You may have put it in other words, in the part of { $file } that is cut.
