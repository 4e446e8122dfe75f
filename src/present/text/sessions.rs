//! `sessions`, and the Sessions view.

use super::Typesetting;
use crate::analysis::real_prompt::difference::Difference;
use crate::analysis::sessions::{FileBeside, FileState, SessionRow, SessionState, Sessions};
use crate::load::SessionDetail;
use crate::model::{Amount, Setup, StoreProblem, StoredSession, Zone};
use crate::present::wording::{
    Count, Language, Message, Say, msg, session_verdict, sessions_found, tools_called,
};
use crate::present::{Styled, Tone, Toned};
use crate::text::width;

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
pub fn answer(sessions: &Sessions, setup: &Setup, setting: Typesetting) -> Vec<Styled> {
    let state = setup.places.abbreviate(&setup.places.state);
    let mut lines = setting.paragraph(Tone::Strong, &sessions_found(sessions, &state));
    match [false, true].map(|agrees| sessions.count(|session| session.agrees == Some(agrees))) {
        [0, 0] => {}
        [0, holding] => lines.extend(setting.paragraph(
            Tone::Good,
            &msg!("sessions-rules-hold", sessions = Count(holding)),
        )),
        [failing, _] => lines.extend(setting.paragraph(
            Tone::Bad,
            &msg!("sessions-rules-fail", sessions = Count(failing)),
        )),
    }
    lines.extend(problems(&sessions.problems, setting));
    lines
}

fn problems(problems: &[StoreProblem], setting: Typesetting) -> Vec<Styled> {
    problems
        .iter()
        .flat_map(|problem| setting.paragraph(Tone::Warn, problem))
        .collect()
}

pub fn list(sessions: &Sessions, setup: &Setup, setting: Typesetting) -> Vec<Styled> {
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
            state(row, setting.language),
        ]
    };
    let rows: Vec<[Styled; 6]> = sessions.rows.iter().map(cells).collect();
    let widths: [usize; 6] = std::array::from_fn(|column| {
        let widest = rows.iter().map(|row| row[column].width()).max();
        widest.unwrap_or(0).min(WIDEST_CELL)
    });
    let line = |row: [Styled; 6]| {
        Styled::joined(
            row.into_iter()
                .zip(widths)
                .map(|(cell, width)| cell.padded(width)),
            "  ",
        )
    };
    let mut foot = setting.paragraph(Tone::Dim, &msg!("sessions-not-all-are-kept"));
    if !rows.is_empty() {
        foot.extend(setting.paragraph(Tone::Dim, &msg!("sessions-how-to-open")));
    }
    Styled::spaced(vec![
        answer(sessions, setup, setting),
        rows.into_iter().map(line).collect(),
        foot,
    ])
}

/// Its key with no prefix and a short id, and its label.
pub fn name(stored: &StoredSession) -> Styled {
    let key = stored.key.strip_prefix("agent:").unwrap_or(&stored.key);
    let is_id = |word: &str| {
        word.len() == UUID_LENGTH
            && word
                .bytes()
                .all(|byte| byte.is_ascii_hexdigit() || byte == b'-')
    };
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
    let configured = || {
        Some(
            sessions
                .snapshot_for(row)?
                .setup
                .runtime(row.stored.kind())
                .id
                .as_str(),
        )
    };
    row.stored
        .runtime
        .as_deref()
        .or_else(|| row.stored.report.as_ref().and_then(|_| configured()))
}

/// `detail` is `None` while it is being read.
pub fn one(
    row: &SessionRow,
    sessions: &Sessions,
    detail: Option<&SessionDetail>,
    zone: &Zone,
    setting: Typesetting,
) -> Vec<Styled> {
    let Typesetting { columns, language } = setting;
    let SessionRow {
        stored, comparison, ..
    } = row;
    let facts = [
        Some(stored.kind().to_string()),
        stored.model.clone(),
        runtime(row, sessions).map(str::to_owned),
        stored
            .last_run
            .map(|_| msg!("sessions-last-run", time = last_run(stored, zone)).say(language)),
    ];
    let facts: Vec<String> = facts.into_iter().flatten().collect();
    let tone = Some(row.state().tone())
        .filter(|tone| *tone != Tone::Dim)
        .unwrap_or(Tone::Strong);
    let mut head = setting.paragraph(tone, &session_verdict(row));
    head.push(Styled::new(Tone::Plain, &stored.key));
    head.extend(Styled::paragraph(
        Tone::Dim,
        &facts.join(" · "),
        "",
        columns,
    ));
    if let Some(lineage) = &stored.lineage {
        head.extend(setting.paragraph(Tone::Dim, lineage));
    }
    if stored.report.as_ref().is_some_and(|report| report.is_light) {
        head.extend(setting.paragraph(Tone::Dim, &msg!("sessions-light-turn")));
    }

    let mut rest = Vec::new();
    let mut add = |label: Message, text: Option<String>| {
        let text = text.unwrap_or_else(|| msg!("sessions-not-known").say(language));
        rest.extend(Styled::hanging(
            setting.title(label).padded(LABEL_WIDTH),
            Tone::Plain,
            &text,
            columns,
        ));
    };
    add(
        msg!("sessions-skills"),
        comparison
            .skills
            .as_ref()
            .map(|skills| skills.say(language)),
    );
    match detail {
        Some(detail) => {
            add(
                msg!("sessions-tools"),
                detail.tools.as_ref().map(|tools| tools.say(language)),
            );
            add(
                msg!("sessions-called"),
                Some(tools_called(detail.activity.calls.as_ref()).say(language)),
            );
            add(
                msg!("sessions-prompt"),
                Some(of_prompt(detail).say(language)),
            );
            rest.extend(diff(
                detail.differences.as_deref().unwrap_or_default(),
                language,
            ));
            rest.extend(problems(&detail.activity.problems, setting));
        }
        None => add(
            msg!("sessions-tools"),
            Some(msg!("sessions-reading").say(language)),
        ),
    }
    Styled::spaced(vec![head, files(&comparison.files, setting), rest])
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

fn files(files: &[FileBeside], setting: Typesetting) -> Vec<Styled> {
    let language = setting.language;
    let amount = |amount: &Option<Amount>| {
        let tone = if amount.is_some_and(|amount| amount.is_cut) {
            Tone::Bad
        } else {
            Tone::Plain
        };
        Styled::new(
            tone,
            amount.map_or("–".into(), |amount| amount.say(language)),
        )
    };
    let title = |text: Message| Styled::new(Tone::Dim, text.say(language));
    let mut rows = vec![[
        setting.title(msg!("sessions-files")),
        title(msg!("sessions-last-got")),
        title(msg!("sessions-would-get")),
        Styled::default(),
    ]];
    for file in files.iter().filter(|file| !file.is_absent()) {
        let tone = if file.state == FileState::SameSize {
            Tone::Dim
        } else {
            Tone::Warn
        };
        rows.push([
            Styled::new(Tone::Plain, &file.relative),
            amount(&file.got),
            amount(&file.now),
            Styled::new(tone, file.state.say(language)),
        ]);
    }
    if rows.len() == 1 {
        return Vec::new();
    }
    let widest = |column: usize| {
        rows.iter()
            .map(|row| width(&row[column].plain()))
            .max()
            .unwrap_or(0)
            + 2
    };
    let widths = [widest(0) - 2, widest(1), widest(2)];
    let line = |[name, got, now, state]: [Styled; 4]| {
        name.padded(widths[0])
            .then(Styled::default().against(got, widths[1]))
            .then(Styled::default().against(now, widths[2]))
            .and(Tone::Plain, "  ")
            .then(state)
    };
    rows.into_iter().map(line).collect()
}

fn diff(differences: &[Difference], language: Language) -> Vec<Styled> {
    let mut lines = Vec::new();
    for of_file in differences.chunk_by(|one, next| one.file == next.file) {
        let file = of_file[0]
            .file
            .clone()
            .unwrap_or_else(|| msg!("sessions-skills").say(language));
        lines.push(Styled::new(Tone::Accent, file));
        let (got, now): (Vec<_>, Vec<_>) =
            of_file.iter().partition(|difference| difference.is_real);
        lines.extend(
            got.iter()
                .map(|difference| Styled::new(Tone::Lost, format!("− {}", difference.line))),
        );
        lines.extend(
            now.iter()
                .map(|difference| Styled::new(Tone::Good, format!("+ {}", difference.line))),
        );
    }
    lines
}
