//! What the files cannot tell, said only when the setup shows that it applies.

use super::extras::EXTRAS_HOOK;
use super::{Snapshot, Source};
use crate::engine::skills::{Eligibility, RootKind};
use crate::text::listing;

/// OpenClaw's bundled hooks, which leave the prompt alone or are modelled.
const KNOWN_HOOKS: [&str; 5] = [EXTRAS_HOOK, "boot-md", "command-logger", "session-memory", "compaction-notifier"];

pub fn assumptions(snapshot: &Snapshot, names: &[String]) -> Vec<String> {
    let (rules, config, release) = (&snapshot.rules, snapshot.config(), &snapshot.release);
    let mut said = Vec::new();
    let mut say = |applies: bool, sentence: String| said.extend(applies.then_some(sentence));
    say(!release.evidence.is_known(), format!("The release is not known ({}).", release.evidence.sentence()));
    let probes_machine = snapshot
        .skills
        .iter()
        .any(|skill| skill.requirements.probes_machine() && skill.eligibility != Eligibility::Shadowed);
    say(probes_machine, "Skills that need programs or variables were checked against this shell's PATH and environment; the gateway's may differ.".into());
    if rules.is_standalone() {
        return said;
    }

    let name = &rules.name;
    if let Some(stand_in) = rules.stand_in {
        say(
            true,
            format!(
                "{name} is outside the release table, so the rules of {stand_in} stand in; `clawscope record --verify` checks them."
            ),
        );
    }
    say(
        rules.approximates(&rules.skills.release),
        format!("Skills are approximate: they follow {}, the nearest release checked.", rules.skills.release),
    );
    say(
        rules.approximates(&rules.access.release),
        format!(
            "Tools, approvals and the sandbox are approximate: they follow {}, the nearest release checked.",
            rules.access.release
        ),
    );
    say(
        snapshot.access_is_assumed(),
        format!("No config is in hand, so tools, approvals and the sandbox are the defaults of {name}, not facts."),
    );
    match &snapshot.install {
        None => say(true, "OpenClaw's package was not found, so its bundled skills are missing and the catalog's size is a lower bound.".into()),
        Some(install) => say(
            rules.approximates(&install.version) && snapshot.skills.iter().any(|skill| skill.root == RootKind::Bundled),
            format!("Bundled skills are those of the installed {}, not of {name}.", install.version),
        ),
    }
    if let Some(fault) = snapshot.roster_fault.as_ref().filter(|fault| fault.mends_itself) {
        say(
            true,
            format!("The config {}; this is the prompt once the gateway has rewritten it for {name}.", fault.problem),
        );
    }

    let enabled = |path: &str, known: &dyn Fn(&str) -> bool| -> Vec<&str> {
        let entries = config.at(path).entries().into_iter();
        entries.filter(|(id, entry)| !entry.at("enabled").is_false() && !known(id)).map(|(id, _)| id).collect()
    };
    let plugins = enabled("plugins.entries", &|id| {
        rules.access.plugins.contains_key(id) || config.at("channels").child(id).is_set()
    });
    let has_plugins =
        !plugins.is_empty() || config.at("plugins.load.paths").is_set() || config.at("mcp.servers").is_set();
    let named = |ids: &[&str]| if ids.is_empty() { String::new() } else { format!(" ({})", listing(ids, 4)) };
    say(
        has_plugins && !config.at("plugins.enabled").is_false(),
        format!(
            "Plugins and MCP servers{} may add tools, skills and prompt text that files do not show.",
            named(&plugins)
        ),
    );
    let hooks = enabled("hooks.internal.entries", &|id| KNOWN_HOOKS.contains(&id));
    let has_hooks =
        !hooks.is_empty() || config.at("hooks.internal.load").is_set() || config.at("hooks.internal.handlers").is_set();
    say(
        has_hooks && !config.at("hooks.internal.enabled").is_false(),
        format!("Custom hooks{} may change any bootstrap file.", named(&hooks)),
    );
    if let Some(runtime) = crate::record::foreign_runtime(snapshot) {
        say(
            true,
            format!(
                "This agent runs on {runtime}, which builds its own prompt; what is shown is the built-in runtime's."
            ),
        );
    }
    let is_official = snapshot.model.provider == "openai" && !snapshot.model.blocks(config).0.at("baseUrl").is_set();
    say(
        is_official && config.plugin("codex", false).is_ok(),
        "With the codex plugin on, OpenClaw may run this model on the Codex runtime, which builds its own prompt."
            .into(),
    );
    say(
        config.agent_or_default("systemPromptOverride").is_set(),
        "systemPromptOverride replaces the prompt that is shown here.".into(),
    );
    let has_records =
        snapshot.setup.is_on_gateway && snapshot.setup.places.state.join("state/openclaw.sqlite").exists();
    say(
        has_records && snapshot.gates.memory_plugin && rules.era.provenance != crate::rules::Provenance::None,
        "MEMORY.md and USER.md are left out if OpenClaw's provenance records distrust them; those records are not read.".into(),
    );
    let absent = snapshot.root_files.iter().filter(|file| !file.listed).map(|file| &file.relative);
    let seeded: Vec<_> = absent.filter(|name| snapshot.would_seed(name, rules.era)).collect();
    say(
        !seeded.is_empty(),
        format!(
            "On its next turn OpenClaw creates {} from its templates, whose text is not shown.",
            listing(&seeded, 7)
        ),
    );
    let injection = config.agent_or_default("contextInjection");
    say(
        injection.text() == Some("continuation-skip"),
        "This is a session's first turn; with continuation-skip, later turns may get no files.".into(),
    );
    say(
        rules.era.personal_user_file && names.iter().any(|name| name == "users"),
        "A session that belongs to a user profile also gets users/<profile>/USER.md, which is not shown.".into(),
    );
    say(
        config.agent_or_default("cwd").is_set(),
        "A run in a project folder (cwd) also gets that folder's AGENTS.md and skills, which are not shown.".into(),
    );
    let zone = config.at("agents.defaults.userTimezone");
    say(
        zone.text().is_some() && matches!(snapshot.time_zone.source, Source::Other(_)),
        format!("{zone} is not a known time zone, so the host's is used."),
    );
    said
}
