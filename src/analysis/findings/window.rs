//! Findings about the model's context window.

use super::{Finding, Problem};
use crate::analysis::{Assessment, Tokens};
use crate::model::Source;

pub fn too_small(assessment: &Assessment) -> Vec<Finding> {
    let window = assessment.model().context_window.clone();
    // A window that nothing states is only a guess, and another runtime has its own.
    if window.source == Source::Default || !assessment.runtime.is_built_in {
        return Vec::new();
    }
    let source = window.source.clone();
    let least = assessment.rules.window.least_tokens;
    let problem = if window.value < least {
        let release = assessment.snapshot.release().name.clone();
        Problem::WindowRefused {
            window,
            least,
            release,
        }
    } else if Tokens::at_most(assessment) <= window.value {
        return Vec::new();
    } else {
        let tokens = Tokens::of(assessment).total;
        if tokens <= window.value {
            return Vec::new();
        }
        Problem::WindowOverflows { window, tokens }
    };
    vec![problem.at_source(&source, assessment.snapshot.workspace())]
}
