//! Release names.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use serde::Deserialize;

/// `YEAR.MONTH.N`, with an optional suffix: `-1` is a later correction and `-beta.1` an earlier preview.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Version {
    numbers: [u32; 3],
    suffix: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub enum ReleaseName {
    Standalone,
    OpenClaw(Version),
}

impl Version {
    /// Whether the two differ by a correction at most.
    pub fn is_same_release(&self, other: &Self) -> bool {
        self.compare(other) == Ordering::Equal
    }

    /// Corrections compare equal to the release that they correct.
    pub fn compare(&self, other: &Self) -> Ordering {
        let is_final = |version: &Self| version.suffix.bytes().all(|byte| byte.is_ascii_digit());
        (self.numbers, is_final(self)).cmp(&(other.numbers, is_final(other)))
    }
}

impl FromStr for Version {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim().trim_start_matches(['v', 'V']);
        let (numbers, suffix) = text.split_once('-').unwrap_or((text, ""));
        let numbers: Option<Vec<u32>> = numbers.split('.').map(|part| part.parse().ok()).collect();
        let is_plain = suffix.len() <= 16 && suffix.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'.');
        match numbers.as_deref() {
            Some(&[year @ 2000..=9999, month @ 1..=12, number]) if is_plain => {
                Ok(Self { numbers: [year, month, number], suffix: suffix.into() })
            }
            _ => Err("a release is written like 2026.9.6, or is `standalone`".into()),
        }
    }
}

impl FromStr for ReleaseName {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.trim().eq_ignore_ascii_case("standalone") {
            Ok(Self::Standalone)
        } else {
            text.parse().map(Self::OpenClaw)
        }
    }
}

impl TryFrom<String> for Version {
    type Error = String;
    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl TryFrom<String> for ReleaseName {
    type Error = String;
    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [year, month, number] = self.numbers;
        write!(f, "{year}.{month}.{number}{}{}", if self.suffix.is_empty() { "" } else { "-" }, self.suffix)
    }
}

impl fmt::Display for ReleaseName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Standalone => f.write_str("standalone"),
            Self::OpenClaw(version) => version.fmt(f),
        }
    }
}
