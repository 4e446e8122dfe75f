//! `explain`.

use std::path::Path;

use crate::cli::Outcome;
use crate::cli::context::Context;
use crate::engine::Inspection;
use crate::engine::bootstrap::InjectedFile;
use crate::host::{Disk, Files, is_folder};
use crate::model::{Error, ProgramFiles, Result, Target, UsageError};
use crate::present::text::explain::explain;
use crate::text::composed;

pub fn run(context: &mut Context, mut name: Option<&Path>) -> Result<Outcome> {
    // A folder in place of the file is what the other commands take.
    let is_workspace = |path: &Path| {
        is_folder(path) == Ok(true) && path.extension().is_none_or(|ending| ending != "md")
    };
    if context.target.workspace.is_none() && name.is_some_and(is_workspace) {
        context.target.workspace = name.take().map(Path::to_owned);
    }
    let inspection = inspection_for(context, name)?;
    let file = name
        .map(|name| find_file(context, &inspection, name))
        .transpose()?;
    let tokens = context.tokens(&inspection);
    context.output.styled(&explain(
        &inspection,
        file,
        tokens.as_ref(),
        context.typesetting(),
    ))?;
    Ok(Outcome::Fine)
}

/// A file that lies outside the workspace that was found brings its own.
fn inspection_for(context: &Context, name: Option<&Path>) -> Result<Inspection> {
    let found = context.inspect();
    let Some(name) = name else { return found };
    let is_there = |found: &Inspection| find_file(context, found, name).is_ok();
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

fn find_file<'a>(
    context: &Context,
    inspection: &'a Inspection,
    name: &Path,
) -> Result<&'a InjectedFile> {
    let files = &inspection.injection.files;
    let typed = name.to_string_lossy();
    let path = Disk.real(&context.target.environment.absolute(name));
    let is_like = |file: &&InjectedFile| {
        let own = composed(&file.relative);
        let typed = composed(&typed);
        own.eq_ignore_ascii_case(&typed) || own.eq_ignore_ascii_case(&format!("{typed}.md"))
    };
    let found = inspection
        .injection
        .file(&typed)
        .or_else(|| files.iter().find(|file| Disk.real(&file.path) == path))
        .or_else(|| files.iter().find(is_like));
    found.ok_or_else(|| {
        Error::Usage(UsageError::NotABootstrapFile {
            name: typed.to_string(),
            workspace: inspection.setup().workspace.clone(),
            known: files.iter().map(|file| file.relative.clone()).collect(),
        })
    })
}
