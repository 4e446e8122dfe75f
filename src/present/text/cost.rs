//! `cost`, and the Window view.

use super::Typesetting;
use crate::analysis::cost::{Cost, PartKind};
use crate::model::Source;
use crate::present::wording::{Say, cost_caveats, msg, request_price, window_share, window_source};
use crate::present::{Styled, Tone, gauge};
use crate::text::Count;
use crate::text::width;

const WIDEST_BAR: usize = 120;
const WIDEST_NAME: usize = 32;
const WIDEST_GAUGE: usize = 30;
const FIGURE: usize = 10;

/// A stretch of the window.
struct Share {
    name: String,
    mark: (Tone, &'static str),
    tokens: usize,
    /// `None` for what is not sent.
    chars: Option<String>,
    /// However small it is, the bar has a cell for it.
    is_always_drawn: bool,
}

pub fn cost(cost: &Cost, setting: Typesetting) -> Vec<Styled> {
    [
        head(cost, setting),
        rows(cost, setting),
        tail(cost, setting),
    ]
    .concat()
}

/// Down to the titles of the columns.
pub fn head(cost: &Cost, setting: Typesetting) -> Vec<Styled> {
    let tone = if cost.free() == 0 {
        Tone::Bad
    } else {
        Tone::Strong
    };
    let source_tone = if cost.model.context_window.source == Source::Default {
        Tone::Warn
    } else {
        Tone::Dim
    };
    let shares = shares(cost, setting);
    let titles = [
        msg!("cost-tokens"),
        msg!("cost-of-window"),
        msg!("cost-characters"),
    ]
    .map(|title| figure(Tone::Dim, &title.say(setting.language)));
    let (name, gauge) = widths(&shares, setting);
    let mut lines = setting.paragraph(tone, &window_share(cost));
    lines.extend(setting.paragraph(source_tone, &window_source(&cost.model)));
    lines.extend([
        Styled::default(),
        bar(cost, &shares, setting.columns.min(WIDEST_BAR)),
        Styled::default()
            .padded(name + gauge)
            .then(Styled::joined(titles, "")),
    ]);
    lines
}

/// One for each of the parts, in their order, and then those for the rest of the window.
pub fn rows(cost: &Cost, setting: Typesetting) -> Vec<Styled> {
    let shares = shares(cost, setting);
    let (name, cells) = widths(&shares, setting);
    let mut start = 0;
    let row = |share: &Share| {
        let (tone, mark) = share.mark;
        let gauge = match share.chars {
            Some(_) if cells > 0 => gauge::stretch(start, share.tokens, cost.tokens(), cells, tone),
            _ => Styled::default(),
        };
        start += share.tokens;
        Styled::new(tone, mark)
            .and(Tone::Plain, format!(" {}", share.name))
            .in_column(name)
            .then(gauge.padded(cells))
            .then(figure(Tone::Plain, &Count(share.tokens).to_string()))
            .then(figure(
                Tone::Plain,
                &format!("{:.1}%", cost.percent_of_window(share.tokens)),
            ))
            .then(figure(
                Tone::Dim,
                share.chars.as_deref().unwrap_or_default(),
            ))
    };
    shares.iter().map(row).collect()
}

pub fn tail(cost: &Cost, setting: Typesetting) -> Vec<Styled> {
    let Typesetting { columns, language } = setting;
    let mut lines = Vec::new();
    if !cost.savings.is_empty() {
        lines.extend([Styled::default(), setting.title(msg!("cost-savings"))]);
    }
    for saving in &cost.savings {
        let label = Styled::new(
            Tone::Good,
            format!("{:>8}  ", format!("−{}", Count(saving.tokens))),
        );
        lines.extend(Styled::hanging(
            label,
            Tone::Plain,
            &saving.kind.say(language),
            columns,
        ));
    }
    lines.extend([Styled::default(), setting.title(msg!("cost-charges"))]);
    let mut charges = vec![(Tone::Plain, request_price(cost).say(language))];
    charges.extend(
        cost.scheduled
            .iter()
            .map(|runs| (Tone::Plain, runs.say(language))),
    );
    charges.extend(
        cost.problems
            .iter()
            .map(|problem| (Tone::Warn, problem.say(language))),
    );
    if cost.scheduled.is_empty() && cost.problems.is_empty() {
        charges.push((Tone::Dim, msg!("cost-nothing-scheduled").say(language)));
    }
    for (tone, text) in charges {
        lines.extend(Styled::hanging(
            Styled::new(Tone::Dim, "  • "),
            tone,
            &text,
            columns,
        ));
    }
    lines.push(Styled::default());
    lines.extend(setting.paragraph(Tone::Dim, &cost_caveats(cost)));
    lines
}

fn figure(tone: Tone, text: &str) -> Styled {
    Styled::default().against(Styled::new(tone, text), FIGURE)
}

/// Of the names, and of the gauges.
fn widths(shares: &[Share], setting: Typesetting) -> (usize, usize) {
    let room = setting.columns.saturating_sub(3 * FIGURE);
    let longest = shares
        .iter()
        .map(|share| width(&share.name))
        .max()
        .unwrap_or(0);
    let name = (longest.min(WIDEST_NAME) + 4).min(room);
    (
        name,
        Some((room - name).min(WIDEST_GAUGE))
            .filter(|cells| *cells >= 8)
            .unwrap_or(0),
    )
}

fn shares(cost: &Cost, setting: Typesetting) -> Vec<Share> {
    let mut shares = Vec::new();
    let mut files = 0;
    for part in &cost.parts {
        files += usize::from(matches!(part.kind, PartKind::File { .. }));
        let mark = match part.kind {
            PartKind::OwnText => (Tone::Plain, "█"),
            PartKind::Schemas => (Tone::Digest, "▓"),
            PartKind::Skills => (Tone::Good, "▒"),
            // Files that are side by side stay apart.
            PartKind::File { .. } => (Tone::Accent, ["▄", "▆"][files % 2]),
        };
        shares.push(Share {
            name: part.kind.say(setting.language),
            mark,
            tokens: part.tokens,
            chars: Some(part.size.to_string()),
            is_always_drawn: files <= 1,
        });
    }
    let rest = match cost.overflow() {
        0 => vec![
            (msg!("cost-reserve"), (Tone::Dim, "░"), cost.reserve()),
            (msg!("cost-free"), (Tone::Dim, "·"), cost.free()),
        ],
        over => vec![(msg!("cost-overflow"), (Tone::Bad, "╳"), over)],
    };
    shares.extend(rest.into_iter().map(|(name, mark, tokens)| Share {
        name: name.say(setting.language),
        mark,
        tokens,
        chars: None,
        is_always_drawn: tokens > 0,
    }));
    shares
}

/// What lies past the end of the window is crossed out.
fn bar(cost: &Cost, shares: &[Share], cells: usize) -> Styled {
    let whole = cost.window().max(cost.tokens()).max(1);
    let cell_at = |tokens: usize| (tokens as f64 * cells as f64 / whole as f64).round() as usize;
    let inside = cell_at(cost.window()).min(cells.saturating_sub(usize::from(cost.overflow() > 0)));
    let mut bar = Styled::default();
    let mut tokens = 0;
    for share in shares {
        let drawn = bar.width();
        tokens += share.tokens;
        let end = cell_at(tokens)
            .max(drawn + usize::from(share.is_always_drawn))
            .min(inside);
        bar = bar.and(share.mark.0, share.mark.1.repeat(end.saturating_sub(drawn)));
    }
    bar.and(Tone::Bad, "╳".repeat(cells - inside))
}
