//! Keeping the reader and the list in step, and the actions that the reader takes for itself.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::action::Action;
use super::page::Page;
use super::pane::Pane;
use super::reader::{Landing, Reader};
use super::scene::Scene;
use super::tracked::Tracked;
use super::tree::Content;

impl Reader {
    pub fn is_in_use(&self, pane: &Pane) -> bool {
        pane.has_reader() && self.has_keys
    }

    /// Takes the text of the selection, and moves there if the selection is new.
    pub fn follow_list(&mut self, pane: &mut Pane, scene: &Tracked<Scene>) {
        let sought = pane.sought.take();
        let Some((row, node)) = pane.selected().filter(|_| pane.tree.hides_text) else {
            return;
        };
        let Some(text) = pane.tree.text_of(sought.map_or(row.node, |(node, _)| node)) else {
            self.has_keys = false;
            return self.set_page(None);
        };
        let written = &text.page;
        let is_new = self.opened_for.replace(node.key.clone()).as_ref() != Some(&node.key);
        let is_on_whole_file = !matches!(node.content, Content::Heading(_));
        let place = match (sought, written.file()) {
            (Some((_, byte)), _) => Some((byte, Landing::InContext)),
            _ if !is_new => None,
            (None, Some(file)) if is_on_whole_file => {
                let line = scene.loss_of(file).map_or(1, |loss| loss.first_line);
                Some((written.entry_to_file_line(line), Landing::InContext))
            }
            _ => Some((text.bytes.start, Landing::Top)),
        };
        let page = self.in_chosen_form(written.clone(), scene);
        self.set_page(Some(page.clone()));
        if let Some((byte, landing)) = place {
            self.go_to(page.byte_for(byte), landing);
        }
    }

    fn in_chosen_form(&mut self, written: Arc<Page>, scene: &Tracked<Scene>) -> Arc<Page> {
        let Some(file) = written.file().filter(|_| scene.is_as_sent) else {
            return written;
        };
        let is_current = |(revision, page): &(u64, Arc<Page>)| {
            *revision == scene.revision() && page.file() == Some(file)
        };
        if !self.sent_page.as_ref().is_some_and(is_current) {
            let page = Page::sent(file, scene.file(file), scene.secrets);
            self.sent_page = page.map(|page| (scene.revision(), Arc::new(page)));
        }
        self.sent_page.clone().map_or(written, |(_, page)| page)
    }

    /// The page and the byte under whichever cursor is on text.
    pub fn place_in_text<'a>(&'a self, pane: &'a Pane) -> Option<(&'a Page, usize)> {
        if pane.has_reader() {
            return Some((self.page.as_ref()?, self.cursor_byte()));
        }
        let (row, node) = pane.selected()?;
        match &node.content {
            Content::Text(text) => Some((&text.page, row.bytes.start)),
            Content::Heading(heading) => Some((&heading.text.page, heading.text.bytes.start)),
            _ => None,
        }
    }

    /// The file and the byte of it that are being read. A marker counts as where the file is cut.
    pub fn place_in_file(&self, pane: &Pane, scene: &Scene) -> Option<(usize, usize)> {
        let (page, byte) = self.place_in_text(pane)?;
        let file = page.file()?;
        let cut = || Some(scene.file(file).map.first_cut()?.bytes.start);
        Some((file, page.file_byte(byte).or_else(cut).unwrap_or(0)))
    }

    /// Goes to a byte of a file, in whichever form the list now shows it.
    pub fn return_to(pane: &mut Pane, file: usize, byte: usize) {
        let Some(node) = pane.tree.text_at(file, byte) else {
            return;
        };
        let byte = pane.tree.nodes[node]
            .text()
            .map_or(byte, |text| text.page.byte_for(byte));
        if pane.has_reader() {
            pane.sought = Some((node, byte));
        } else {
            pane.reveal(node, byte);
        }
    }

    /// Returns whether the reader took the action. `area` is where it was last drawn.
    pub fn update(&mut self, action: &Action, pane: &mut Pane, scene: &Scene, area: Rect) -> bool {
        if !pane.has_reader() {
            return false;
        }
        let is_on_end = pane
            .selected()
            .is_some_and(|(row, _)| !pane.tree.can_fold(row.node));
        let is_on_heading = pane
            .selected_node()
            .is_some_and(|node| matches!(node.content, Content::Heading(_)));
        let has_keys = self.has_keys;
        match *action {
            Action::Wheel { at, rows } if area.contains(at) => self.scroll(rows),
            Action::Click(at) if area.contains(at) => {
                self.has_keys = self.page.is_some();
                self.click(usize::from(at.y - area.y));
            }
            Action::Click(_) | Action::Toggle | Action::FoldAll | Action::UnfoldAll => {
                self.has_keys = false;
                return false;
            }
            Action::Move(motion) if has_keys => self.go(motion),
            Action::NextHeading(step) if has_keys => self.go_by_headings(step),
            Action::Left | Action::Choose | Action::Back if has_keys => self.has_keys = false,
            Action::Right | Action::Choose
                if has_keys || is_on_end || (is_on_heading && *action == Action::Choose) =>
            {
                self.has_keys = self.page.is_some();
                return true;
            }
            _ => return false,
        }
        self.lead_list(pane, scene);
        true
    }

    /// Selects the heading that is being read, without moving the reader.
    fn lead_list(&mut self, pane: &mut Pane, scene: &Scene) {
        if self.has_keys
            && let Some((file, byte)) = self.place_in_file(pane, scene)
            && let Some(node) = pane.tree.text_at(file, byte)
        {
            pane.select_nearest(node);
            self.opened_for = pane.selected_node().map(|node| node.key.clone());
        }
    }
}
