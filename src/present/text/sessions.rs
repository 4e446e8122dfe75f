//! `sessions`, and the Sessions view.

use super::Sheet;
use crate::analysis::real_prompt::difference::Difference;
use crate::analysis::sessions::{FileBeside, FileState, SessionRow, SessionState, Sessions};
use crate::load::SessionDetail;
use crate::model::{Amount, Setup, StoreProblem, StoredSession, Zone};
use crate::present::wording::{
    Count, Language, Message, Say, msg, session_verdict, sessions_found, tools_called,
};
use crate::present::{Styled, Tone, Toned};

/// As many as tell one UUID from another.
const ID_DIGITS: usize = 8;
const UUID_LENGTH: usize = 36;
const DEEPEST_INDENT: usize = 6;
const WIDEST_CELL: usize = 56;
const LABEL_WIDTH: usize = 9;

impl Toned for SessionState {
    fn tone(&self) -> Tone {
        match self {
            Self::Disagrees => Tone::Bad,
            Self::NeedsNew => Tone::Warn,
            Self::FilesDiffer | Self::SavedSince | Self::ToolsDiffer | Self::SkillsDiffer => {
                Tone::Accent
            }
            Self::Deleted | Self::NoReport | Self::AgentUnknown | Self::SameSize => Tone::Dim,
        }
    }
}

/// The answer, and what could not be read.
pub fn answer(out: &mut Sheet, all: &Sessions, setup: &Setup) {
    let state = setup.places.abbreviate(&setup.places.state);
    out.say(Tone::Strong, sessions_found(all, &state));
    match [false, true].map(|agrees| Count(all.count(|session| session.agrees == Some(agrees)))) {
        [Count(0), Count(0)] => {}
        [Count(0), sessions] => out.say(Tone::Good, msg!("sessions-rules-hold", sessions)),
        [sessions, _] => out.say(Tone::Bad, msg!("sessions-rules-fail", sessions)),
    }
    problems(out, &all.problems);
}

pub fn problems(out: &mut Sheet, problems: &[StoreProblem]) {
    problems.iter().for_each(|one| out.say(Tone::Warn, one));
}

pub fn list(out: &mut Sheet, sessions: &Sessions, setup: &Setup) {
    let zone = &setup.settings.time_zone.value;
    let cells = |row: &SessionRow| {
        let stored = &row.stored;
        let indent = match row.depth.min(DEEPEST_INDENT) {
            0 => String::new(),
            depth => "  ".repeat(depth - 1) + "└ ",
        };
        [
            Styled::new(Tone::Dim, indent).then(name(stored)),
            Styled::new(Tone::Plain, stored.kind().to_string()),
            Styled::new(Tone::Dim, stored.model.as_deref().unwrap_or_default()),
            Styled::new(Tone::Dim, runtime(row, sessions).unwrap_or_default()),
            Styled::new(Tone::Plain, last_run(stored, zone)),
            state(row, out.language),
        ]
    };
    let rows: Vec<[Styled; 6]> = sessions.rows.iter().map(cells).collect();
    let widths: [usize; 6] = std::array::from_fn(|column| {
        let widest = rows.iter().map(|row| row[column].width()).max();
        widest.unwrap_or(0).min(WIDEST_CELL)
    });
    answer(out, sessions, setup);
    out.gap();
    for row in rows {
        let cells = std::iter::zip(row, widths).map(|(cell, width)| cell.padded(width));
        out.push(Styled::joined(cells, "  "));
    }
    out.gap().say(Tone::Dim, msg!("sessions-not-all-are-kept"));
    if !sessions.rows.is_empty() {
        out.say(Tone::Dim, msg!("sessions-how-to-open"));
    }
}

/// Its key with no prefix and a short id, and its label.
pub fn name(stored: &StoredSession) -> Styled {
    let key = stored.key.strip_prefix("agent:").unwrap_or(&stored.key);
    let is_of_id = |byte: u8| byte.is_ascii_hexdigit() || byte == b'-';
    let is_id = |word: &str| word.len() == UUID_LENGTH && word.bytes().all(is_of_id);
    let short = match key.rsplit_once(':') {
        Some((start, id)) if is_id(id) => &key[..=start.len() + ID_DIGITS],
        _ => key,
    };
    let label = stored.label.as_ref().map(|label| format!(" {label}"));
    let label = Styled::new(Tone::Dim, label.unwrap_or_default()).clipped(WIDEST_CELL + 1);
    Styled::new(Tone::dim_unless(!stored.is_deleted), short).then(label)
}

pub fn state(row: &SessionRow, language: Language) -> Styled {
    Styled::new(row.state().tone(), row.state().say(language))
}

pub fn last_run(stored: &StoredSession, zone: &Zone) -> String {
    let time = stored.last_run.map(|time| zone.minute_of(time));
    time.unwrap_or_default()
}

/// The older releases do not store it, so there the config tells.
pub fn runtime<'a>(row: &'a SessionRow, sessions: &'a Sessions) -> Option<&'a str> {
    let stored = &row.stored;
    stored.runtime.as_deref().or_else(|| {
        let snapshot = stored.report.as_ref().and(sessions.snapshot_for(row))?;
        Some(&snapshot.setup.runtime(stored.kind()).id)
    })
}

/// `detail` is `None` while it is being read.
pub fn one(
    out: &mut Sheet,
    row: &SessionRow,
    sessions: &Sessions,
    detail: Option<&SessionDetail>,
    zone: &Zone,
) {
    let stored = &row.stored;
    let time = last_run(stored, zone);
    let facts = [
        Some(Message::text(stored.kind())),
        stored.model.as_ref().map(Say::message),
        runtime(row, sessions).map(Say::message),
        stored.last_run.map(|_| msg!("sessions-last-run", time)),
    ];
    let tone = Some(row.state().tone()).filter(|tone| *tone != Tone::Dim);
    out.say(tone.unwrap_or(Tone::Strong), session_verdict(row));
    out.line(Tone::Plain, &stored.key);
    out.say(Tone::Dim, Message::joined(facts.iter().flatten(), " · "));
    if let Some(lineage) = &stored.lineage {
        out.say(Tone::Dim, lineage);
    }
    if stored.report.as_ref().is_some_and(|report| report.is_light) {
        out.say(Tone::Dim, msg!("sessions-light-turn"));
    }
    files(out.gap(), &row.comparison.files);
    let skills = row.comparison.skills.as_deref();
    labelled(out.gap(), msg!("sessions-skills"), skills);
    let Some(detail) = detail else {
        return labelled(out, msg!("sessions-tools"), Some(msg!("sessions-reading")));
    };
    let called = tools_called(detail.activity.calls.as_ref());
    labelled(out, msg!("sessions-tools"), detail.tools.as_ref());
    labelled(out, msg!("sessions-called"), Some(called));
    labelled(out, msg!("sessions-prompt"), Some(of_prompt(detail)));
    diff(out, detail.differences.as_deref().unwrap_or_default());
    problems(out, &detail.activity.problems);
}

fn labelled(out: &mut Sheet, label: Message, text: Option<impl Say>) {
    let text = text.map_or(msg!("sessions-not-known"), |text| text.message());
    let label = out.styled(Tone::Strong, label).padded(LABEL_WIDTH);
    out.hanging(label, Tone::Plain, text);
}

fn of_prompt(detail: &SessionDetail) -> Message {
    match &detail.differences {
        _ if detail.activity.prompt.is_none() => msg!("sessions-no-prompt"),
        None => msg!("sessions-prompt-not-split"),
        Some(lines) if lines.is_empty() && detail.leaves_skills_out => {
            msg!("sessions-files-are-same")
        }
        Some(lines) if lines.is_empty() => msg!("sessions-prompt-is-same"),
        Some(_) => msg!("sessions-prompt-differs"),
    }
}

fn files(out: &mut Sheet, files: &[FileBeside]) {
    let amount = |amount: Option<Amount>| match amount {
        Some(amount) => out.styled(Tone::Bad.when(amount.is_cut), amount),
        None => Styled::new(Tone::Plain, "–"),
    };
    let mut rows = vec![[
        out.styled(Tone::Strong, msg!("sessions-files")),
        out.styled(Tone::Dim, msg!("sessions-last-got")),
        out.styled(Tone::Dim, msg!("sessions-would-get")),
        Styled::default(),
    ]];
    for file in files.iter().filter(|file| !file.is_absent()) {
        let state = match file.state {
            FileState::SameSize => out.styled(Tone::Dim, file.state),
            _ => out.styled(Tone::Warn, file.state),
        };
        let name = Styled::new(Tone::Plain, &file.relative);
        rows.push([name, amount(file.got), amount(file.now), state]);
    }
    if rows.len() == 1 {
        return;
    }
    let widths = [0, 1, 2].map(|at| rows.iter().map(|row| row[at].width()).max().unwrap_or(0));
    for [name, got, now, state] in rows {
        let got = Styled::default().against(got, widths[1]);
        let now = Styled::default().against(now, widths[2]);
        let name = name.padded(widths[0]);
        out.push(Styled::joined([name, got, now, state], "  "));
    }
}

fn diff(out: &mut Sheet, differences: &[Difference]) {
    for of_file in differences.chunk_by(|one, next| one.file == next.file) {
        match &of_file[0].file {
            Some(file) => out.line(Tone::Accent, file),
            None => out.line(Tone::Accent, msg!("sessions-skills")),
        }
        for (is_real, tone, sign) in [(true, Tone::Lost, '−'), (false, Tone::Good, '+')] {
            for difference in of_file.iter().filter(|one| one.is_real == is_real) {
                out.line(tone, format!("{sign} {}", difference.line));
            }
        }
    }
}
