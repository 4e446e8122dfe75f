//! `explain`, for a phrase, a tool or a skill.

use super::Typesetting;
use crate::analysis::Assessment;
use crate::analysis::audit::{AuditRow, Gets};
use crate::analysis::lookup::{PhraseAnswer, PhrasePlace};
use crate::model::Session;
use crate::present::wording::{
    Count, Message, Say, msg, other_causes, phrase_fixes, phrase_reason, phrase_verdict, quoted,
    row_answer, where_else_to_look,
};
use crate::present::{Styled, Tone};

pub fn phrase(
    phrase: &str,
    answer: &PhraseAnswer,
    assessment: &Assessment,
    setting: Typesetting,
) -> Vec<Styled> {
    let Typesetting { columns, language } = setting;
    let mut places = Vec::from_iter(
        answer
            .places
            .iter()
            .flat_map(|place| place_lines(place, answer, setting)),
    );
    if answer.all_places > answer.places.len() {
        let more = Count(answer.all_places - answer.places.len());
        places.extend(setting.paragraph(Tone::Dim, &msg!("lookup-more-places", more)));
    }
    let mut blocks = vec![
        setting.paragraph(Tone::Strong, &phrase_verdict(answer, quoted(phrase))),
        places,
    ];
    if let Some(PhrasePlace { cell, .. }) = answer
        .places
        .first()
        .filter(|first| first.cell.gets != Gets::All)
    {
        let reason = phrase_reason(&cell.reason, answer.fix.as_ref(), assessment);
        let can_open = (!answer.is_about_privacy() && !cell.reachable_by().is_empty())
            .then(|| msg!("lookup-can-open"));
        let why = Message::joined([reason].into_iter().chain(can_open), " ").say(language);
        let label = Styled::new(
            Tone::Strong,
            format!("{}: ", msg!("lookup-why").say(language)),
        );
        blocks.push(Styled::hanging(label, Tone::Plain, &why, columns));
    }
    let fixes = Vec::from_iter(
        answer
            .fix
            .iter()
            .flat_map(|fix| phrase_fixes(fix, assessment)),
    );
    if !fixes.is_empty() {
        let title = if fixes.len() == 1 {
            msg!("lookup-to-fix")
        } else {
            msg!("lookup-to-fix-one-of")
        };
        let items = fixes
            .iter()
            .flat_map(|fix| Styled::item(Tone::Plain, &fix.say(language), columns));
        blocks.push(
            [setting.title(title).and(Tone::Strong, ":")]
                .into_iter()
                .chain(items)
                .collect(),
        );
    }
    let causes = other_causes(answer);
    if !causes.is_empty() {
        blocks.push(setting.paragraph(Tone::Plain, &Message::joined(causes, " ")));
    }
    let is_within_reach = |place: &PhrasePlace| {
        place.cell.gets != Gets::None || !place.cell.reachable_by().is_empty()
    };
    if answer.is_about_privacy() && answer.places.iter().any(is_within_reach) {
        let advice = if answer.is_another_agents {
            msg!("all-agents-confine")
        } else {
            msg!("lookup-keep-out", session = answer.session.to_string())
        };
        blocks.push(setting.paragraph(Tone::Plain, &advice));
    }
    if answer.places.is_empty() {
        let hints = where_else_to_look(assessment);
        blocks.extend(
            hints
                .iter()
                .map(|hint| setting.paragraph(Tone::Plain, hint)),
        );
    }
    Styled::spaced(blocks)
}

fn place_lines(found: &PhrasePlace, answer: &PhraseAnswer, setting: Typesetting) -> [Styled; 2] {
    let language = setting.language;
    let place = match &found.heading {
        Some(heading) => msg!(
            "lookup-place",
            place = found.place,
            heading = quoted(heading)
        ),
        None => found.place.message(),
    };
    let state = match found.cell.gets {
        _ if answer.seen_places == 0 || answer.seen_places == answer.all_places => {
            Styled::default()
        }
        Gets::All => Styled::new(
            Tone::Good,
            format!("  {}", msg!("lookup-place-seen").say(language)),
        ),
        Gets::Part | Gets::None => Styled::new(
            Tone::Bad,
            format!("  {}", msg!("lookup-place-unseen").say(language)),
        ),
    };
    [
        Styled::new(Tone::Accent, format!("  {}", place.say(language))).then(state),
        Styled::new(Tone::Plain, format!("    {}", found.line)).clipped(setting.columns),
    ]
}

pub fn tool_or_skill(row: &AuditRow, session: Session, setting: Typesetting) -> Vec<Styled> {
    let mut lines = Vec::new();
    for sentence in row_answer(row, session) {
        let tone = if lines.is_empty() {
            Tone::Strong
        } else {
            Tone::Plain
        };
        lines.extend(setting.paragraph(tone, &sentence));
    }
    Styled::spaced(vec![
        lines,
        setting.paragraph(Tone::Dim, &msg!("lookup-as-text", name = row.name)),
    ])
}
