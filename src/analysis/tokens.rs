//! Token estimates from a real vocabulary, which is loaded only when they are asked for.

use tiktoken_rs::o200k_base_singleton;

use crate::engine::Inspection;
use crate::engine::prompt::Secrets;
use crate::rules::token_factor;
use crate::text::Chars;

const VOCABULARY: &str = "o200k_base";
/// The tokenizer's time grows faster than the length of an unbroken run, so it is fed pieces.
const PIECE_BYTES: usize = 512;

/// Estimates, since a model's own vocabulary may differ.
#[derive(Debug, Clone)]
pub struct Tokens {
    pub vocabulary: &'static str,
    /// What the vocabulary's counts were multiplied by, for the model's family.
    pub factor: f64,
    /// The prompt and the tool schemas.
    pub total: usize,
    pub context_window: usize,
    pub sections: Vec<usize>,
    pub files: Vec<usize>,
    pub other_sections: usize,
    pub unseen_skills: usize,
    pub tool_schemas: usize,
}

impl Tokens {
    pub fn of(inspection: &Inspection) -> Self {
        Self::by(inspection, count)
    }

    /// More than any text that people write takes. It needs no vocabulary, so it is quick.
    pub fn at_most(inspection: &Inspection) -> usize {
        Self::by(inspection, |text| text.len() / 2).total
    }

    fn by(inspection: &Inspection, count: fn(&str) -> usize) -> Self {
        let weight = inspection.weight();
        let factor = token_factor(&inspection.model().id);
        let count = |text: &str| (count(text) as f64 * factor).round() as usize;
        let at_density = |chars: Chars, chars_a_token: f64| {
            (chars.0 as f64 / chars_a_token * factor).round() as usize
        };
        let in_prose = |chars| {
            weight
                .measured
                .map_or(0, |sizes| at_density(chars, sizes.prose_density))
        };
        let mut sections = Vec::new();
        for (index, size) in weight.sections.iter().enumerate() {
            sections.push(if size.is_estimate {
                in_prose(size.chars)
            } else {
                count(&inspection.known_text(Secrets::Shown, index))
            });
        }
        let tool_schemas = match weight.measured {
            Some(sizes) => at_density(weight.all_schemas().chars, sizes.schema_density),
            None => inspection.schemas().map(|schema| count(&schema.json)).sum(),
        };
        let other_sections = in_prose(weight.other_sections);
        let unseen_skills = in_prose(weight.unseen_skills);
        Self {
            vocabulary: VOCABULARY,
            factor,
            total: sections.iter().sum::<usize>() + other_sections + unseen_skills + tool_schemas,
            context_window: inspection.model().context_window.value,
            files: inspection
                .injection
                .files
                .iter()
                .map(|file| file.body.as_ref().map_or(0, |body| count(body.text())))
                .collect(),
            sections,
            other_sections,
            unseen_skills,
            tool_schemas,
        }
    }

    pub fn percent_of_window(&self) -> f64 {
        self.total as f64 * 100.0 / self.context_window.max(1) as f64
    }
}

pub fn count(mut text: &str) -> usize {
    let mut tokens = 0;
    while !text.is_empty() {
        let most = text.floor_char_boundary(PIECE_BYTES);
        // A word's token takes the space before it, so that is the place to break.
        let end = match text[..most].rfind(' ') {
            Some(space) if space > 0 && most < text.len() => space,
            _ => most,
        };
        let (piece, rest) = text.split_at(end);
        tokens += o200k_base_singleton().encode_ordinary(piece).len();
        text = rest;
    }
    tokens
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_count_as_the_whole_does() {
        let text =
            "The invoice is due on Friday. 일정을 확인하고 보고서를 보내 주세요.\n".repeat(100);
        assert_eq!(
            count(&text),
            tiktoken_rs::o200k_base()
                .unwrap()
                .encode_ordinary(&text)
                .len()
        );
    }

    #[test]
    fn a_million_spaces_are_counted() {
        assert!((1..20_000).contains(&count(&format!("{}x", " ".repeat(1_000_000)))));
    }
}
