//! The Prompt view: each section, file and heading, and beside them the text that is selected.

use super::{PanelPlace, TabView};
use crate::model::SectionId;
use crate::present::wording::{Label, TabName, label, msg};
use crate::present::{Styled, Tone};
use crate::tui::pane::Pane;
use crate::tui::rows::{
    add_basis, add_occasional, add_schemas, add_section, add_unseen, section_key,
};
use crate::tui::scene::Scene;
use crate::tui::tree::Tree;

pub struct PromptView;

impl TabView for PromptView {
    fn name(&self) -> TabName {
        TabName::Prompt
    }

    fn hints(&self) -> &'static [Label] {
        &[
            label!("hint-fold"),
            label!("hint-next-cut"),
            label!("hint-fit"),
            label!("hint-edit"),
            label!("hint-explain"),
            label!("hint-sort"),
            label!("hint-as-sent"),
            label!("hint-what-if"),
            label!("hint-tokens"),
        ]
    }

    fn tree(&self, scene: &Scene, columns: usize) -> Tree {
        let inspection = &scene.inspection;
        let prompt = inspection.prompt();
        let mut tree = Tree::new(scene.language);
        tree.hides_text = scene.has_room_for_reader;
        for index in 0..prompt.sections.len() {
            if prompt.cache_boundary == Some(index) && !scene.is_sorted {
                let label = format!("╌╌ {} ╌╌", scene.say(msg!("pane-cache-boundary")));
                tree.label(None, "boundary", Styled::new(Tone::Dim, label));
            }
            add_section(&mut tree, scene, index, columns);
        }
        add_unseen(&mut tree, scene, columns);
        add_schemas(&mut tree, scene, columns);
        add_occasional(&mut tree, scene, columns);
        add_basis(&mut tree, scene, columns);
        if scene.is_sorted {
            tree.sort_by_size();
        }
        tree
    }

    fn panel_place(&self) -> Option<PanelPlace> {
        Some(PanelPlace::Reader)
    }

    fn shows_clock(&self, pane: &Pane) -> bool {
        let key = section_key(SectionId::DateTime.title());
        if pane.tree.hides_text {
            pane.selected_node().is_some_and(|node| *node.key == key)
        } else {
            pane.tree
                .find(&key)
                .is_some_and(|section| pane.is_open(section))
        }
    }
}
