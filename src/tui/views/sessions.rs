//! The Sessions view: real sessions, and beside them what the selected one got. Enter inspects it.

use std::sync::Arc;

use super::{PanelPlace, Slow, TabView};
use crate::analysis::sessions::{SessionRow, Sessions};
use crate::load::SessionDetail;
use crate::present::text::sessions;
use crate::present::wording::{Label, TabName, label, msg};
use crate::present::{Styled, Tone};
use crate::tui::page::Page;
use crate::tui::scene::Scene;
use crate::tui::tree::{ROW_MARGIN, Tree};

const DEEPEST: usize = 6;
const STATE_WIDTH: usize = 13;
const ROOM_FOR_TIME: usize = 72;

pub struct SessionsView;

impl TabView for SessionsView {
    fn name(&self) -> TabName {
        TabName::Sessions
    }

    fn has_anything(&self, scene: &Scene) -> bool {
        scene.stores.has_sessions
    }

    fn hints(&self) -> &'static [Label] {
        &[label!("hint-fold"), label!("hint-go-there")]
    }

    fn waits_for(&self) -> Option<Slow> {
        Some(Slow::Sessions)
    }

    fn panel_place(&self) -> Option<PanelPlace> {
        Some(PanelPlace::Reader)
    }

    fn tree(&self, scene: &Scene, columns: usize) -> Tree {
        let mut tree = Tree::new(scene.language);
        tree.hides_text = scene.has_room_for_reader;
        let Some(list) = &scene.sessions.list else {
            tree.line(None, scene.styled(Tone::Dim, msg!("sessions-reading")));
            return tree;
        };
        let setting = scene.typesetting(columns.saturating_sub(ROW_MARGIN));
        let answer = setting.sheet(|out| sessions::answer(out, list, &scene.latest.setup));
        tree.lines(None, answer);
        add_sessions(&mut tree, scene, list, columns);
        let foot = setting.paragraph(Tone::Dim, msg!("sessions-not-all-are-kept"));
        tree.lines(None, foot);
        tree
    }
}

fn add_sessions(tree: &mut Tree, scene: &Scene, list: &Sessions, columns: usize) {
    let zone = &scene.latest.settings().time_zone.value;
    let unread = Arc::new(Page::prose(Tone::Dim, &scene.say(msg!("sessions-reading"))));
    let mut ancestors: Vec<usize> = Vec::new();
    for (index, row) in list.rows.iter().enumerate() {
        let key = &row.stored.key;
        ancestors.truncate(row.depth.min(DEEPEST));
        let time = (columns >= ROOM_FOR_TIME).then(|| sessions::last_run(&row.stored, zone) + "  ");
        let right = Styled::new(Tone::Dim, time.unwrap_or_default())
            .then(sessions::state(row, scene.language).padded(STATE_WIDTH));
        let name = sessions::name(&row.stored);
        let head = tree.head(ancestors.last().copied(), key.as_str(), name, right);
        tree.about(head).session = Some(key.as_str().into());
        ancestors.push(head);

        let next = list.rows.get(index + 1);
        let has_children = next.is_some_and(|next| next.depth > row.depth);
        tree.nodes[head].starts_open = has_children;
        // With no reader, a parent's text would push its children off the screen.
        let holder = if has_children && !tree.hides_text {
            let title = scene.styled(Tone::Dim, msg!("sessions-details"));
            tree.label(head, format!("{key} details"), title)
        } else {
            head
        };
        let page = match scene.sessions.details.get(key) {
            Some(detail) => Arc::new(page_of(scene, row, list, detail.as_ref())),
            None => unread.clone(),
        };
        tree.text(holder, format!("{key} text"), &page, 0..page.source.len());
    }
}

fn page_of(
    scene: &Scene,
    row: &SessionRow,
    list: &Sessions,
    detail: Option<&SessionDetail>,
) -> Page {
    let zone = &scene.latest.settings().time_zone.value;
    let prompt = detail.and_then(|detail| detail.activity.prompt.as_deref());
    // The reader wraps the lines itself.
    let lines = scene.typesetting(usize::MAX).sheet(|out| {
        sessions::one(out, row, list, detail, zone);
        if prompt.is_some() {
            out.gap().line(Tone::Heading, msg!("sessions-verbatim"));
        }
    });
    Page::styled(&lines, &scene.shown(prompt.unwrap_or_default()))
}
