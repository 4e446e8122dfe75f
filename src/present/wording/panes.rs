//! The lines that mark where the model stops reading a file, and where it resumes.

use super::by_variant;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum MarkText {
    Stops,
    Resumes,
    Deleted,
    Filtered,
}

by_variant!("mark", MarkText);
