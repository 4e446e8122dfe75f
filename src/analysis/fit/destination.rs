//! Where a file's text goes.

use std::path::Path;

use crate::analysis::audit::can_open;
use crate::engine::Inspection;
use crate::engine::bootstrap::InjectedFile;
use crate::model::{FitError, normalise};
use crate::rules::{BOOTSTRAP, BOOTSTRAP_NAMES, ExtraFiles, MEMORY};
use crate::text::{composed, path_glob};

/// `None` if every name that we would give is itself injected, or is among the `unfit`.
pub fn usual_destination(
    inspection: &Inspection,
    file: &InjectedFile,
    unfit: &[(String, String)],
) -> Option<String> {
    // It has no bootstrap name in any letter case, so that no hook or runtime takes it for one.
    let stem = file
        .relative
        .trim_end_matches(".md")
        .replace('/', "-")
        .to_lowercase();
    let reference = format!("reference/{stem}-notes.md");
    let in_memory = if stem == "memory" {
        "memory/archive.md".into()
    } else {
        format!("memory/{stem}-notes.md")
    };
    let is_reached = |path: &str| can_open(inspection, path);
    let is_for_search = file.name.eq_ignore_ascii_case(MEMORY)
        || (!is_reached(&reference) && is_reached(&in_memory));
    let first = if is_for_search {
        in_memory
    } else {
        reference.clone()
    };
    let second = first.replace(".md", "-2.md");
    let is_unfit = |path: &String| unfit.contains(&(file.relative.clone(), path.clone()));
    let plain_text = format!("reference/{stem}-notes.txt");
    [first, second, reference, plain_text]
        .into_iter()
        .find(|path| !is_unfit(path) && !would_be_extra(inspection, path))
}

/// The path from the workspace that `--to` means.
pub fn named_destination(inspection: &Inspection, typed: &Path) -> Result<String, FitError> {
    let snapshot = &inspection.snapshot;
    let refusal = |fault: fn(String) -> FitError| fault(typed.display().to_string());
    let absolute = normalise(&snapshot.workspace().join(typed));
    let inside = absolute
        .strip_prefix(snapshot.workspace())
        .ok()
        .and_then(Path::to_str);
    let is_git = |step: &str| step.eq_ignore_ascii_case(".git");
    let path = inside
        .map(|path| path.replace(std::path::MAIN_SEPARATOR, "/"))
        .filter(|path| !path.split('/').any(is_git))
        .ok_or(refusal(FitError::DestinationOutside))?;
    if Path::new(&path).extension().is_none()
        || typed.to_string_lossy().ends_with('/')
        || path.contains(['`', '\n', '\r'])
    {
        return Err(refusal(FitError::DestinationNotAFile));
    }
    let is_meant = |name: &str| composed(name).eq_ignore_ascii_case(&composed(&path));
    let injected = snapshot
        .files
        .injected()
        .map(|file| file.relative.as_str())
        .find(|name| is_meant(name));
    match injected {
        Some(BOOTSTRAP) => Err(refusal(FitError::DestinationIsDeleted)),
        Some(name) => Ok(name.into()),
        None if would_be_extra(inspection, &path) => Err(refusal(FitError::DestinationIsExtra)),
        None => Ok(path),
    }
}

fn would_be_extra(inspection: &Inspection, path: &str) -> bool {
    let has_taken_name = inspection.rules.assembler.extra_files == ExtraFiles::AnyName
        || BOOTSTRAP_NAMES
            .iter()
            .any(|name| Path::new(path).ends_with(name));
    let matches =
        |pattern: &String| path_glob(pattern.trim()).is_some_and(|glob| glob.is_match(path));
    let patterns = &inspection.snapshot.settings().bootstrap.extra_patterns;
    has_taken_name && patterns.iter().any(|set| set.value.iter().any(matches))
}
