//! The FILE that a command is given, which may also tell where the workspace is.

use std::path::Path;

use super::context::Context;
use crate::engine::Inspection;
use crate::host::{Disk, Files, is_folder};
use crate::model::{Error, ProgramFiles, Result, Target, UsageError};
use crate::text::is_name_of;

/// The inspection, and the file's path from the workspace. The file may be absent.
pub fn inspect_with_file(
    context: &mut Context,
    mut name: Option<&Path>,
) -> Result<(Inspection, Option<String>)> {
    // A folder in place of the file is what the other commands take.
    let is_workspace = |path: &Path| {
        is_folder(path) == Ok(true) && path.extension().is_none_or(|ending| ending != "md")
    };
    if context.target.workspace.is_none() && name.is_some_and(is_workspace) {
        context.target.workspace = name.take().map(Path::to_owned);
    }
    let inspection = inspection_for(context, name)?;
    let file = name.map(|name| {
        find_file(context, &inspection, name)
            .ok_or_else(|| not_a_bootstrap_file(&inspection, &name.to_string_lossy()))
    });
    Ok((inspection, file.transpose()?))
}

/// A file that lies outside the workspace that was found brings its own.
fn inspection_for(context: &Context, name: Option<&Path>) -> Result<Inspection> {
    let found = context.inspect();
    let Some(name) = name else { return found };
    let is_there = |found: &Inspection| {
        find_file(context, found, name).is_some_and(|file| found.injection.file(&file).is_some())
    };
    if context.target.workspace.is_some()
        || !Disk.is_file(name)
        || found.as_ref().is_ok_and(is_there)
    {
        return found;
    }
    let folder = context.target.environment.absolute(name).with_file_name("");
    context.inspect_other(&Target {
        workspace: Some(folder),
        ..context.target.clone()
    })
}

fn find_file(context: &Context, inspection: &Inspection, name: &Path) -> Option<String> {
    let files = &inspection.injection.files;
    let typed = name.to_string_lossy();
    let path = Disk.real(&context.target.environment.absolute(name));
    let found = inspection
        .injection
        .file(&typed)
        .or_else(|| files.iter().find(|file| Disk.real(&file.path) == path))
        .or_else(|| files.iter().find(|file| file.is_called(&typed)));
    let absent = || {
        inspection
            .rules
            .era
            .files
            .iter()
            .find(|name| is_name_of(name, &typed))
    };
    found
        .map(|file| file.relative.as_str())
        .or_else(absent)
        .map(str::to_owned)
}

pub fn not_a_bootstrap_file(inspection: &Inspection, name: &str) -> Error {
    Error::Usage(UsageError::NotABootstrapFile {
        name: name.into(),
        workspace: inspection.setup().workspace.clone(),
        known: inspection
            .injection
            .files
            .iter()
            .map(|file| file.relative.clone())
            .collect(),
    })
}
