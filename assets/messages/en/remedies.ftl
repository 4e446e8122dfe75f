### Advice that depends on the cause of a finding.

remedy-make-room-first = { $file } is itself over, so first make room there with `clawscope fit{ $flags }`.
remedy-mind-merge =
    OpenClaw's doctor merges TOOLS.md into AGENTS.md whenever it runs, so run it as a part of these steps.
    { $advice }
remedy-mind-total =
    The total limit has room for only { COUNT($left, "more character", "more characters") }. If this file is
    longer, first raise bootstrapTotalMaxChars, or it pushes other text out.
remedy-move-to-memory = Move its text into MEMORY.md, in capitals.
remedy-move-to-one-of = Move its text into one of { $names }.
remedy-make-regular = Put a regular file in its place: a copy, not a link.
remedy-shrink = Move most of it to files under memory/; nothing is read of a file this large.
remedy-other-runtime = Put what matters where that runtime looks for itself, or use another runtime.
remedy-remove-other = Merge the two, and delete { $file }.
remedy-make-readable = Let the gateway's user read it.
remedy-restore =
    Read the file, since OpenClaw no longer vouches for it, and keep a copy outside the workspace. Ask the
    agent to edit the file, and then to delete it with its apply_patch tool. Put your copy back.
remedy-dropped =
    That happens when the agent edits it after a change from outside, such as by { outside-edit-causes }; when a
    sub-agent edits it, or the agent for someone who is not the owner; and when the agent edits it after a web or
    MCP tool in the same turn. Undoing that edit does not help. { remedy-restore }


remedy-group-drop-extra = Take it out of { $setting }, or give group chats their own agent.
remedy-group-upgrade =
    Give group chats their own agent and workspace, or upgrade: { $release } withholds it from them.
remedy-group-own-agent = Give group chats their own agent and workspace.

remedy-rename = Rename it to { $name }.
remedy-move-to-workspace = Move it to { $workspace }.
remedy-move-down =
    Move it to { $workspace }, or set the agent's `workspace` to the folder that holds it. If it is an old
    copy, delete it.
remedy-own-folder = Give it its own folder and one of the names { $names }.
remedy-copy-in = Copy it into the workspace.

remedy-config-use-list = Write the agents as agents.list.
remedy-config-keep-one = Keep one of them.
remedy-config-leave-default = Leave `default: true` on one agent. { remedy-default-takes-workspace }
remedy-config-put-default = Put `default: true` on one agent. { remedy-default-takes-workspace }
remedy-default-takes-workspace =
    Choose the agent whose files are in the usual workspace, most often `main`: the default agent gets that
    folder, with its memory, unless it has a `workspace` of its own.
remedy-config-agent-id = Use lower-case letters, digits, _ and -.
remedy-config-later-key = Remove it, or upgrade: it came with { $release }.
remedy-config-misspelt-key = Did you mean `{ $name }`?
remedy-config-unknown-key = Remove it.
remedy-config-retired-key = Run { $doctor }.
remedy-config-values = It takes { $values }.
remedy-config-or = { $rest } or { $last }

remedy-skills-over-budget = Switch off skills that are not used, or raise skills.limits.maxSkillsPromptChars.
remedy-skills-small-window = Switch off skills that are not used, or shorten the longest descriptions.
remedy-skills-too-deep = Move each skill's folder directly under the skills root.
remedy-skills-too-many = Remove skills that are not used, or raise that limit.

remedy-skill-misnamed = Rename it to SKILL.md.
remedy-skill-folder-leaves-root = Copy the folder in, or name the folder that really holds it in skills.load.extraDirs.
remedy-skill-link = Put a copy of the file in place of the link.
remedy-skill-dangling-symlink = Restore the file that the link leads to, as a copy in its place.
remedy-skill-too-large = Move the details to other files in the skill's folder.
remedy-skill-unread = Make it a regular file that the gateway's user can read.
remedy-skill-encoding = Save it as UTF-8, without a BOM.
remedy-skill-unfenced = Start it with `---`, a `name`, a `description` and `---`, each on its own line.
remedy-skill-yaml = Mend that line of its front matter. A value with a colon in it needs quotes.
remedy-skill-no-description = Add a `description` to its front matter, saying when to use it.
