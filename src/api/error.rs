//! The public error.

use crate::model;
use crate::present::wording::Say;
use crate::text::visible;

/// Why clawscope could not answer. It displays as one line, which never quotes a config file.
#[derive(Debug, Clone, PartialEq, Eq, derive_more::Display)]
#[display("{}", visible(&_0.english()))]
pub struct Error(pub(super) model::Error);

impl std::error::Error for Error {}
