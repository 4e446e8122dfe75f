//! Keeping the reader and the list in step, and the actions that the reader takes for itself.

use std::sync::Arc;

use super::action::Action;
use super::app::App;
use super::page::Page;
use super::reader::Landing;
use super::tree::Content;

impl App {
    pub fn has_reader(&self) -> bool {
        self.pane().tree.hides_text
    }

    pub fn is_reading(&self) -> bool {
        self.has_reader() && self.reader.has_keys
    }

    /// Gives the reader the text of the selection, and moves it there if the selection is new.
    pub fn open_reader(&mut self) {
        let sought = self.pane_mut().sought.take();
        let pane = self.tabs.pane();
        let Some((row, node)) = pane.selected().filter(|_| pane.tree.hides_text) else {
            return;
        };
        let Some(text) = pane.tree.text_of(sought.map_or(row.node, |(node, _)| node)) else {
            self.reader.has_keys = false;
            return self.reader.set_page(None);
        };
        let written = &text.page;
        let is_new = self.reader.opened_for.replace(node.key.clone()).as_ref() != Some(&node.key);
        let is_on_whole_file = !matches!(node.content, Content::Heading(_));
        let place = match (sought, written.file()) {
            (Some((_, byte)), _) => Some((byte, Landing::InContext)),
            _ if !is_new => None,
            (None, Some(file)) if is_on_whole_file => {
                let line = self
                    .scene
                    .shortfall_of(file)
                    .map_or(1, |shortfall| shortfall.first_line);
                Some((written.entry_to_file_line(line), Landing::InContext))
            }
            _ => Some((text.bytes.start, Landing::Top)),
        };
        let page = self.in_chosen_form(written.clone());
        self.reader.set_page(Some(page.clone()));
        if let Some((byte, landing)) = place {
            self.reader.go_to(page.byte_for(byte), landing);
        }
    }

    fn in_chosen_form(&mut self, written: Arc<Page>) -> Arc<Page> {
        let Some(file) = written.file().filter(|_| self.scene.is_as_sent) else {
            return written;
        };
        if self
            .sent_page
            .as_ref()
            .is_none_or(|page| page.file() != Some(file))
        {
            self.sent_page = Page::sent(
                file,
                &self.scene.inspection.injection.files[file],
                self.scene.secrets,
            )
            .map(Arc::new);
        }
        self.sent_page.clone().unwrap_or(written)
    }

    /// The page and the byte under whichever cursor is on text.
    pub fn place_in_text(&self) -> Option<(&Page, usize)> {
        if self.has_reader() {
            return Some((self.reader.page.as_ref()?, self.reader.cursor_byte()));
        }
        let (row, node) = self.pane().selected()?;
        match &node.content {
            Content::Text(text) => Some((&text.page, row.bytes.start)),
            Content::Heading(heading) => Some((&heading.text.page, heading.text.bytes.start)),
            _ => None,
        }
    }

    /// The file and the byte of it that are being read. A marker counts as where the file is cut.
    fn place_in_file(&self) -> Option<(usize, usize)> {
        let (page, byte) = self.place_in_text()?;
        let file = page.file()?;
        let cut = || {
            Some(
                self.scene.inspection.injection.files[file]
                    .map
                    .first_cut()?
                    .bytes
                    .start,
            )
        };
        Some((file, page.file_byte(byte).or_else(cut).unwrap_or(0)))
    }

    /// Switches between the files as written and as sent, and stays at the same place in the file.
    pub fn switch_form(&mut self) {
        let place = self.place_in_file();
        self.scene.is_as_sent = !self.scene.is_as_sent;
        self.invalidate();
        let tree = &self.pane_mut().tree;
        if let Some((file, byte)) = place
            && let Some(node) = tree.text_at(file, byte)
        {
            let byte = tree.nodes[node]
                .text()
                .map_or(byte, |text| text.page.byte_for(byte));
            if self.has_reader() {
                self.pane_mut().sought = Some((node, byte));
            } else {
                self.pane_mut().reveal(node, byte);
            }
        }
    }

    /// Returns whether the reader took the action.
    pub fn update_reader(&mut self, action: &Action) -> bool {
        if !self.has_reader() {
            return false;
        }
        let is_on_end = self
            .pane()
            .selected()
            .is_some_and(|(row, _)| !self.pane().tree.can_fold(row.node));
        let is_on_heading = self
            .pane()
            .selected()
            .is_some_and(|(_, node)| matches!(node.content, Content::Heading(_)));
        let has_keys = self.reader.has_keys;
        match *action {
            Action::Wheel(at, rows) if self.layout.reader.contains(at) => self.reader.scroll(rows),
            Action::Click(at) if self.layout.reader.contains(at) => {
                self.reader.has_keys = self.reader.page.is_some();
                self.reader.click(usize::from(at.y - self.layout.reader.y));
            }
            Action::Click(_) | Action::Toggle | Action::FoldAll | Action::UnfoldAll => {
                self.reader.has_keys = false;
                return false;
            }
            Action::Move(motion) if has_keys => self.reader.go(motion),
            Action::NextHeading(step) if has_keys => self.reader.go_by_headings(step),
            Action::Left | Action::Choose if has_keys => self.reader.has_keys = false,
            Action::Back if has_keys && self.search.query.is_empty() => {
                self.reader.has_keys = false
            }
            Action::Right | Action::Choose
                if has_keys || is_on_end || (is_on_heading && *action == Action::Choose) =>
            {
                self.reader.has_keys = self.reader.page.is_some();
                return true;
            }
            _ => return false,
        }
        self.follow_reader();
        true
    }

    /// Selects the heading that is being read, without moving the reader.
    fn follow_reader(&mut self) {
        if !self.reader.has_keys {
            return;
        }
        let Some(node) = self
            .place_in_file()
            .and_then(|(file, byte)| self.pane().tree.text_at(file, byte))
        else {
            return;
        };
        self.pane_mut().select_nearest(node);
        self.reader.opened_for = self.pane().selected().map(|(_, node)| node.key.clone());
    }
}
