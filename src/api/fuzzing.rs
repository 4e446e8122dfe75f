//! Entry points for the fuzzer in `.ci/fuzz`. The inputs that it has found faults with are
//! replayed as tests.

use std::sync::{Arc, LazyLock};

use crate::analysis::assess;
use crate::analysis::real_prompt::split::{Expectations, split};
use crate::engine::access::judge;
use crate::engine::bootstrap::SpanKind;
use crate::engine::prompt::Secrets;
use crate::engine::skills::read_front_matter;
use crate::host::{Disk, Item, ScratchFolder, create};
use crate::load::{load, read_requirements};
use crate::model::{Environment, Session, Snapshot, Target, View};
use crate::present::WordedFinding;
use crate::present::wording::Language;

use crate::rules::Rules;
use crate::text::Document;

const RELEASES: [&str; 4] = ["standalone", "2026.4.1", "2026.5.28", "2026.9.6"];

#[expect(
    clippy::unwrap_used,
    reason = "the fuzzer cannot run without a scratch folder"
)]
fn load_with(files: &[(&str, &[u8])], release: &str) -> Option<Arc<Snapshot>> {
    let home = ScratchFolder::new().unwrap();
    let state = home.path().join(".openclaw");
    create(&state.join("workspace"), Item::Folder).unwrap();
    for (name, bytes) in files.iter() {
        create(&state.join(name), Item::File(bytes)).unwrap();
    }
    load(&Target {
        release: Some(release.into()),
        ..Target::new(Environment::bare(home.path()))
    })
    .ok()
}

/// Panics if the named parser does, or if what it gives is unsound.
pub fn feed(parser: &str, bytes: &[u8]) {
    static SNAPSHOTS: LazyLock<Vec<Arc<Snapshot>>> = LazyLock::new(|| {
        let config: &[u8] =
            b"{tools: {exec: {security: 'allowlist', ask: 'on-miss', strictInlineEval: true}}}";
        RELEASES
            .iter()
            .filter_map(|release| load_with(&[("openclaw.json", config)], release))
            .collect()
    });
    let choice = bytes.len();
    let text = String::from_utf8_lossy(bytes);
    let snapshot = &SNAPSHOTS[choice % RELEASES.len()];
    match parser {
        "front-matter" => {
            let rules = Rules::of(&snapshot.setup).skills;
            let front = read_front_matter(bytes, rules);
            front.map(|front| read_requirements(&front, rules)).ok();
        }
        "shell" => {
            judge(snapshot, Session::Main.into(), &text, &Disk);
        }
        "includes" => {
            let files: Vec<_> = ["openclaw.json", "other.json5", ".env"]
                .into_iter()
                .zip(bytes.split(|byte| *byte == 0))
                .collect();
            load_with(&files, RELEASES[choice % RELEASES.len()]).map(|snapshot| {
                WordedFinding::all_of(&assess(&snapshot, &View::default()), Language::English)
            });
        }
        "split" => {
            let ending = (choice & 8 > 0).then(|| "AGENTS.md".to_owned());
            let is_fresh = choice & 1 > 0;
            let silent_replies_follow = choice & 2 > 0;
            let has_cache_boundary = choice & 4 > 0;
            split(
                &text,
                &Expectations {
                    endings: [ending.clone(), ending],
                    is_fresh,
                    silent_replies_follow,
                    has_cache_boundary,
                },
            )
            .ok();
        }
        _ => source_map(snapshot, bytes),
    }
}

/// A file's spans cover it exactly once, and what they call kept is in the prompt.
fn source_map(snapshot: &Snapshot, bytes: &[u8]) {
    let mut snapshot = snapshot.clone();
    let document = Arc::new(Document::decode(bytes));
    for file in &mut snapshot.files.root {
        file.content = Ok(document.clone());
        file.listed = true;
    }
    let limit =
        1 + bytes.iter().map(|byte| usize::from(*byte)).sum::<usize>() % (bytes.len() * 3 / 2 + 1);
    let view = View {
        max_file_chars: Some(limit),
        max_total_chars: Some(limit * 4),
        ..View::default()
    };
    let inspection = assess(&Arc::new(snapshot), &view);
    for file in inspection.injection.printed() {
        let (Some(body), Some(masked)) = (&file.body, Secrets::Masked.as_sent(file)) else {
            continue;
        };
        let end = file.map.spans.iter().try_fold(0, |at, span| {
            (span.bytes.start == at && span.bytes.end > at).then_some(span.bytes.end)
        });
        assert_eq!(
            (end, masked.len()),
            (Some(document.text().len()), body.text().len()),
            "{:?}",
            file.map.spans
        );
        let mut kept = file
            .map
            .spans
            .iter()
            .filter(|span| span.kind == SpanKind::Kept);
        assert!(kept.all(|span| body.text().contains(&document.text()[span.bytes.clone()])));
    }
    WordedFinding::all_of(&inspection, Language::English);
}

#[cfg(test)]
mod tests {
    use super::feed;

    proptest::proptest! {
        #![proptest_config(crate::text::seeded())]

        #[test]
        fn spans_cover_a_file_exactly_once(
            text in "(\n|\r\n|- |# |never |😀|한|[a-z ]{0,9}|<!-- project: x -->|\n<!-- OPENCLAW_CACHE_BOUNDARY -->\n|\nCurrent model identity: x){0,90}"
        ) {
            feed("source-map", text.as_bytes());
        }
    }
}
