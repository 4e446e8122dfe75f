//! What is known of a model outside the config: in the agent's `models.json`, and in the package.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use memchr::memmem;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::host::{Disk, Files};
use crate::model::{Price, StoreCause, StoreProblem};
use crate::text::decode_saved;

const MODELS_FILE: &str = "models.json";
const MAX_BYTES: u64 = 8 << 20;
const MOST_PLUGINS: usize = 1000;
/// The library that holds the catalog in the releases whose plugins do not.
const MODEL_LIBRARIES: [&str; 2] = ["@mariozechner/pi-ai", "@earendil-works/pi-ai"];

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ListedModel {
    id: String,
    pub context_window: Option<usize>,
    pub context_tokens: Option<usize>,
    pub max_tokens: Option<usize>,
    pub cost: Option<Price>,
    pub input: Option<Vec<String>>,
    compat: Compat,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Compat {
    code_mode: String,
}

impl ListedModel {
    pub fn prefers_code_mode(&self) -> bool {
        self.compat.code_mode == "preferred"
    }
}

/// Only these fields are kept, since a provider's block may hold its key.
#[derive(Deserialize)]
struct Providers<'a> {
    #[serde(borrow)]
    providers: BTreeMap<&'a str, Provider<'a>>,
}

#[derive(Deserialize)]
struct Provider<'a> {
    #[serde(borrow, default)]
    models: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Manifest<'a> {
    #[serde(borrow)]
    model_catalog: Providers<'a>,
}

impl Providers<'_> {
    /// `None` if the provider is not here, and `Some(None)` if only the model is not.
    fn find(&self, provider: &str, id: &str) -> Option<Option<ListedModel>> {
        let entries = self.providers.get(provider)?.models.iter();
        let mut models = entries
            .filter(|entry| entry.get().contains(id))
            .filter_map(|entry| serde_json::from_str::<ListedModel>(entry.get()).ok());
        Some(models.find(|model| model.id == id))
    }
}

pub fn in_models_file(
    disk: &dyn Files,
    agent: &Path,
    provider: &str,
    id: &str,
) -> Option<ListedModel> {
    let bytes = disk.read(&agent.join(MODELS_FILE), MAX_BYTES).ok()?;
    let text = decode_saved(&bytes);
    serde_json::from_str::<Providers>(&text)
        .ok()?
        .find(provider, id)?
}

/// Why [`in_models_file`] may find nothing of a model that the file lists.
pub fn models_file_problem(agent: &Path) -> Option<StoreProblem> {
    let path = agent.join(MODELS_FILE);
    let count_malformed = || -> Result<usize, StoreCause> {
        let text = decode_saved(&Disk.read(&path, MAX_BYTES)?);
        let file: Providers = serde_json::from_str(&text)?;
        let entries = file
            .providers
            .values()
            .flat_map(|provider| &provider.models);
        Ok(entries
            .filter(|entry| serde_json::from_str::<ListedModel>(entry.get()).is_err())
            .count())
    };
    let cause = count_malformed().map_or_else(|cause| cause, StoreCause::Malformed);
    StoreProblem::of(&path, cause)
}

pub fn in_package(package: &Path, provider: &str, id: &str) -> Option<ListedModel> {
    let plugins = package.join("dist/extensions");
    let in_plugin = |folder: PathBuf| {
        let bytes = Disk
            .read(&folder.join("openclaw.plugin.json"), MAX_BYTES)
            .ok()?;
        memmem::find(&bytes, format!("\"{provider}\"").as_bytes())?;
        let manifest: Manifest = serde_json::from_slice(&bytes).ok()?;
        manifest.model_catalog.find(provider, id)
    };
    // A provider's plugin nearly always has its name, so the others are seldom read.
    let in_other_plugin = || {
        let folders = Disk.paths_in(&plugins, MOST_PLUGINS);
        folders.into_iter().find_map(in_plugin)?
    };
    match in_plugin(plugins.join(provider)) {
        Some(Some(model)) => Some(model),
        Some(None) => in_library(package, provider, id),
        None => in_library(package, provider, id).or_else(in_other_plugin),
    }
}

/// The library's catalog is one JavaScript object, printed with four spaces to a level. An entry
/// by itself is JSON5.
fn in_library(package: &Path, provider: &str, id: &str) -> Option<ListedModel> {
    let folders = [
        package.join("node_modules"),
        Disk.real(package).parent()?.to_owned(),
    ];
    let bytes = folders
        .iter()
        .flat_map(|folder| MODEL_LIBRARIES.map(|library| folder.join(library)))
        .find_map(|library| {
            Disk.read(&library.join("dist/models.generated.js"), MAX_BYTES)
                .ok()
        })?;
    let entry = entry_in(entry_in(&bytes, provider, 1)?, id, 2)?;
    json5::from_str(str::from_utf8(entry).ok()?).ok()
}

/// With its braces.
fn entry_in<'a>(object: &'a [u8], name: &str, level: usize) -> Option<&'a [u8]> {
    let indent = "    ".repeat(level);
    let opening = format!("\n{indent}\"{name}\": ");
    let closing = format!("\n{indent}}}");
    let rest = &object[memmem::find(object, opening.as_bytes())? + opening.len()..];
    Some(&rest[..memmem::find(rest, closing.as_bytes())? + closing.len()])
}
