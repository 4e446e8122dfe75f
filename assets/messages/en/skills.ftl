### How a skill is listed, and why not in full.

skill-state-full = full
skill-state-shortened = shortened
skill-state-name-only = name only
skill-state-dropped = dropped
skill-state-gated = inactive
skill-state-shadowed = replaced
skill-state-invalid = invalid

skill-cause-mode-none = mode none has no skills
skill-cause-no-read-tool = this session has no read tool, so it gets no skills
skill-cause-names-only = minimal mode gives names only
skill-cause-shadowed = { $winner } has the same name, and wins
skill-cause-not-sent-by = { $runtime } is sent no skills
skill-cause-over-count = only { $most } skills are listed (skills.limits.maxSkillsInPrompt)
skill-cause-over-budget = the catalog needs { $wanted } characters, and its budget is { $budget }
skill-cause-small-window = the catalog may take a fifth of the model's { $tokens }-token window

skill-gate-hidden-from-model = it sets disable-model-invocation
skill-gate-switched-off = it is switched off by { $setting }
skill-gate-not-in-list = it is not in { $setting }
skill-gate-other-systems = it runs only on { $systems }
skill-gate-program = it needs the program { $name }, which is not on PATH
skill-gate-any-program = it needs one of { $names } on PATH
skill-gate-variable = it needs the variable { $name }
skill-gate-setting = it needs the setting { $path }

skill-search-inner-root = the folder `skills` inside this root replaces it
skill-search-root-is-skill = its root has a SKILL.md of its own
skill-search-one-level = this release looks only one folder deep
skill-search-depth = it lies deeper than this release looks
skill-search-folders-per-root = only { $most } folders of a root are opened
    (skills.limits.maxSkillsLoadedPerSource)
skill-search-folders-per-folder = only { $most } folders of a folder are opened
    (skills.limits.maxCandidatesPerRoot)
skill-search-listings = the search stops after { $opened } folders, before this one
    (skills.limits.maxCandidatesPerRoot)
skill-search-skills-per-root = only { $most } skills of a root load (skills.limits.maxSkillsLoadedPerSource)

skill-fault-misnamed = the file must be named exactly SKILL.md
skill-fault-folder-leaves-root = its folder is a symlink that leaves the skills root
skill-fault-symlink-leaves-folder = it is a symlink that leaves the skill's folder
skill-fault-byte-order-mark = it starts with a BOM, which this release does not skip
skill-fault-utf16 = it is UTF-16, not UTF-8
skill-fault-no-opening-fence = its first line is not `---`
skill-fault-unfenced = its front matter is not fenced by two `---` lines
skill-fault-no-description = its front matter has no `description`
skill-fault-yaml = its front matter is not valid YAML: { $fault }

skill-yaml-second-document = it goes on after `...`
skill-yaml-not-a-map = it is not a list of `key: value` lines
skill-yaml-ends-early = it ends early
skill-yaml-too-large = it nests too deep, or its aliases expand too far
skill-yaml-unindented = a value goes on without being indented
skill-yaml-duplicate-key = a key is given twice

skill-cause-job-has-own-tools = a job with its own toolsAllow gets no skills
