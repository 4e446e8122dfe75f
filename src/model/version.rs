//! Release names.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use serde::Deserialize;

/// `YEAR.MONTH.N`, with an optional suffix: `-1` is a later correction and `-beta.1` an earlier
/// preview.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Version {
    numbers: [u32; 3],
    suffix: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, derive_more::Display)]
pub enum ReleaseName {
    /// clawscope's own rules, for a workspace with no OpenClaw.
    #[display("standalone")]
    Standalone,
    OpenClaw(Version),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct NotARelease;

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

impl ReleaseName {
    /// Whether it is an OpenClaw release, and not this one.
    pub fn is_other_than(&self, release: &Version) -> bool {
        matches!(self, Self::OpenClaw(version) if !version.is_same_release(release))
    }
}

impl FromStr for Version {
    type Err = NotARelease;

    fn from_str(text: &str) -> Result<Self, NotARelease> {
        let text = text.trim().trim_start_matches(['v', 'V']);
        let (numbers, suffix) = text.split_once('-').unwrap_or((text, ""));
        let numbers: Option<Vec<u32>> = numbers.split('.').map(|part| part.parse().ok()).collect();
        let is_plain = suffix.len() <= 16
            && suffix
                .bytes()
                .all(|byte| byte.is_ascii_alphanumeric() || byte == b'.');
        match numbers.as_deref() {
            Some(&[year @ 2000..=9999, month @ 1..=12, number]) if is_plain => Ok(Self {
                numbers: [year, month, number],
                suffix: suffix.into(),
            }),
            _ => Err(NotARelease),
        }
    }
}

impl FromStr for ReleaseName {
    type Err = NotARelease;

    fn from_str(text: &str) -> Result<Self, NotARelease> {
        if text.trim().eq_ignore_ascii_case("standalone") {
            Ok(Self::Standalone)
        } else {
            text.parse().map(Self::OpenClaw)
        }
    }
}

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse()
            .map_err(|NotARelease| serde::de::Error::custom(text))
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [year, month, number] = self.numbers;
        let dash = if self.suffix.is_empty() { "" } else { "-" };
        write!(f, "{year}.{month}.{number}{dash}{}", self.suffix)
    }
}
