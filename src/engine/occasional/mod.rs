//! Text that reaches the model on some turns, outside the bootstrap files.

mod compaction;
mod startup;

use std::collections::HashSet;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use crate::model::{Session, Snapshot, SourceFile};
use crate::text::{Chars, Document};

/// When a text is sent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Occasion {
    Reset,
    Compaction,
    GatewayStart,
    Heartbeat,
    OwnChat { session: Session },
}

#[derive(Debug, Clone)]
pub struct OccasionalText {
    pub occasion: Occasion,
    pub origin: TextOrigin,
    pub path: PathBuf,
    /// For a part of a file, it is the whole file.
    pub document: Arc<Document>,
    /// What it would send if there were no limit.
    pub chars: Chars,
    /// The bytes of the document that are sent.
    pub sent: Vec<Range<usize>>,
    pub limit: Option<OccasionalLimit>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum TextOrigin {
    File { path: String },
    Config { key: String, line: usize },
    Database,
}

/// The limit that binds a text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum OccasionalLimit {
    Own(Chars),
    /// It is shared with the texts before it.
    Shared(Chars),
    /// A file of more bytes is skipped whole.
    Bytes(u64),
}

impl Occasion {
    pub fn comes_to(self, session: Session) -> bool {
        match self {
            Self::Reset => matches!(session, Session::Main | Session::Direct | Session::Group),
            Self::Compaction => true,
            Self::GatewayStart => session == Session::Main,
            Self::Heartbeat => matches!(session, Session::Main | Session::Heartbeat),
            Self::OwnChat { session: chat } => {
                session == chat || session == Session::Direct && chat == Session::Main
            }
        }
    }
}

impl OccasionalText {
    pub fn all_of(snapshot: &Snapshot) -> Vec<Self> {
        let mut texts = startup::daily_notes(snapshot);
        texts.extend(compaction::sections(snapshot));
        if let Some(boot) = &snapshot.files.boot
            && let Ok(document) = &boot.content
        {
            texts.push(Self::whole_file(Occasion::GatewayStart, boot, document));
        }
        if let Some((database, document)) = &snapshot.state.checklist {
            texts.push(Self::whole(
                Occasion::Heartbeat,
                TextOrigin::Database,
                database.clone(),
                document,
            ));
        }
        let sessions = &snapshot.settings().sessions;
        let asked = sessions
            .asked_key
            .as_ref()
            .and_then(|key| snapshot.setup.chat_with(key));
        let chats = asked
            .map_or(&sessions.chats[..], std::slice::from_ref)
            .iter();
        let prompts = chats.flat_map(|chat| {
            chat.prompts
                .iter()
                .map(|prompt| (prompt, chat.address.kind.with_own_key()))
        });
        let mut seen = HashSet::new();
        for (prompt, session) in prompts.filter(|(prompt, _)| seen.insert(&prompt.key)) {
            let origin = TextOrigin::Config {
                key: prompt.key.clone(),
                line: prompt.place.line,
            };
            texts.push(Self::whole(
                Occasion::OwnChat { session },
                origin,
                prompt.place.file.to_path_buf(),
                &prompt.text,
            ));
        }
        texts.retain(|text| text.chars > Chars::ZERO);
        texts
    }

    fn whole(
        occasion: Occasion,
        origin: TextOrigin,
        path: PathBuf,
        document: &Arc<Document>,
    ) -> Self {
        let all = 0..document.text().len();
        Self {
            occasion,
            origin,
            path,
            document: document.clone(),
            chars: document.chars,
            sent: vec![all],
            limit: None,
        }
    }

    fn whole_file(occasion: Occasion, file: &SourceFile, document: &Arc<Document>) -> Self {
        let path = file.relative.clone();
        Self::whole(
            occasion,
            TextOrigin::File { path },
            file.path.clone(),
            document,
        )
    }

    pub fn sent_chars(&self) -> Chars {
        self.sent
            .iter()
            .map(|bytes| self.document.chars_in(bytes))
            .sum()
    }

    pub fn is_cut(&self) -> bool {
        self.sent_chars() < self.chars
    }

    /// Whether any of these bytes of the document is sent.
    pub fn sends(&self, bytes: &Range<usize>) -> bool {
        self.sent
            .iter()
            .any(|sent| sent.start < bytes.end && bytes.start < sent.end)
    }

    /// The line of its file that holds this byte of the document.
    pub fn line_at(&self, byte: usize) -> usize {
        match self.origin {
            TextOrigin::Config { line, .. } => line,
            TextOrigin::File { .. } | TextOrigin::Database => self.document.line_at(byte),
        }
    }
}
