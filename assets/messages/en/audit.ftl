### Who gets what.

audit-legend = “Can open” means that the session is not sent the file, but has a tool that can read it.
audit-file-is-cut = It does not get all of { $file }, which loses { COUNT($lines, "line", "lines") } to the cut.
audit-can-also = It can also
audit-who-may-spawn = Who may spawn as whom
audit-no-other-agents = Each agent spawns only as itself.
audit-more-permits = and { COUNT($agents, "more agent", "more agents") }; --all lists them
audit-some-turns = Sent on some turns
audit-sent-when = Sent { $occasion }. Size: { $size }.
audit-nearest = “{ $text }” { $reach }.
audit-exec-approvals-for = Exec approvals, for session { $session }
audit-sandbox-for = Sandbox, for session { $session }
audit-not-found =
    “{ $text }” is nowhere that was searched: in no Markdown file or chat, nor in what is known of the prompts.
audit-nowhere = “{ $text }” is nowhere: in no Markdown file, in no chat, and in no session's prompt.
audit-main = Main
audit-subagent = Sub-agent
audit-lacks = lacks { COUNT($things, "thing", "things") }
audit-in-common = { $kind }: { $rows } in common
audit-but-reached-by = , but { $tool } reaches it
audit-why = Why
audit-sent-if-spawned = A { $spawn } sub-agent is sent it too, and the parent's model may ask for one.
audit-searching = Searching…
audit-working = Working out what each session gets…
audit-select-a-cell = Select a cell to see its reason. { audit-legend }

audit-kind-file = Files
audit-kind-section = Sections
audit-kind-skill = Skills
audit-kind-tool = Tools

audit-in-section = section { $title }

audit-cell-gets-it = gets it
audit-cell-in-digest = gets it
audit-cell-rewritten = rewritten
audit-cell-cut = cut
audit-cell-partly-cut = partly cut
audit-cell-some-turns = some turns
audit-cell-not-sent = not sent

audit-short-unread = unread
audit-short-in-part = in part
audit-short-some-turns = at times
audit-short-in-digest = gets it

audit-out-of-reach = { $reason } It has no file, exec or memory tool that reaches it.
audit-within-reach = { $reason } It could still get at the text with { $tools }.

audit-why-not-in-prompt = It is not in this session's prompt.
audit-why-stale-copy = { $headline } It is the sandbox's stale copy.
audit-why-section = It has { $size } characters in mode { $mode }.
audit-why-skill-listed = It is listed with its description.
audit-why-skill = It is { $state }: { $cause }.
audit-why-tool = It is { $status } ({ $rule }).
audit-why-in-section = It is in this section.
audit-why-kept = It is in the prompt.
audit-why-in-digest = That part is cut, but OpenClaw keeps a copy of this line, because it looks like a rule.
audit-why-rewritten = A rewrite deletes it.
audit-why-cut = It is in the part of the file that is cut.
audit-why-partly-cut = The cut goes through it.
audit-why-sent-on = It is sent { $occasion }.
audit-why-cut-from = It is not in the part that is sent { $occasion }.
audit-why-other-file = This session is not sent the file.

audit-file-with-label = { $name } ({ $label })
audit-rows-with-label = { $rows } { $label }
audit-same-for-all = the same for all: { $rows }

audit-reach-prompt = is in the prompt
audit-reach-some-turns = is in no usual prompt, but is sent on some turns
audit-reach-tool = is never sent, but a tool can reach it
audit-reach-none = is in a file, but is never sent and no tool reaches it

audit-breach-by-spawn =
    session { $session } is sent it, from { $place }, when its spawn is { $spawn }; --spawn plain checks only
    a plain one
audit-breach = session { $session } is sent it, from { $place }. { $reason }
audit-possible-breach = session { $session } may be sent it, for the reasons above
audit-no-breach = session { $session } is not sent it


audit-in-chat = chat { $key }
audit-why-in-chat = It was said in that chat, and no other session is sent it.

audit-more-ways = It has { COUNT($ways, "way", "ways") } to see or do more

audit-cell-can-open = can open

audit-tool-legend =
    A tool is “offered” if the session has it, “denied” if a policy takes it away, and “absent” if OpenClaw does not
    create it there. “Maybe” means that it is allowed, but needs something else to be set up.
audit-another-agents = Another agent has “{ $text }”, and may be sent it. For this agent, it { $reach }.
audit-guest-is-sent = It is also sent where someone else talks to the agent, as in { $chat }.
