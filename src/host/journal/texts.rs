//! The journal's texts, which share their lines.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::{Journal, Result};
use crate::model::TextId;

/// The first and the last id of each stretch of lines that were stored one after another.
type Runs = Vec<[i64; 2]>;

/// Every text at once, for reading many.
#[derive(Default)]
pub struct Texts {
    lines: BTreeMap<i64, Vec<u8>>,
    runs: BTreeMap<TextId, Runs>,
}

impl Texts {
    fn lines_of(&self, text: TextId) -> impl Iterator<Item = (&i64, &Vec<u8>)> {
        let runs = self.runs.get(&text).into_iter().flatten();
        runs.flat_map(|[first, last]| self.lines.range(first..=last.max(first)))
    }

    pub fn get(&self, text: TextId) -> Vec<u8> {
        Vec::from_iter(self.lines_of(text).map(|(_, line)| &line[..])).concat()
    }

    /// Each line once, in the order in which they came. What is not in this is in no text, unless it runs over lines.
    pub fn all_lines(&self) -> Vec<u8> {
        let ended = |line: &'_ Vec<u8>| [line.strip_suffix(b"\n").unwrap_or(line), b"\n"].concat();
        self.lines.values().flat_map(ended).collect()
    }
}

impl Journal {
    fn runs(&self, query: &str, values: impl rusqlite::Params) -> Result<Vec<(TextId, Runs)>> {
        let parsed =
            |runs: String| serde_json::from_str(&runs).map_err(|_| rusqlite::Error::InvalidQuery);
        self.rows(query, values, |row| Ok((row.get(0)?, parsed(row.get(1)?)?)))
    }

    pub fn text(&self, text: TextId) -> Result<Vec<u8>> {
        let found = self.runs("select * from texts where id = ?", [text])?;
        let query = "select bytes from lines where id between ? and ?";
        let mut lines: Vec<Vec<u8>> = Vec::new();
        for run in found.into_iter().flat_map(|(_, runs)| runs) {
            lines.extend(self.rows(query, run, |row| row.get(0))?);
        }
        Ok(lines.concat())
    }

    pub fn texts(&self) -> Result<Texts> {
        let lines = self.rows("select * from lines", [], |row| {
            Ok((row.get(0)?, row.get(1)?))
        })?;
        Ok(Texts {
            lines: BTreeMap::from_iter(lines),
            runs: BTreeMap::from_iter(self.runs("select * from texts", [])?),
        })
    }

    pub fn add_text(&self, bytes: &[u8]) -> Result<TextId> {
        let mut runs = Runs::new();
        for line in bytes.split_inclusive(|byte| *byte == b'\n') {
            let id = self.id_of(
                "select id from lines where bytes = ?",
                "insert into lines (bytes) values (?)",
                &line,
            )?;
            match runs.last_mut() {
                Some([_, last]) if *last + 1 == id => *last = id,
                _ => runs.push([id, id]),
            }
        }
        let runs = serde_json::json!(runs).to_string();
        self.id_of(
            "select id from texts where runs = ?",
            "insert into texts (runs) values (?)",
            &runs,
        )
    }

    fn id_of(&self, find: &str, add: &str, value: &dyn rusqlite::ToSql) -> Result<i64> {
        match self.number(find, [value])? {
            Some(id) => Ok(id),
            None => self
                .run(add, [value])
                .map(|()| self.database.last_insert_rowid()),
        }
    }

    /// Takes out of every text the lines that `find` points into, and returns how many those are.
    pub fn forget_lines(&self, find: impl Fn(&str) -> Vec<Range<usize>>) -> Result<usize> {
        let texts = self.texts()?;
        let mut doomed = BTreeSet::new();
        for text in texts.runs.keys() {
            let (mut whole, mut ends) = (String::new(), Vec::new());
            for (id, line) in texts.lines_of(*text) {
                whole += &String::from_utf8_lossy(line);
                ends.push((whole.len(), *id));
            }
            let line_at = |byte| ends.partition_point(|(end, _)| *end <= byte);
            for found in find(&whole) {
                let lines = ends.get(line_at(found.start)..=line_at(found.end.saturating_sub(1)));
                doomed.extend(lines.into_iter().flatten().map(|(_, id)| *id));
            }
        }
        self.delete_lines(doomed.iter()).map(|()| doomed.len())
    }

    pub(super) fn drop_unused_texts(&self) -> Result<()> {
        self.run(
            "delete from texts where id not in
                (select text from versions where text not null union select frame from turns where frame not null)",
            [],
        )?;
        let texts = self.texts()?;
        let used: BTreeSet<&i64> = texts
            .runs
            .keys()
            .flat_map(|text| texts.lines_of(*text))
            .map(|(id, _)| id)
            .collect();
        self.delete_lines(texts.lines.keys().filter(|id| !used.contains(id)))
    }

    /// An id is never given out again, so a run that spans a deleted line just lacks it.
    fn delete_lines<'a>(&self, mut ids: impl Iterator<Item = &'a i64>) -> Result<()> {
        ids.try_for_each(|id| self.run("delete from lines where id = ?", [id]))
    }
}
