//! The repairs that the owner asks for in a chat: what each would do, the owner's yes, the agent's one call, and the check
//! afterwards. The plugin holds a proposal and an approval in between, and nothing of them is stored.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::guard::Write;
use super::{Asked, Reply};
use crate::analysis::alerts::Baseline;
use crate::analysis::fit::{Edit, PlanOptions, lost_lines};
use crate::engine::bootstrap::memory_record;
use crate::model::{MemoryRecord, Result};
use crate::present::wording::{Message, Pages, fit_offer, keep_offer, msg, restore_offer};
use crate::rules::{MEMORY, USER};
use crate::store::{
    Cause, Copies, FileEdit, Restoration, edit_of, keep_files, prepare, recorded_text,
};
use crate::text::{is_blank, sha256};

/// How long a proposal waits for a yes, and an approval for its call.
const PROPOSAL_SECONDS: i64 = 600;
const APPROVAL_SECONDS: i64 = 180;

#[derive(
    Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::EnumString, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Repair {
    Fit,
    Restore,
    Keep,
}

/// What the owner was shown.
#[derive(Serialize, Deserialize)]
pub struct Proposal {
    repair: Repair,
    /// Of every text that it reads and writes.
    hash: String,
    page: usize,
    until: i64,
}

/// One change to one file, which the owner has said yes to.
#[derive(Serialize, Deserialize)]
pub struct Approval {
    repair: Repair,
    file: String,
    /// What the file has, and what it is to have.
    texts: [String; 2],
    /// OpenClaw forgets its distrust of a file only when the agent deletes that.
    is_deletion: bool,
    /// In seconds.
    until: i64,
}

struct Offer {
    pages: Pages,
    edits: Vec<FileEdit>,
    is_deletion: bool,
}

impl Offer {
    fn of(pages: Pages, edits: Vec<FileEdit>) -> Self {
        Self {
            pages,
            edits,
            is_deletion: false,
        }
    }

    fn none(why: Message) -> Self {
        Self::of(vec![why], Vec::new())
    }

    fn hash(&self) -> String {
        let texts = self
            .edits
            .iter()
            .map(|file| json!([file.path, file.edit.old, file.edit.new_text()]));
        sha256(&json!(Vec::from_iter(texts)).to_string())
    }
}

impl Asked {
    /// `None` if the word is no repair.
    pub(super) fn repair(&self, word: &str, proposal: Option<Proposal>) -> Option<Result<Reply>> {
        match (word.eq_ignore_ascii_case("yes"), proposal) {
            (true, Some(proposal)) => Some(self.approve(&proposal)),
            (true, None) => Some(Ok(self.saying(msg!("repair-nothing-asked")))),
            _ => word
                .parse()
                .ok()
                .map(|repair| Ok(self.propose(repair, &self.offer(repair)?, 0, None))),
        }
    }

    fn offer(&self, repair: Repair) -> Result<Offer> {
        let snapshot = &self.main.snapshot;
        let changed = [MEMORY, USER]
            .into_iter()
            .find(|name| memory_record(snapshot, name) == Some(MemoryRecord::Differs));
        match (repair, changed) {
            (Repair::Fit, Some(file)) => Ok(Offer::none(msg!("repair-keep-first", file))),
            (Repair::Fit, None) => {
                let options = PlanOptions::stored(&self.main).accepting_offers();
                let (mut plan, mut edits) = prepare(&self.main, options.clone())?;
                // One approval covers one call, so the file that loses most goes first.
                let agents = Vec::from_iter(edits.iter().filter(|file| file.is_for_agent));
                if agents.len() > 1 {
                    let lost = |name: &String| {
                        self.main
                            .injection
                            .file(name)
                            .map(|file| file.map.lost_chars)
                    };
                    let only = agents.iter().map(|file| file.path.clone()).max_by_key(lost);
                    (plan, edits) = prepare(&self.main, PlanOptions { only, ..options })?;
                }
                Ok(Offer::of(vec![fit_offer(&plan, &self.main)], edits))
            }
            (Repair::Restore, _) => {
                let all = Restoration::all_of(snapshot, None, None)?;
                let Some(one) = all.first() else {
                    return Ok(Offer::none(msg!("repair-nothing-vanished")));
                };
                Ok(Offer {
                    pages: vec![restore_offer(one, &self.main)],
                    edits: one.edits(snapshot, true)?,
                    is_deletion: one.cause == Cause::Dropped,
                })
            }
            (Repair::Keep, None) => Ok(Offer::none(msg!("repair-nothing-to-keep"))),
            (Repair::Keep, Some(file)) => {
                let trusted = recorded_text(snapshot, file)?;
                let edit = edit_of(snapshot, file, true, &Edit::unchanged)?;
                let (trusted, now) = (&*trusted, &*edit.edit.old);
                let changes = [lost_lines([now], [trusted]), lost_lines([trusted], [now])];
                Ok(Offer::of(keep_offer(file, changes), vec![edit]))
            }
        }
    }

    fn propose(
        &self,
        repair: Repair,
        offer: &Offer,
        page: usize,
        opening: Option<Message>,
    ) -> Reply {
        let is_open = !offer.edits.is_empty();
        let mut lines = Vec::from_iter(opening);
        lines.extend(offer.pages.get(page).cloned());
        lines.extend(is_open.then(|| {
            if page + 1 < offer.pages.len() {
                msg!("repair-more-to-read")
            } else {
                msg!("repair-say-yes")
            }
        }));
        let until = self.main.snapshot.now.timestamp() + PROPOSAL_SECONDS;
        Reply {
            proposal: is_open.then(|| Proposal {
                repair,
                hash: offer.hash(),
                page,
                until,
            }),
            ..self.saying(Message::joined(lines, "\n"))
        }
    }

    fn approve(&self, proposal: &Proposal) -> Result<Reply> {
        let Proposal { repair, page, .. } = *proposal;
        let (snapshot, offer) = (&self.main.snapshot, self.offer(repair)?);
        if offer.hash() != proposal.hash || snapshot.now.timestamp() > proposal.until {
            return Ok(self.propose(repair, &offer, 0, Some(msg!("repair-ask-again"))));
        }
        if page + 1 < offer.pages.len() {
            return Ok(self.propose(repair, &offer, page + 1, None));
        }
        // What gains text is written now, so the agent's call can lose nothing.
        Copies::open(snapshot, &self.target.environment)?.apply(&offer.edits)?;
        let Some(for_agent) = offer.edits.iter().find(|file| file.is_for_agent) else {
            return Ok(self.saying(self.again()?.done()?));
        };
        let (file, edit) = (&for_agent.path, &for_agent.edit);
        let request = if offer.is_deletion {
            msg!("repair-request-deletion", file)
        } else {
            msg!("repair-request-edit", file)
        };
        Ok(Reply {
            by_hand: Some(self.said(msg!("repair-by-hand", request))),
            request: Some(self.said(request)),
            refusal: Some(self.said(msg!("repair-void", file))),
            approval: Some(Approval {
                repair,
                file: file.clone(),
                texts: [edit.old.clone(), edit.new_text()],
                is_deletion: offer.is_deletion,
                until: snapshot.now.timestamp() + APPROVAL_SECONDS,
            }),
            ..self.saying(msg!("repair-started", file))
        })
    }

    /// `None` where the approval is not for this turn, or the file is no longer the one that the owner saw.
    pub(super) fn fill_in(&self, approval: &Approval, write: &Write) -> Option<Result<Reply>> {
        let (snapshot, file, [old, new]) = (&self.main.snapshot, &approval.file, &approval.texts);
        let is_owners_own = write.is_owner == Some(true) && write.tainted_by().is_none();
        if !is_owners_own
            || snapshot.now.timestamp() > approval.until
            || self.text_of(file).ok()? != *old
        {
            return None;
        }
        let fill = || {
            // OpenClaw takes the call as the agent's own only if the file is as its record has it. The journal has both texts.
            let recorded = match snapshot.state.recorded_hashes.get(file) {
                Some(hash) if *hash != sha256(old) => recorded_text(snapshot, file)?,
                _ => old.clone(),
            };
            // The edit tool sets a byte order mark aside, and puts it back.
            let [was, is] = [&recorded, new].map(|text| text.trim_start_matches('\u{FEFF}'));
            let params = match (approval.is_deletion, &*write.tool) {
                (true, "apply_patch") => {
                    json!({"input": format!("*** Begin Patch\n*** Delete File: {file}\n*** End Patch")})
                }
                (false, "edit") if !is_blank(was) => {
                    json!({"path": file, "edits": [{"oldText": was, "newText": is}]})
                }
                (false, "write") => json!({"path": file, "content": new}),
                (true, _) => {
                    return Ok(self.saying(msg!("repair-other-tool", tool = "apply_patch", file)));
                }
                (false, _) => {
                    return Ok(self.saying(msg!("repair-other-tool", tool = "write", file)));
                }
            };
            if recorded != *old {
                self.swap(file, &recorded)?;
            }
            Ok(Reply {
                params: Some(params),
                ..Reply::default()
            })
        };
        Some(fill())
    }

    pub(super) fn finish(&self, approval: &Approval, was_called: bool) -> Result<Reply> {
        let (snapshot, file, [old, new]) = (&self.main.snapshot, &approval.file, &approval.texts);
        let (now, record) = (self.text_of(file)?, memory_record(snapshot, file));
        let is_swapped =
            now != *old && snapshot.state.recorded_hashes.get(file) == Some(&sha256(&now));
        let is_deleted = approval.is_deletion && record.is_none() && now.is_empty();
        if is_deleted {
            self.swap(file, new)?;
        } else if is_swapped && !now.lines().eq(new.lines()) {
            self.swap(file, old)?;
        }
        let after = self.again()?;
        keep_files(&after.main.snapshot, &self.target.environment).ok();
        let is_trusted = matches!(
            memory_record(&after.main.snapshot, file),
            None | Some(MemoryRecord::Matches)
        );
        let (agent, repair) = (&snapshot.setup.agent.id, <&str>::from(approval.repair));
        let result = after.text_of(file)?;
        // The edit tool gives every line the same line end.
        let is_as_approved = result.lines().eq(new.lines());
        let message = if is_as_approved && is_trusted {
            after.done()?
        } else if !was_called
            || (result == *old && (approval.is_deletion || record != Some(MemoryRecord::Untrusted)))
        {
            msg!("repair-not-made", agent, file, repair)
        } else {
            msg!("repair-went-wrong", agent, file)
        };
        Ok(Reply {
            call: Some(after.to_owner(message)),
            ..Reply::default()
        })
    }

    /// The owner hears in this one line that a loss has ended, and not again.
    fn done(&self) -> Result<Message> {
        let (told, baseline) = (self.told()?, Baseline::of(&self.main));
        told.write(baseline.as_told(&told.read(), &[], self.main.snapshot.now))?;
        let agent = &self.main.setup().agent.id;
        Ok(if baseline.has_losses() {
            msg!("repair-done-in-part", agent)
        } else {
            msg!("repair-done", agent)
        })
    }

    fn text_of(&self, file: &str) -> Result<String> {
        Ok(edit_of(&self.main.snapshot, file, true, &Edit::unchanged)?
            .edit
            .old)
    }

    fn swap(&self, file: &str, text: &str) -> Result<()> {
        let edit = edit_of(&self.main.snapshot, file, false, &|old| {
            Edit::replacing(old, text)
        })?;
        Copies::open(&self.main.snapshot, &self.target.environment)?.apply(&[edit])
    }
}
