//! A move from one file to another, failed or stopped at every step.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use super::*;

struct Move {
    folder: tempfile::TempDir,
    replacements: [Replacement; 2],
}

impl Move {
    fn new(archive: Option<&str>, is_linked: bool) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let source = folder.path().join("MEMORY.md");
        let destination = folder.path().join("memory/archive.md");
        fs::write(&source, "old\nnew\n").unwrap();
        if let Some(text) = archive {
            fs::create_dir(folder.path().join("memory")).unwrap();
            fs::write(&destination, text).unwrap();
        }
        if is_linked {
            fs::hard_link(&source, folder.path().join("twin")).unwrap();
        }
        let replacement = |path: &Path, before: Option<&str>, after: &str| Replacement {
            path: path.into(),
            before: before.map(Into::into),
            after: Some(after.into()),
            like: source.clone(),
        };
        let replacements = [
            replacement(
                &destination,
                archive,
                &format!("{}old\n", archive.unwrap_or_default()),
            ),
            replacement(&source, Some("old\nnew\n"), "pointer\nnew\n"),
        ];
        Self {
            folder,
            replacements,
        }
    }

    fn texts(&self) -> [String; 2] {
        ["MEMORY.md", "memory/archive.md"]
            .map(|name| fs::read_to_string(self.folder.path().join(name)).unwrap_or_default())
    }

    fn append(&self) {
        let mut file = OpenOptions::new()
            .append(true)
            .open(&self.replacements[1].path)
            .unwrap();
        file.write_all(b"late\n").unwrap();
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum End {
    Finishes,
    Fails,
    /// Nothing is taken back, as when the process is killed.
    Stops,
}

#[test]
fn no_line_is_ever_in_neither_file() {
    const MOST_STEPS: usize = 8;
    let mut faults = 0;
    for (archive, is_linked) in [(None, false), (Some("earlier\n"), false), (None, true)] {
        for (end, end_at) in [End::Fails, End::Stops]
            .into_iter()
            .flat_map(|end| (0..MOST_STEPS).map(move |step| (end, step)))
            .chain([(End::Finishes, 0)])
        {
            for append_at in 0..=MOST_STEPS {
                let moved = Move::new(archive, is_linked);
                let (mut step, mut has_appended) = (0, false);
                let mut pause = || {
                    assert!(moved.texts().concat().contains("old\n"));
                    if step == append_at {
                        moved.append();
                        has_appended = true;
                    }
                    step += 1;
                    match end {
                        End::Fails if step > end_at => Err(io::Error::other("on purpose")),
                        End::Stops if step > end_at => resume_unwind(Box::new(end)),
                        _ => Ok(()),
                    }
                };
                let result = catch_unwind(AssertUnwindSafe(|| {
                    replace_pausing(&moved.replacements, &mut pause).is_ok()
                }));
                let case =
                    format!("{archive:?} {is_linked} {end:?} at {end_at}, appended at {append_at}");
                let late = if has_appended { "late\n" } else { "" };
                let untouched = [
                    format!("old\nnew\n{late}"),
                    archive.unwrap_or_default().into(),
                ];
                match result {
                    Ok(true) => assert_eq!(
                        moved.texts(),
                        [
                            format!("pointer\nnew\n{late}"),
                            format!("{}old\n", untouched[1])
                        ],
                        "{case}"
                    ),
                    Ok(false) => {
                        faults += 1;
                        assert_eq!(moved.texts(), untouched, "{case}");
                    }
                    Err(stop) => assert!(stop.is::<End>(), "{case}"),
                }
                take_back(&moved.replacements).unwrap();
                assert_eq!(moved.texts(), untouched, "{case}");
                if is_linked {
                    assert_eq!(
                        fs::read_to_string(moved.folder.path().join("twin")).unwrap(),
                        untouched[0]
                    );
                }
            }
        }
    }
    assert!(faults > 100);
}

#[test]
fn an_archive_stays_when_another_hand_has_shortened_the_source() {
    let moved = Move::new(None, false);
    let mut shorten = || {
        if moved.texts()[1] == "old\n" {
            fs::write(&moved.replacements[1].path, "new\n")?;
        }
        Ok(())
    };
    let stopped = replace_pausing(&moved.replacements, &mut shorten).unwrap_err();
    assert!(!stopped.is_taken_back);
    assert_eq!(moved.texts(), ["new\n", "old\n"]);
}

#[test]
fn the_source_keeps_its_text_when_the_archive_has_lost_it() {
    let moved = Move::new(None, false);
    let mut empty = || {
        if moved.texts()[1] == "old\n" {
            fs::write(&moved.replacements[0].path, "other\n")?;
        }
        Ok(())
    };
    replace_pausing(&moved.replacements, &mut empty).unwrap_err();
    assert_eq!(moved.texts(), ["old\nnew\n", "other\n"]);
}
