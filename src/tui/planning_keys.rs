//! Opening a plan, and the actions that mean something else while it is open.

use std::ops::Range;

use super::action::{Action, Effect};
use super::app::App;
use super::planning::Planning;
use super::tree::{Content, Node};
use super::views::PROMPT_VIEW;
use crate::analysis::fit::{entry_at, section_of};
use crate::present::Tone;
use crate::present::wording::{News, PlanText};
use crate::text::Chars;

impl App {
    pub fn is_planning(&self) -> bool {
        self.scene.planning.is_some() && self.tabs.current() == PROMPT_VIEW
    }

    pub fn open_plan(&mut self) {
        let planning = Planning::start(&self.scene.inspection);
        let files = &self.scene.inspection.injection.files;
        let firsts: Vec<(usize, usize)> = planning
            .plan
            .moves
            .chunk_by(|a, b| a.file == b.file)
            .filter_map(|moves| {
                Some((
                    files
                        .iter()
                        .position(|file| file.relative == moves[0].file)?,
                    moves[0].bytes.start,
                ))
            })
            .collect();
        self.scene.planning = Some(planning);
        self.scene.is_as_sent = false;
        self.invalidate();
        self.set_tab(PROMPT_VIEW);
        self.reader.has_keys = false;
        // Each file unfolds down to its first move, and the first file's is selected.
        for (file, byte) in firsts.into_iter().rev() {
            let pane = self.pane_mut();
            if let Some(head) = pane
                .tree
                .text_at(file, byte)
                .and_then(|text| pane.tree.nodes[text].parent)
            {
                pane.reveal(head, 0);
            }
        }
        self.say(Tone::Plain, &PlanText::Opened);
    }

    /// Hands back an action that the plan does not take.
    pub fn update_plan(&mut self, action: Action) -> Result<Option<Effect>, Action> {
        let Some(planning) = self.scene.planning.as_ref().filter(|_| self.is_planning()) else {
            return Err(action);
        };
        match (&action, &planning.saved) {
            (Action::Toggle, _) => match self.part_under_cursor() {
                Some((file, bytes)) => self.mark(file, bytes),
                None => return Err(action),
            },
            (Action::Report, _) if self.scene.is_past() => {
                self.say(Tone::Plain, &News::NotInThePast)
            }
            (Action::Report, _) if planning.plan.moves.is_empty() => {
                self.say(Tone::Plain, &PlanText::NothingMarked)
            }
            (Action::Report, _) => return Ok(Some(Effect::WritePatch)),
            (Action::Copy, Some(saved)) => {
                let command = saved.command.clone();
                self.say(Tone::Plain, &News::Copied(Chars::of(&command)));
                return Ok(Some(Effect::Copy(command)));
            }
            (Action::Back, _) if self.is_reading() || !self.search.query.is_empty() => {
                return Err(action);
            }
            (Action::Back | Action::Fit, _) => {
                self.scene.planning = None;
                self.invalidate();
            }
            _ => return Err(action),
        }
        Ok(None)
    }

    /// A heading's section, or a line's entry, with the file's index.
    fn part_under_cursor(&self) -> Option<(usize, Range<usize>)> {
        let (_, node) = self.pane().selected()?;
        let file = node.subject.file?;
        let document = self.scene.inspection.injection.files[file]
            .document
            .as_ref()?;
        let bytes = match node {
            Node {
                content: Content::Heading(row),
                ..
            } if !self.is_reading() => section_of(document, row.index),
            _ if self.is_reading() || node.text().is_some() => {
                let (page, byte) = self.place_in_text()?;
                entry_at(document, page.file_byte(byte)?)?
            }
            _ => return None,
        };
        Some((file, bytes))
    }

    fn mark(&mut self, file: usize, bytes: Range<usize>) {
        let inspection = self.scene.inspection.clone();
        let file = &inspection.injection.files[file];
        let Some(planning) = self
            .scene
            .planning
            .as_ref()
            .filter(|_| file.reaches_model() || file.is_over())
        else {
            return self.say(Tone::Plain, &PlanText::NotMarkable);
        };
        match planning.toggled(&inspection, file, bytes.clone()) {
            Ok(toggled) => {
                if let Some(moved) = toggled.plan.moves_in(&file.relative, &bytes).next() {
                    self.say(Tone::Plain, &PlanText::Marked(moved));
                }
                self.scene.planning = Some(toggled);
                self.invalidate();
            }
            Err(error) => self.say(Tone::Bad, &error),
        }
    }
}
