//! The tables of `assets/`, whose rows state only what changes from the row before.

#![expect(
    clippy::expect_used,
    reason = "the tables are compiled in, and a test reads every row"
)]

use std::sync::{LazyLock, OnceLock};

use serde::de::DeserializeOwned;
use toml::{Table, Value};

use crate::model::{ReleaseName, Version};

pub static RELEASE_TABLE: LazyLock<Table> =
    LazyLock::new(|| parse(include_str!("../../assets/releases.toml")));
pub static RUNTIME_TABLE: LazyLock<Table> =
    LazyLock::new(|| parse(include_str!("../../assets/runtimes.toml")));

pub fn parse(text: &str) -> Table {
    text.parse().expect("a valid table")
}

/// The `[[section]]` rows of a table. Each is completed on first use.
pub struct Rows<T> {
    written: &'static [Value],
    /// The key whose value names a row.
    key: &'static str,
    complete: fn(&[Value]) -> Table,
    parsed: Vec<OnceLock<T>>,
    /// The release at which each row starts, where the rows are named so.
    pub starts: Vec<Version>,
}

impl<T: DeserializeOwned> Rows<T> {
    /// `complete` makes a whole row from the rows up to it.
    pub fn new(
        section: &'static Value,
        key: &'static str,
        complete: fn(&[Value]) -> Table,
    ) -> Self {
        let written = section.as_array().expect("rows");
        Self {
            written,
            key,
            complete,
            parsed: written.iter().map(|_| OnceLock::new()).collect(),
            starts: versions(written.iter().filter_map(|row| row[key].as_str())),
        }
    }

    pub fn len(&self) -> usize {
        self.written.len()
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.written.iter().filter_map(|row| row[self.key].as_str())
    }

    pub fn at(&self, index: usize) -> &T {
        self.parsed[index].get_or_init(|| read((self.complete)(&self.written[..=index])))
    }

    /// The standalone rules have the first row.
    pub fn of_release(&self, name: &ReleaseName) -> &T {
        match name {
            ReleaseName::Standalone => self.at(0),
            ReleaseName::OpenClaw(version) => self.at(row_of(&self.starts, version)),
        }
    }

    /// The last row, if none has that name.
    pub fn named(&self, name: impl ToString) -> &T {
        let name = name.to_string();
        self.at(self
            .names()
            .position(|row| row == name)
            .unwrap_or(self.len() - 1))
    }
}

pub fn versions<'a>(names: impl Iterator<Item = &'a str>) -> Vec<Version> {
    names.filter_map(|name| name.parse().ok()).collect()
}

/// The last row that has started by this release, or else the first.
pub fn row_of(starts: &[Version], version: &Version) -> usize {
    let started = starts.partition_point(|start| start.compare(version).is_le());
    started.saturating_sub(1)
}

pub fn read<T: DeserializeOwned>(row: Table) -> T {
    row.try_into().expect("a valid row")
}

/// Each key has its latest value.
pub fn latest<'a>(
    rows: impl IntoIterator<Item = &'a Value, IntoIter: DoubleEndedIterator>,
) -> Table {
    let mut whole = Table::new();
    for (key, value) in rows.into_iter().rev().filter_map(Value::as_table).flatten() {
        whole.entry(key).or_insert_with(|| value.clone());
    }
    whole
}

/// The same, and so has each key of a table inside a row.
pub fn latest_inside(rows: &[Value]) -> Table {
    let mut whole = latest(rows);
    for (key, value) in whole.iter_mut().filter(|(_, value)| value.is_table()) {
        *value = latest(rows.iter().filter_map(|row| row.get(key))).into();
    }
    whole
}
