//! The Prompt view: a pane for each section, and beside them the selected file explained.

use super::{Panel, PanelPlace, TabView};
use crate::analysis::explanation::Summary;
use crate::engine::Inspection;
use crate::engine::bootstrap::Fill;
use crate::model::{Mode, SectionId};
use crate::present::text::{Typesetting, explain};
use crate::present::wording::{KeyHint, PaneText, TabName};
use crate::present::{Styled, Tone};
use crate::text::width;
use crate::tui::pane::Pane;
use crate::tui::rows::{add_basis, add_occasional, add_schemas, add_section, section_key};
use crate::tui::scene::Scene;
use crate::tui::tree::Tree;

pub struct PromptView;

impl TabView for PromptView {
    fn name(&self) -> TabName {
        TabName::Prompt
    }

    fn hints(&self) -> &'static [KeyHint] {
        &[
            KeyHint::Fold,
            KeyHint::NextCut,
            KeyHint::Edit,
            KeyHint::Explain,
            KeyHint::WhatIf,
            KeyHint::Tokens,
        ]
    }

    fn tree(&self, scene: &Scene, columns: usize) -> Tree {
        let inspection = &scene.inspection;
        let prompt = inspection.prompt();
        let name_width = name_width(inspection, columns);
        let mut tree = Tree::default();
        for index in 0..prompt.sections.len() {
            if prompt.cache_boundary == Some(index) {
                let rule = "╌".repeat(columns.saturating_sub(44));
                let label = format!("╌╌ {} {rule}", scene.say(PaneText::CacheBoundary));
                tree.label(None, "boundary", Styled::new(Tone::Dim, label));
            }
            add_section(&mut tree, scene, index, name_width);
        }
        if inspection.mode == Mode::None {
            tree.line(None, scene.styled(Tone::Dim, PaneText::ModeNoneIsAll));
        }
        add_schemas(&mut tree, scene, name_width);
        add_occasional(&mut tree, scene);
        add_basis(&mut tree, scene, name_width, columns);
        tree
    }

    fn panel_place(&self) -> Option<PanelPlace> {
        Some(PanelPlace::Beside)
    }

    fn panel(&self, scene: &Scene, pane: &Pane, columns: usize) -> Panel {
        let setting = scene.typesetting(columns);
        match pane.selected_file() {
            Some(index) => Panel {
                title: scene.say(PaneText::ThisFile),
                lines: about_file(scene, index, setting),
            },
            None => Panel {
                title: scene.say(PaneText::Budget),
                lines: about_budget(&scene.inspection, setting),
            },
        }
    }

    fn shows_clock(&self, pane: &Pane) -> bool {
        let key = section_key(SectionId::DateTime.title());
        let section = pane.tree.nodes.iter().position(|node| node.key == key);
        section.is_some_and(|node| pane.is_open(node))
    }
}

/// As wide as the longest name, but for the room that a gauge and its figures need.
fn name_width(inspection: &Inspection, columns: usize) -> usize {
    let files = inspection
        .injection
        .files
        .iter()
        .map(|file| width(&file.relative) + 2);
    let sections = inspection
        .prompt()
        .sections
        .iter()
        .map(|section| width(&section.title));
    let longest = files.chain(sections).max().unwrap_or(0);
    (longest.max(15) + 2).min(columns.saturating_sub(47).max(12))
}

fn about_file(scene: &Scene, index: usize, setting: Typesetting) -> Vec<Styled> {
    let inspection = &scene.inspection;
    let file = &inspection.injection.files[index];
    let mut blocks = vec![explain::file_story(inspection, file, setting)];
    if let Some(tokens) = scene
        .tokens
        .as_ref()
        .and_then(|tokens| tokens.files.get(index))
    {
        blocks.push(setting.paragraph(Tone::Dim, &PaneText::FileTokens(*tokens)));
    }
    blocks.push(explain::outline(file, setting));
    blocks.push(explain::waterfall(inspection, setting));
    Styled::spaced(blocks)
}

fn about_budget(inspection: &Inspection, setting: Typesetting) -> Vec<Styled> {
    let first_that_is = |fill| {
        inspection
            .injection
            .files
            .iter()
            .find(|file| file.fill() == fill)
    };
    let story = match first_that_is(Fill::Over).or(first_that_is(Fill::Near)) {
        Some(worst) => explain::file_story(inspection, worst, setting),
        None => setting.paragraph(Tone::Plain, &Summary::of(inspection)),
    };
    let mut blocks = vec![explain::waterfall(inspection, setting), story];
    blocks.extend(
        inspection
            .doubts()
            .iter()
            .map(|doubt| setting.paragraph(Tone::Dim, doubt)),
    );
    Styled::spaced(blocks)
}
