//! `cost`, and the Window view.

use super::{Sheet, Typesetting};
use crate::analysis::cost::{Cost, PartKind};
use crate::model::Source;
use crate::present::wording::{Say, cost_caveats, msg, request_price, window_share, window_source};
use crate::present::{Styled, Tone, gauge};
use crate::text::{Count, width};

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

pub fn cost(out: &mut Sheet, cost: &Cost) {
    head(out, cost);
    out.extend(rows(cost, **out));
    tail(out, cost);
}

/// Down to the titles of the columns.
pub fn head(out: &mut Sheet, cost: &Cost) {
    let tone = match cost.free() {
        0 => Tone::Bad,
        _ => Tone::Strong,
    };
    let source_tone = match cost.model.context_window.source {
        Source::Default => Tone::Warn,
        _ => Tone::Dim,
    };
    out.say(tone, window_share(cost));
    out.say(source_tone, window_source(&cost.model));
    let shares = shares(cost, **out);
    let cells = out.columns.min(WIDEST_BAR);
    out.gap().push(bar(cost, &shares, cells));
    let titles = [
        msg!("cost-tokens"),
        msg!("cost-of-window"),
        msg!("cost-characters"),
    ];
    let titles = titles.map(|title| figure(Tone::Dim, &title.say(out.language)));
    let (name, gauge) = widths(&shares, **out);
    let indent = Styled::default().padded(name + gauge);
    out.push(indent.then(Styled::joined(titles, "")));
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
        let percent = format!("{:.1}%", cost.percent_of_window(share.tokens));
        let chars = share.chars.as_deref().unwrap_or_default();
        Styled::new(tone, mark)
            .and(Tone::Plain, format!(" {}", share.name))
            .in_column(name)
            .then(gauge.padded(cells))
            .then(figure(Tone::Plain, &Count(share.tokens).to_string()))
            .then(figure(Tone::Plain, &percent))
            .then(figure(Tone::Dim, chars))
    };
    shares.iter().map(row).collect()
}

pub fn tail(out: &mut Sheet, cost: &Cost) {
    if !cost.savings.is_empty() {
        out.gap().line(Tone::Strong, msg!("cost-savings"));
    }
    for saving in &cost.savings {
        let saved = format!("{:>8}  ", format!("−{}", Count(saving.tokens)));
        out.hanging(Styled::new(Tone::Good, saved), Tone::Plain, &saving.kind);
    }
    out.gap().line(Tone::Strong, msg!("cost-charges"));
    let bullet = || Styled::new(Tone::Dim, "  • ");
    out.hanging(bullet(), Tone::Plain, request_price(cost));
    for runs in &cost.scheduled {
        out.hanging(bullet(), Tone::Plain, runs);
    }
    for problem in &cost.problems {
        out.hanging(bullet(), Tone::Warn, problem);
    }
    if cost.scheduled.is_empty() && cost.problems.is_empty() {
        out.hanging(bullet(), Tone::Dim, msg!("cost-nothing-scheduled"));
    }
    out.gap().say(Tone::Dim, cost_caveats(cost));
}

fn figure(tone: Tone, text: &str) -> Styled {
    Styled::default().against(Styled::new(tone, text), FIGURE)
}

/// Of the names, and of the gauges.
fn widths(shares: &[Share], setting: Typesetting) -> (usize, usize) {
    let room = setting.columns.saturating_sub(3 * FIGURE);
    let longest = shares.iter().map(|share| width(&share.name)).max();
    let name = (longest.unwrap_or(0).min(WIDEST_NAME) + 4).min(room);
    let cells = (room - name).min(WIDEST_GAUGE);
    (name, if cells >= 8 { cells } else { 0 })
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
