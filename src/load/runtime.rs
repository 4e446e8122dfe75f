//! What a runtime other than the built-in one reads for itself, and what may change that.

use super::files::Folder;
use super::inputs::Inputs;
use super::settings::{is_official, provider_block};
use crate::host::repository_root;
use crate::model::{Caveat, Model, Setup, SourceFile};
use crate::rules::{OwnFile, RuntimeRules, runtime_named};

const MAX_SETTINGS_BYTES: u64 = 1 << 20;

/// A runtime that reads a file for itself, with a model that runs on it or may.
fn reader(setup: &Setup) -> Option<(&Model, &'static RuntimeRules, &'static OwnFile)> {
    let models = &setup.settings.models;
    [&models.main, &models.subagent, &models.heartbeat]
        .into_iter()
        .find_map(|model| {
            let rules = runtime_named(model.runtime.other()?)?;
            Some((model, rules, rules.own_file.as_ref()?))
        })
}

pub fn runtime_file(folder: &Folder, setup: &Setup) -> Option<SourceFile> {
    let (_, _, own) = reader(setup)?;
    own.names
        .iter()
        .map(|name| folder.read_plainly(name))
        .find(|file| file.content.is_ok())
}

pub fn caveats_about_runtime(inputs: &Inputs, setup: &Setup) -> Vec<Caveat> {
    let Some((model, rules, own)) = reader(setup) else {
        return Vec::new();
    };
    let config = inputs.config();
    let arguments = config
        .at("plugins.entries")
        .child(&rules.plugin)
        .at("config.appServer.args");
    let is_argument = |word: &str| {
        arguments
            .texts()
            .iter()
            .any(|argument| argument.contains(word))
    };
    let settings_file = setup
        .agent
        .folder
        .join(format!("{}-home/config.toml", rules.id));
    let sets_limit = |bytes: Vec<u8>| {
        String::from_utf8_lossy(&bytes)
            .lines()
            .any(|line| line.trim_start().starts_with(&own.limit_key))
    };

    let mut causes = Vec::new();
    if is_argument(&own.limit_key) {
        causes.push(arguments.path().to_owned());
    }
    if setup.is_on_gateway
        && inputs
            .disk
            .read(&settings_file, MAX_SETTINGS_BYTES)
            .is_ok_and(sets_limit)
    {
        causes.push(setup.places.abbreviate(&settings_file));
    }
    // Every such file from the top of the repository down shares the limit.
    if let Some(root) = repository_root(&setup.workspace) {
        let above = setup.workspace.ancestors().skip(1);
        for folder in above.take_while(|folder| folder.starts_with(root)) {
            let mut paths = own.names.iter().map(|name| folder.join(name));
            let found = paths.find(|path| inputs.disk.exists(path));
            causes.extend(found.map(|path| setup.places.abbreviate(&path)));
        }
    }
    let mut caveats: Vec<Caveat> = causes
        .into_iter()
        .map(|by| Caveat::RuntimeLimitMoved {
            runtime: &rules.title,
            by,
        })
        .collect();
    let address = provider_block(config, &model.provider).at("baseUrl");
    if is_argument("base_url") || address.text().is_some_and(|address| !is_official(address)) {
        caveats.push(Caveat::RuntimeEndpoint(&rules.title));
    }
    caveats
}
