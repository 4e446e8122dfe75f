//! Words that show a dated text to be more than a record. They can only keep text in the prompt: a
//! text that has none of them is not for that reason safe to move.

use crate::text::{composed, has_tag};

const RULE_WORDS: &[&str] = &[
    "never",
    "always",
    "must",
    "rule",
    "rules",
    "don't",
    "don’t",
    "can't",
    "can’t",
    "cannot",
    "avoid",
    "forbidden",
    "darf",
    "dürfen",
    "nie",
    "niemals",
    "immer",
    "muss",
    "nunca",
    "siempre",
    "jamais",
    "toujours",
    "mandatory",
    "müssen",
    "keine",
    "important",
    "remember",
    "todo",
];
/// These are looked for anywhere, since Korean and Chinese do not set words apart.
const RULE_PHRASES: &[&str] = &[
    "do not ",
    "not allowed",
    "only use",
    "from now on",
    "[ ]",
    "🔴",
    "allerg",
    "permanent",
    "dauerhaft",
    "永久",
    "영구",
    "앞으로",
    "기억",
    "알레르기",
    "记住",
    "記住",
    "过敏",
    "過敏",
    "절대",
    "반드시",
    "항상",
    "금지",
    "규칙",
    "하지 마",
    "지 마세요",
    "지 마라",
    "지 말 것",
    "지 않는다",
    "안 된다",
    "안 됩니다",
    "禁止",
    "严禁",
    "嚴禁",
    "不得",
    "不要",
    "不能",
    "先问",
    "先問",
    "绝不",
    "絕不",
    "切勿",
    "必须",
    "必須",
    "务必",
    "務必",
    "永远",
    "永遠",
    "规则",
    "規則",
    "始终",
    "始終",
    "红线",
    "紅線",
];
/// Under such a heading, a date says since when or on which day something holds.
const LASTING_SUBJECTS: &[&str] = &[
    "safety",
    "polic",
    "preference",
    "decision",
    "health",
    "routine",
    "schedule",
    "medica",
    "birthday",
    "anniversar",
    "important date",
    "정책",
    "政策",
    "원칙",
    "안전",
    "결정",
    "건강",
    "생일",
    "기념일",
    "原则",
    "安全",
    "决定",
    "健康",
    "生日",
    "纪念日",
];

/// Whether it is worded as a rule or an open task, or OpenClaw recalls it by a trigger.
pub fn is_lasting(text: &str) -> bool {
    let folded = composed(text).to_lowercase();
    let mut words = folded.split(|letter: char| !letter.is_alphabetic() && !"'’".contains(letter));
    words.any(|word| RULE_WORDS.contains(&word.trim_matches('\'')))
        || RULE_PHRASES.iter().any(|phrase| folded.contains(phrase))
        || has_tag(text, "trigger")
}

pub fn is_lasting_subject(title: &str) -> bool {
    let folded = composed(title).to_lowercase();
    is_lasting(title)
        || LASTING_SUBJECTS
            .iter()
            .any(|subject| folded.contains(subject))
}
