//! What every view is drawn from.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::collections::HashMap;
use std::sync::Arc;

use super::options::Options;
use crate::analysis::Tokens;
use crate::analysis::changes::Resize;
use crate::analysis::findings::{Finding, findings_of};
use crate::analysis::standing::{Shortfall, Standing};
use crate::engine::prompt::Secrets;
use crate::engine::{Inspection, inspect};
use crate::model::{ProgramFiles, Severity, Snapshot, View};
use crate::present::text::Typesetting;
use crate::present::wording::{Language, Say};
use crate::present::{Styled, Tone, WordedFinding};
use crate::text::mask;

pub struct Scene {
    pub inspection: Arc<Inspection>,
    findings: OnceCell<Vec<WordedFinding>>,
    severities: OnceCell<Vec<Severity>>,
    standing: OnceCell<Standing>,
    pub is_sorted: bool,
    /// Files are shown as the model gets them, rather than as written.
    pub is_as_sent: bool,
    pub has_room_for_reader: bool,
    pub wants_tokens: bool,
    /// They belong to the current inspection.
    pub tokens: Option<Tokens>,
    /// The last change in size of each file that has changed, by its path from the workspace.
    pub resizes: HashMap<String, Resize>,
    pub secrets: Secrets,
    pub language: Language,
    /// Where the programs of a command are looked up.
    pub programs: &'static dyn ProgramFiles,
}

impl Scene {
    pub fn new(
        snapshot: &Arc<Snapshot>,
        options: &Options,
        programs: &'static dyn ProgramFiles,
    ) -> Self {
        Self {
            inspection: Arc::new(inspect(snapshot, &options.view)),
            findings: OnceCell::new(),
            severities: OnceCell::new(),
            standing: OnceCell::new(),
            is_sorted: false,
            is_as_sent: false,
            has_room_for_reader: false,
            wants_tokens: options.tokens || snapshot.settings().preferences.wants_tokens(),
            tokens: None,
            resizes: HashMap::new(),
            secrets: Secrets::Masked,
            language: options.language,
            programs,
        }
    }

    pub fn show(&mut self, snapshot: &Arc<Snapshot>, view: View) {
        self.inspection = Arc::new(inspect(snapshot, &view));
        self.findings = OnceCell::new();
        self.severities = OnceCell::new();
        self.standing = OnceCell::new();
        self.tokens = None;
    }

    pub fn findings(&self) -> &[WordedFinding] {
        self.findings
            .get_or_init(|| WordedFinding::all_of(&self.inspection, self.language))
    }

    /// Those of the findings, worst first. Their advice, which takes a plan, is not needed to count
    /// them.
    pub fn severities(&self) -> &[Severity] {
        let severity = |finding: &Finding| finding.problem.severity();
        self.severities
            .get_or_init(|| findings_of(&self.inspection).iter().map(severity).collect())
    }

    pub fn standing(&self) -> &Standing {
        self.standing.get_or_init(|| Standing::of(&self.inspection))
    }

    /// By the file's index in the injection.
    pub fn shortfall_of(&self, file: usize) -> Option<&Shortfall> {
        let name = &self.inspection.injection.files[file].relative;
        self.standing()
            .shortfalls
            .iter()
            .find(|shortfall| shortfall.file == *name)
    }

    pub fn say(&self, text: impl Say) -> String {
        text.say(self.language)
    }

    pub fn styled(&self, tone: Tone, text: impl Say) -> Styled {
        Styled::new(tone, self.say(text))
    }

    pub fn typesetting(&self, columns: usize) -> Typesetting {
        Typesetting {
            columns,
            language: self.language,
        }
    }

    /// Text from the workspace, with secrets masked unless they are revealed.
    pub fn shown<'a>(&self, text: &'a str) -> Cow<'a, str> {
        match self.secrets {
            Secrets::Masked => mask(text),
            Secrets::Shown => text.into(),
        }
    }
}
