//! The Window view: what a request takes of the model's window, and what that costs.

use super::{Slow, TabView};
use crate::analysis::Subject;
use crate::analysis::cost::PartKind;
use crate::model::SectionId;
use crate::present::Tone;
use crate::present::text::cost;
use crate::present::wording::{Label, TabName, label, msg};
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
        let mut tree = Tree::default();
        let Some(cost) = &scene.cost else {
            tree.prose(None, Tone::Dim, &scene.say(msg!("cost-counting")));
            return tree;
        };
        let setting = scene.typesetting(columns.saturating_sub(ROW_MARGIN));
        for line in cost::head(cost, setting) {
            tree.line(None, line);
        }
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
        let caveats = scene.inspection.caveats_for(Subject::Cost);
        let caveats = caveats
            .iter()
            .flat_map(|caveat| setting.paragraph(Tone::Accent, &msg!("command-caveat", caveat)));
        for line in cost::tail(cost, setting).into_iter().chain(caveats) {
            tree.line(None, line);
        }
        tree
    }
}
