//! `clawscope.toml`: the settings kept beside a workspace.

use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::config::{Config, Node, Value};
use super::disk::{Disk, Unread};
use super::{Place, Source, Sourced};
use crate::analysis::findings::FindingId;
use crate::engine::prompt::SectionId;
use crate::model::error::{Error, Result, fail};
use crate::text::{decode_utf16, nearest};

pub const SETTINGS_FILE: &str = "clawscope.toml";
pub const SETTINGS_FORMAT: usize = 1;

/// The file as written. `pin` writes this same type.
#[derive(Debug, Clone, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct SettingsFile {
    pub format: Option<usize>,
    pub release: Option<Spanned<String>>,
    pub max_file_chars: Option<Spanned<NonZeroUsize>>,
    pub max_total_chars: Option<Spanned<NonZeroUsize>>,
    pub agent_name: Option<Spanned<String>>,
    pub model: Option<Spanned<String>>,
    pub max_tokens: Option<Spanned<NonZeroUsize>>,
    pub context_window: Option<Spanned<NonZeroUsize>>,
    pub time_zone: Option<Spanned<String>>,
    pub extra_files: Option<Spanned<Vec<String>>>,
    pub order: Option<Vec<SectionId>>,
    pub tokens: Option<bool>,
    pub tools: Option<Spanned<Tools>>,
    pub sandbox: Option<Spanned<Sandbox>>,
    pub gateway: Option<Gateway>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub allow: Vec<Allowance>,
}

#[derive(Debug, Clone, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tools {
    pub profile: Option<String>,
    pub allow: Option<Vec<String>>,
    pub deny: Option<Vec<String>>,
}

#[derive(Debug, Clone, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sandbox {
    pub mode: Option<String>,
    pub backend: Option<String>,
    pub network: Option<String>,
    pub workspace_access: Option<String>,
}

/// What a clone cannot see of the machine that the agent runs on.
#[derive(Debug, Clone, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Gateway {
    /// The workspace's path there. Markers hold it, so its length spends budget.
    pub workspace: Option<String>,
    pub setup_complete: Option<bool>,
    pub seeds_files: Option<bool>,
    pub injects_files: Option<bool>,
    pub heartbeat_file: Option<bool>,
    pub truncation_notice: Option<bool>,
    pub memory_plugin: Option<bool>,
    /// The active project key; empty for none.
    pub project: Option<String>,
}

/// A finding that is accepted, for one path or for all.
#[derive(Debug, Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Allowance {
    pub id: FindingId,
    pub path: Option<String>,
}

#[derive(Debug, Clone)]
pub struct Settings {
    pub written: SettingsFile,
    file: Arc<Path>,
    text: String,
}

impl Settings {
    pub fn none() -> Self {
        Self { written: SettingsFile::default(), file: Path::new(SETTINGS_FILE).into(), text: String::new() }
    }

    pub fn read(disk: &Disk, folder: &Path, names: &[String]) -> Result<Self> {
        let is_settings = |name: &&String| name.eq_ignore_ascii_case(SETTINGS_FILE);
        let file = folder.join(names.iter().rfind(is_settings).map_or(SETTINGS_FILE, String::as_str));
        let bytes = match disk.read(&file, 1 << 20) {
            Ok(bytes) => bytes,
            Err(Unread::Absent) => return Ok(Self::none()),
            Err(cause) => fail!("cannot read {}: {cause}; mend or remove it", file.display()),
        };
        let text = decode_utf16(&bytes).unwrap_or_else(|| String::from_utf8_lossy(&bytes).into_owned());
        let mut settings = Self { file: file.into(), text: text.trim_start_matches('\u{FEFF}').into(), ..Self::none() };
        let parsed = toml::from_str::<SettingsFile>(&settings.text);
        // A newer format is named as such, whatever keys it has.
        let format = match &parsed {
            Ok(written) => written.format,
            Err(_) => {
                settings.text.parse::<toml::Table>().ok().and_then(|table| table.get("format")?.clone().try_into().ok())
            }
        };
        if let Some(format) = format.filter(|format| *format > SETTINGS_FORMAT) {
            fail!("{} is in format {format}, from a newer clawscope; upgrade clawscope", settings.file.display());
        }
        settings.written = parsed
            .map_err(|error| settings.error_at(error.span().map_or(0, |span| span.start), &advise(error.message())))?;
        settings.check_choices()?;
        Ok(settings)
    }

    fn check_choices(&self) -> Result<()> {
        let (tools, sandbox) = (self.written.tools.as_ref(), self.written.sandbox.as_ref());
        let choices = [
            (tools.map(|t| (t.span(), &t.get_ref().profile)), "profile", "minimal, messaging, coding, full"),
            (sandbox.map(|s| (s.span(), &s.get_ref().mode)), "mode", "off, non-main, all"),
            (sandbox.map(|s| (s.span(), &s.get_ref().workspace_access)), "workspace_access", "none, ro, rw"),
        ];
        for (given, key, allowed) in choices {
            if let Some((span, Some(value))) = given
                && !allowed.split(", ").any(|choice| choice.eq_ignore_ascii_case(value.trim()))
            {
                return Err(self.error_at(span.start, &format!("unknown {key} `{value}`; use one of {allowed}")));
            }
        }
        Ok(())
    }

    pub fn error_at(&self, byte: usize, message: &str) -> Error {
        let before = &self.text[..self.text.floor_char_boundary(byte)];
        let column = 1 + before.rsplit('\n').next().unwrap_or_default().chars().count();
        Error::new(format!("{}:{}:{column}: {message}", self.file.display(), self.place(byte).line))
    }

    fn place(&self, byte: usize) -> Place {
        Place { file: self.file.clone(), line: 1 + self.text.bytes().take(byte).filter(|byte| *byte == b'\n').count() }
    }

    pub fn sourced<T: Clone, U: From<T>>(&self, key: &'static str, value: &Option<Spanned<T>>) -> Option<Sourced<U>> {
        let value = value.as_ref()?;
        Some(Sourced::new(
            value.get_ref().clone().into(),
            Source::Settings { key, place: self.place(value.span().start) },
        ))
    }

    /// Lays `[tools]` and `[sandbox]` over the config, so that one reader serves both files.
    pub fn overlay(&self, config: &mut Config) {
        let agent = config.agent_block.clone().map_or(vec!["agents".into(), "defaults".into()], Vec::from);
        let agent: Vec<&str> = agent.iter().map(String::as_str).collect();
        let mut set = |steps: &[&str], at: usize, value: Option<Value>| {
            let Some(value) = value else { return };
            let node = Node { value, place: self.place(at) };
            config.tree.get_or_insert_with(|| node.clone()).set(steps, node);
        };
        let text = |text: &Option<String>| text.as_deref().map(|text| Value::text(text.trim().to_lowercase()));
        if let Some(tools) = &self.written.tools {
            let (at, tools) = (tools.span().start, tools.get_ref());
            let item = |name: &String| Node { value: Value::text(name), place: self.place(at) };
            let list =
                |names: &Option<Vec<String>>| names.as_ref().map(|names| Value::List(names.iter().map(item).collect()));
            set(&["tools", "profile"], at, text(&tools.profile));
            set(&["tools", "allow"], at, list(&tools.allow));
            set(&["tools", "deny"], at, list(&tools.deny));
        }
        if let Some(sandbox) = &self.written.sandbox {
            let (at, sandbox) = (sandbox.span().start, sandbox.get_ref());
            let steps = |more: &[&'static str]| [&agent, &["sandbox"][..], more].concat();
            set(&steps(&["mode"]), at, text(&sandbox.mode));
            set(&steps(&["backend"]), at, text(&sandbox.backend));
            set(&steps(&["docker", "network"]), at, sandbox.network.as_deref().map(Value::text));
            set(&steps(&["workspaceAccess"]), at, text(&sandbox.workspace_access));
        }
    }
}

/// Turns the parser's message into a cause and a fix.
fn advise(message: &str) -> String {
    let mut quoted = message.split('`').skip(1).step_by(2);
    match (quoted.next(), message.split(' ').take(2).collect::<Vec<_>>().as_slice()) {
        (Some(word), ["unknown", kind]) => {
            let kind = if *kind == "field" { "key" } else { "name" };
            let guess = nearest(word, quoted).map_or("remove it".into(), |name| format!("did you mean `{name}`?"));
            format!("unknown {kind} `{word}`; {guess}")
        }
        _ if message.contains("nonzero") => {
            "this must be a whole number above 0; correct it, or remove it for the default".into()
        }
        _ => format!("{}; mend the TOML there", message.trim()),
    }
}
