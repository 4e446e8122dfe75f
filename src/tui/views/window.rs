//! The Window view: what a request takes of the model's window, and what that costs.

use super::{Slow, TabView};
use crate::analysis::Subject;
use crate::analysis::cost::PartKind;
use crate::model::SectionId;
use crate::present::text::cost;
use crate::present::wording::{Label, TabName, label, msg};
use crate::present::{Styled, Tone};
use crate::tui::rows::{SCHEMAS_KEY, file_key, section_key};
use crate::tui::scene::Scene;
use crate::tui::tree::{Link, ROW_MARGIN, Tree};

pub struct WindowView;

impl TabView for WindowView {
    fn name(&self) -> TabName {
        TabName::Window
    }

    fn hints(&self) -> &'static [Label] {
        &[
            label!("hint-go-there"),
            label!("hint-fit"),
            label!("hint-what-if"),
        ]
    }

    fn waits_for(&self) -> Option<Slow> {
        Some(Slow::Cost)
    }

    fn tree(&self, scene: &Scene, columns: usize) -> Tree {
        let mut tree = Tree::new(scene.language);
        let Some(cost) = &scene.cost else {
            tree.prose(None, Tone::Dim, msg!("cost-counting"));
            return tree;
        };
        let setting = scene.typesetting(columns.saturating_sub(ROW_MARGIN));
        tree.lines(None, setting.sheet(|out| cost::head(out, cost)));
        for (index, line) in cost::rows(cost, setting).into_iter().enumerate() {
            let row = tree.line(None, line);
            tree.about(row).link = cost.parts.get(index).map(|part| {
                Link::to(match &part.kind {
                    PartKind::OwnText => section_key(SectionId::Tooling.title()),
                    PartKind::Schemas => SCHEMAS_KEY.into(),
                    PartKind::Skills => section_key(SectionId::Skills.title()),
                    PartKind::File { path: name } => file_key(name),
                })
            });
        }
        let tail = setting.sheet(|out| {
            cost::tail(out, cost);
            for caveat in scene.inspection.caveats_for(Subject::Cost) {
                out.say(Tone::Accent, msg!("command-caveat", caveat));
            }
        });
        tree.line(None, Styled::default());
        tree.lines(None, tail);
        tree
    }
}
