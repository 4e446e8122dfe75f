//! What an archive still lacks of the text that it is to gain. It has some already where an earlier
//! plan was left half done.

use std::collections::HashSet;
use std::ops::Range;

use super::edit::{Edit, ends_in_blank_line};
use super::sections::{Section, Sections, entries};
use crate::text::{Document, trim};

/// A heading or an entry.
struct Piece {
    bytes: Range<usize>,
    /// The headings above it, as places in the list of pieces.
    above: Vec<usize>,
}

impl Edit {
    /// Appends the entries of `text` that `old` does not have under the same headings.
    pub fn archiving(old: String, text: &str) -> Self {
        let (old_pieces, pieces) = (pieces_of(&old), pieces_of(text));
        let held: HashSet<_> = (0..old_pieces.len())
            .map(|at| key(&old, &old_pieces, at))
            .collect();
        let mut is_needed = vec![false; pieces.len()];
        for at in (0..pieces.len()).filter(|at| !held.contains(&key(text, &pieces, *at))) {
            for needed in pieces[at].above.iter().chain([&at]) {
                is_needed[*needed] = true;
            }
        }
        let mut gained = String::new();
        for (at, piece) in pieces.iter().enumerate().filter(|(at, _)| is_needed[*at]) {
            if at > 0 && !is_needed[at - 1] && !gained.is_empty() && !ends_in_blank_line(&gained) {
                gained += if text.ends_with("\r\n") { "\r\n" } else { "\n" };
            }
            gained += &text[piece.bytes.clone()];
        }
        if gained.is_empty() {
            Self::unchanged(old)
        } else {
            Self::appending(old, &gained)
        }
    }
}

fn key<'a>(text: &'a str, pieces: &[Piece], at: usize) -> Vec<&'a str> {
    let path = pieces[at].above.iter().chain([&at]);
    path.map(|at| trim(&text[pieces[*at].bytes.clone()]))
        .collect()
}

/// Together they are the whole text.
fn pieces_of(text: &str) -> Vec<Piece> {
    let document = Document::of(text);
    let sections = Sections::of(&document);
    let mut pieces = Vec::new();
    let mut above = Vec::new();
    if sections.opening > 0 {
        above.extend(sections.title.map(|_| 0));
        pieces.push(Piece {
            bytes: 0..0,
            above: Vec::new(),
        });
    }
    add_pieces(
        &mut pieces,
        document.text(),
        sections.own_text(&document),
        &sections.top,
        &above,
    );
    let mut end = text.len();
    for (at, piece) in pieces.iter_mut().enumerate().rev() {
        piece.bytes = if at == 0 { 0 } else { piece.bytes.start }..end;
        end = piece.bytes.start;
    }
    pieces
}

fn add_pieces(
    pieces: &mut Vec<Piece>,
    text: &str,
    own_text: Range<usize>,
    sections: &[Section],
    above: &[usize],
) {
    let piece = |bytes| Piece {
        bytes,
        above: above.to_vec(),
    };
    pieces.extend(
        entries(text, own_text)
            .into_iter()
            .map(|entry| piece(entry.bytes)),
    );
    for section in sections {
        let above = [above, &[pieces.len()]].concat();
        pieces.push(piece(section.bytes.clone()));
        add_pieces(pieces, text, section.own_text(), &section.children, &above);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_the_archive_lacks_is_added_and_under_its_headings() {
        let old = "Older notes.\n\n# Memory\n\n## 03-01\n\n- Rain.\n- Tea.\n\n## 03-02\n\n- Sun.\n";
        let added = |text| {
            Edit::archiving(old.into(), text)
                .new_text()
                .split_off(old.len())
        };
        assert_eq!(added("# Memory\n\n## 03-02\n\n- Sun.\n"), "");
        assert_eq!(
            added(
                "# Memory\n\n## 03-01\n\n- Rain.\n- Tea with Ann.\n\n## 03-02\n\n- Sun.\n\n## 03-03\n\n- Sun.\n"
            ),
            "\n# Memory\n\n## 03-01\n\n- Tea with Ann.\n\n## 03-03\n\n- Sun.\n"
        );
    }
}
