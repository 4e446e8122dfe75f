//! What a piece of a file is, which decides how soon it is moved.

use std::ops::Range;

use chrono::NaiveDate;
use memchr::memmem;

use crate::text::{composed, decomposed};

/// The starts of English words in a heading that is about rules, identity or safety.
const GUARDED_STEMS: [&str; 28] = [
    "rule",
    "never",
    "must",
    "always",
    "safe",
    "secur",
    "identit",
    "boundar",
    "constraint",
    "polic",
    "principle",
    "permission",
    "privacy",
    "guardrail",
    "guideline",
    "instruction",
    "directive",
    "forbid",
    "prohibit",
    "critical",
    "important",
    "soul",
    "values",
    "personalit",
    "allerg",
    "medica",
    "emergenc",
    "negotiable",
];
const GUARDED_WORDS: [&str; 3] = ["persona", "core", "tone"];
const GUARDED_PHRASES: [&str; 49] = [
    "red line",
    "who you are",
    "who i am",
    "do not",
    "don't",
    "don’t",
    "규칙",
    "원칙",
    "금지",
    "안전",
    "보안",
    "정체성",
    "필수",
    "경계",
    "지침",
    "수칙",
    "정책",
    "권한",
    "중요",
    "성격",
    "페르소나",
    "주의",
    "알레르기",
    "절대",
    "规则",
    "規則",
    "原则",
    "原則",
    "禁止",
    "安全",
    "身份",
    "身分",
    "红线",
    "紅線",
    "准则",
    "準則",
    "底线",
    "底線",
    "约束",
    "約束",
    "边界",
    "邊界",
    "权限",
    "權限",
    "重要",
    "人格",
    "过敏",
    "過敏",
    "守则",
];
const LOG_WORDS: [&str; 9] = [
    "log",
    "logs",
    "changelog",
    "journal",
    "diary",
    "history",
    "archive",
    "daily",
    "로그",
];
const LOG_PHRASES: [&str; 12] = [
    "기록", "일지", "일기", "이력", "日志", "日誌", "记录", "記錄", "日记", "日記", "历史", "歷史",
];
/// These make a rule only where they open a clause: "I never went" is none.
const OPENING_COMMANDS: [&str; 6] = ["never", "always", "do not", "don't", "don’t", "you never"];
const COMMANDS: [&str; 3] = [" must ", "should never", "🔴"];
const KOREAN_COMMANDS: [&str; 10] = [
    "절대",
    "반드시",
    "금지",
    "하지 마",
    "지 마세요",
    "지 마라",
    "지 말 것",
    "지 않는다",
    "안 된다",
    "안 됩니다",
];
const CHINESE_COMMANDS: [&str; 14] = [
    "禁止",
    "严禁",
    "嚴禁",
    "不得",
    "不要",
    "绝不",
    "絕不",
    "切勿",
    "必须",
    "必須",
    "务必",
    "務必",
    "永远不",
    "永遠不",
];

/// From the first to be moved to the last.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// With where its first copy is.
    Repeated {
        file: String,
        line: usize,
    },
    Dated {
        newest: NaiveDate,
        oldest: NaiveDate,
    },
    Log,
    Other,
    /// It is in a file that says who the agent is.
    Identity,
    /// So many of its lines are worded as rules.
    HoldsRules {
        lines: usize,
    },
    /// Its heading names rules, identity or safety.
    Rules,
}

impl Kind {
    /// Whether it moves only when nothing else is left.
    pub fn is_guarded(&self) -> bool {
        *self > Self::Other
    }

    /// What two pieces are when they go together.
    pub fn joined(&self, other: &Self) -> Self {
        match (self, other) {
            (
                Self::Dated { newest, oldest },
                Self::Dated {
                    newest: other_newest,
                    oldest: other_oldest,
                },
            ) => Self::Dated {
                newest: *newest.max(other_newest),
                oldest: *oldest.min(other_oldest),
            },
            (Self::HoldsRules { lines }, Self::HoldsRules { lines: more }) => Self::HoldsRules {
                lines: lines + more,
            },
            (Self::Repeated { .. }, Self::Repeated { .. }) => self.clone(),
            _ => self.max(other).clone(),
        }
    }
}

/// What a heading says of all that is below it.
#[derive(Debug, Clone, Copy, Default)]
pub struct Theme {
    pub is_guarded: bool,
    pub is_log: bool,
    pub date: Option<NaiveDate>,
}

impl Theme {
    /// The theme of a section with this title, inside this one.
    pub fn under(self, title: &str, date: Option<NaiveDate>) -> Self {
        let title = composed(title).to_lowercase();
        let words = || title.split(|letter: char| !letter.is_alphanumeric());
        let has_word = |list: &[&str]| words().any(|word| list.contains(&word));
        let has_phrase = |list: &[&str]| list.iter().any(|phrase| title.contains(phrase));
        let has_stem = |word: &str| GUARDED_STEMS.iter().any(|stem| word.starts_with(stem));
        Self {
            is_guarded: self.is_guarded
                || words().any(has_stem)
                || has_word(&GUARDED_WORDS)
                || has_phrase(&GUARDED_PHRASES),
            is_log: self.is_log || has_word(&LOG_WORDS) || has_phrase(&LOG_PHRASES),
            date: date.or(self.date),
        }
    }
}

/// A byte of each line that is worded as a rule, in order.
pub struct RuleLines(Vec<usize>);

impl RuleLines {
    pub fn of(text: &str) -> Self {
        let folded = text.to_ascii_lowercase();
        let find = |word: &str| Vec::from_iter(memmem::find_iter(folded.as_bytes(), word));
        let mut found: Vec<usize> = OPENING_COMMANDS
            .into_iter()
            .flat_map(|word| find(word).into_iter().map(|at| at..at + word.len()))
            .filter(|word| opens_clause(&folded, word))
            .map(|word| word.start)
            .collect();
        found.extend(COMMANDS.into_iter().flat_map(find));
        if !text.is_ascii() {
            found.extend(CHINESE_COMMANDS.into_iter().flat_map(find));
            for word in KOREAN_COMMANDS {
                found.extend(find(word));
                found.extend(find(&decomposed(word)));
            }
        }
        found.sort_unstable();
        // Each is compared with the one just before it, so that a long line is read once.
        let mut previous = None;
        found.retain(|at| {
            let earlier = previous.replace(*at);
            earlier.is_none_or(|earlier| text[earlier..*at].contains('\n'))
        });
        Self(found)
    }

    pub fn count_in(&self, bytes: &Range<usize>) -> usize {
        let before = |byte: usize| self.0.partition_point(|at| *at < byte);
        before(bytes.end) - before(bytes.start)
    }
}

fn opens_clause(text: &str, word: &Range<usize>) -> bool {
    let before = text[..word.start].trim_end_matches([' ', '\t']);
    !before.ends_with(char::is_alphabetic) && !text[word.end..].starts_with(char::is_alphabetic)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rules_are_told_from_remarks() {
        let is_rule = |line: &str| RuleLines::of(line).count_in(&(0..line.len())) == 1;
        let rules = [
            "- **NEVER** push, and you must ask",
            "2. Do not reply",
            "Deploys: always ask first.",
            "절대 삭제하지 마세요",
            &decomposed("반드시 확인"),
            "严禁删除文件",
        ];
        for line in rules {
            assert!(is_rule(line), "{line}");
        }
        for line in ["I never went", "Nevertheless, mustard", "오늘까지 마무리"] {
            assert!(!is_rule(line), "{line}");
        }
    }

    #[test]
    fn a_heading_is_read_by_its_words() {
        let theme = |title| Theme::default().under(title, None);
        for title in [
            "Hard Rules (never override)",
            "핵심 규칙",
            "安全红线",
            "Who You Are",
        ] {
            assert!(theme(title).is_guarded, "{title}");
        }
        for title in ["Personal projects", "Scores", "블로그", "Login"] {
            assert!(!theme(title).is_guarded && !theme(title).is_log, "{title}");
        }
        assert!(theme("작업 로그").is_log && theme("Work log").is_log);
    }
}
