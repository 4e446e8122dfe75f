//! The one error type: a line that names the cause and, where there is one, the fix.

use std::fmt;
use std::path::Path;

use crate::text::visible;

/// Why clawscope could not answer. It displays as one line, which never quotes a config file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error {
    message: String,
    no_workspace: bool,
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    pub(crate) fn new(message: impl AsRef<str>) -> Self {
        Self { message: visible(message.as_ref()).into_owned(), no_workspace: false }
    }

    pub(crate) fn io(doing: &str, path: &Path, cause: &std::io::Error) -> Self {
        Self::new(format!("cannot {doing} {}: {}", path.display(), io_cause(cause)))
    }

    /// No folder was given and none was found: the inspector opens the demo instead.
    pub(crate) fn no_workspace(message: impl AsRef<str>) -> Self {
        Self { no_workspace: true, ..Self::new(message) }
    }

    pub(crate) fn is_no_workspace(&self) -> bool {
        self.no_workspace
    }
}

/// The system's message without its error number.
pub(crate) fn io_cause(cause: &std::io::Error) -> String {
    let text = cause.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_lowercase()
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// Returns early with an [`Error`] built like `format!`.
macro_rules! fail {
    ($($words:tt)*) => { return Err($crate::model::error::Error::new(format!($($words)*))) };
}
pub(crate) use fail;
