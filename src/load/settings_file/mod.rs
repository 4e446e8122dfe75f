//! Reading `clawscope.toml`.

mod faults;
mod overlay;

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use toml::Spanned;

use super::files::Folder;
use crate::model::{
    Error, GatewayTable, NotARelease, Place, Position, ReleaseName, Result, SETTINGS_FILE,
    SETTINGS_FORMAT, SettingsFault, SettingsFile, Source, Sourced, Unread, Zone,
};
use crate::text::{decode_saved, garbled_line, is_utf16};
use faults::fault_behind;

const MAX_FILE_BYTES: u64 = 1 << 20;
const PROFILES: &[&str] = &["minimal", "messaging", "coding", "full"];
const SANDBOX_MODES: &[&str] = &["off", "non-main", "all"];
const WORKSPACE_ACCESS: &[&str] = &["none", "ro", "rw"];

/// What `clawscope.toml` holds, with the text to find each value's line in.
pub struct Pins {
    pub values: SettingsFile,
    /// Where it first shows that the file is not UTF-8, and what it looks like.
    pub garbled: Option<Place>,
    file: Arc<Path>,
    text: String,
}

impl Pins {
    pub fn none() -> Self {
        Self {
            values: SettingsFile::default(),
            garbled: None,
            file: Path::new(SETTINGS_FILE).into(),
            text: String::new(),
        }
    }

    pub fn read(folder: &Folder) -> Result<Self> {
        let entry = folder
            .entries
            .iter()
            .rfind(|entry| entry.name.eq_ignore_ascii_case(SETTINGS_FILE));
        let file = folder
            .path
            .join(entry.map_or(SETTINGS_FILE.as_ref(), |entry| entry.name.as_os_str()));
        let bytes = match folder.files.read(&file, MAX_FILE_BYTES) {
            Ok(bytes) => bytes,
            Err(Unread::Absent) => return Ok(Self::none()),
            Err(cause) => return Err(Error::SettingsFileUnread { path: file, cause }),
        };
        let mut pins = Self {
            file: file.into(),
            text: decode_saved(&bytes),
            ..Self::none()
        };
        // UTF-16 has been decoded, and loses nothing.
        let garbled = garbled_line(&bytes).filter(|_| !is_utf16(&bytes));
        pins.garbled = garbled.map(|line| Place {
            file: pins.file.clone(),
            line,
        });
        pins.values = pins.parse()?;
        pins.check_choices()?;
        Ok(pins)
    }

    fn parse(&self) -> Result<SettingsFile> {
        let parsed = toml::from_str::<SettingsFile>(&self.text);
        // A newer format is named as such, whatever keys it has.
        let format = match &parsed {
            Ok(values) => values.format,
            Err(_) => format_of(&self.text),
        };
        if let Some(format) = format
            && format > SETTINGS_FORMAT
        {
            return Err(Error::SettingsFileNewer {
                path: self.file.to_path_buf(),
                format,
            });
        }
        parsed.map_err(|error| {
            self.error_at(
                error.span().unwrap_or_default(),
                fault_behind(&error, &self.text),
            )
        })
    }

    fn check_choices(&self) -> Result<()> {
        let check = |table, key, value: &Option<String>, choices: &'static [&str]| {
            let Some(value) = value.clone() else {
                return Ok(());
            };
            if choices.contains(&&*value.trim().to_ascii_lowercase()) {
                return Ok(());
            }
            let fault = SettingsFault::UnknownChoice {
                key,
                value,
                choices,
            };
            Err(self.error_at(table, fault))
        };
        if let Some(table) = &self.values.tools {
            check(table.span(), "profile", &table.get_ref().profile, PROFILES)?;
        }
        if let Some(table) = &self.values.sandbox {
            let (mode, access) = (&table.get_ref().mode, &table.get_ref().workspace_access);
            check(table.span(), "mode", mode, SANDBOX_MODES)?;
            check(table.span(), "workspace_access", access, WORKSPACE_ACCESS)?;
        }
        Ok(())
    }

    pub fn release(&self) -> Result<Option<Sourced<ReleaseName>>> {
        let Some(written) = &self.values.release else {
            return Ok(None);
        };
        match written.get_ref().parse() {
            Ok(name) => Ok(Some(Sourced::new(name, self.source("release", written)))),
            Err(NotARelease) => Err(self.error_at(written.span(), SettingsFault::UnknownRelease)),
        }
    }

    pub fn time_zone(&self) -> Result<Option<Sourced<Zone>>> {
        let Some(written) = &self.values.time_zone else {
            return Ok(None);
        };
        match Zone::named(written.get_ref()) {
            Some(zone) => Ok(Some(Sourced::new(zone, self.source("time_zone", written)))),
            None => Err(self.error_at(
                written.span(),
                SettingsFault::UnknownTimeZone(written.get_ref().clone()),
            )),
        }
    }

    pub fn gateway(&self) -> GatewayTable {
        self.values.gateway.clone().unwrap_or_default()
    }

    pub fn sourced<T: Clone, U: From<T>>(
        &self,
        key: &'static str,
        value: &Option<Spanned<T>>,
    ) -> Option<Sourced<U>> {
        let value = value.as_ref()?;
        Some(Sourced::new(
            value.get_ref().clone().into(),
            self.source(key, value),
        ))
    }

    fn source<T>(&self, key: &'static str, value: &Spanned<T>) -> Source {
        Source::Settings {
            key,
            place: self.place(value.span().start),
        }
    }

    fn place(&self, byte: usize) -> Place {
        let before = self.text.bytes().take(byte);
        let line_feeds = before.filter(|byte| *byte == b'\n').count();
        Place {
            file: self.file.clone(),
            line: 1 + line_feeds,
        }
    }

    fn error_at(&self, bytes: Range<usize>, fault: SettingsFault) -> Error {
        let before = &self.text[..self.text.floor_char_boundary(bytes.start)];
        let in_line = before.chars().rev().take_while(|letter| *letter != '\n');
        let position = Position {
            file: self.file.to_path_buf(),
            line: self.place(bytes.start).line,
            column: Some(1 + in_line.count()),
        };
        Error::SettingsFile { position, fault }
    }
}

fn format_of(text: &str) -> Option<usize> {
    let mut table: toml::Table = text.parse().ok()?;
    table.remove("format")?.try_into().ok()
}
