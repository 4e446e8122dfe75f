//! The FILE that a command is given, which may also tell where the workspace is.

use std::path::Path;

use super::context::Context;
use crate::analysis::Assessment;
use crate::engine::Inspection;
use crate::host::{Disk, Files, is_folder};
use crate::model::{Error, ProgramFiles, Result, Target, UsageError};
use crate::text::is_name_of;

/// The assessment, and the file's path from the workspace. The file may be absent.
pub fn assess_with_file(
    context: &mut Context,
    mut name: Option<&Path>,
) -> Result<(Assessment, Option<String>)> {
    let assessment = assess_around(context, &mut name)?;
    let file = name.map(|name| {
        find_file(context, &assessment, name)
            .ok_or_else(|| not_a_bootstrap_file(&assessment, &name.to_string_lossy()))
    });
    Ok((assessment, file.transpose()?))
}

/// A file that lies outside the workspace that was found brings its own. A folder is taken out of `name`.
pub fn assess_around(context: &mut Context, name: &mut Option<&Path>) -> Result<Assessment> {
    // A folder in place of the file is what the other commands take.
    let is_workspace = |path: &Path| {
        is_folder(path) == Ok(true) && path.extension().is_none_or(|ending| ending != "md")
    };
    if context.target.workspace.is_none() && name.is_some_and(is_workspace) {
        context.target.workspace = name.take().map(Path::to_owned);
    }
    let found = context.assess();
    let Some(name) = *name else { return found };
    let is_there = |found: &Assessment| {
        find_file(context, found, name).is_some_and(|file| found.injection.file(&file).is_some())
    };
    if context.target.workspace.is_some()
        || !Disk.is_file(name)
        || found.as_ref().is_ok_and(is_there)
    {
        return found;
    }
    let folder = context.target.environment.absolute(name).with_file_name("");
    context.assess_quietly(&Target {
        workspace: Some(folder),
        ..context.target.clone()
    })
}

pub fn find_file(context: &Context, inspection: &Inspection, name: &Path) -> Option<String> {
    let files = &inspection.injection.files;
    let typed = name.to_string_lossy();
    let path = Disk.real(&context.target.environment.absolute(name));
    let found = inspection
        .injection
        .file(&typed)
        .or_else(|| files.iter().find(|file| Disk.real(&file.path) == path))
        .or_else(|| files.iter().find(|file| file.is_called(&typed)));
    let usual = &inspection.rules.era.files;
    let absent = || usual.iter().find(|name| is_name_of(name, &typed));
    found
        .map(|file| file.relative.as_str())
        .or_else(absent)
        .map(str::to_owned)
}

pub fn not_a_bootstrap_file(inspection: &Inspection, name: &str) -> Error {
    let files = &inspection.injection.files;
    Error::Usage(UsageError::NotABootstrapFile {
        name: name.into(),
        workspace: inspection.setup().workspace.clone(),
        known: files.iter().map(|file| file.relative.clone()).collect(),
    })
}
