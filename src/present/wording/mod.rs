//! From facts to messages, with a file for each subject. The words are in the catalogs of
//! `assets/messages/`, which has a folder for each language.
//!
//! Text that goes into the prompt is the engine's, and is not here.

mod applying;
mod audit;
mod budget;
mod catalog;
mod caveats;
mod chat;
mod chats;
mod commands;
mod config_change;
mod cost;
mod errors;
mod exec;
mod files;
mod findings;
mod fit;
mod forbid;
mod help;
mod history;
mod inspector;
mod journal;
mod language;
mod last_turn;
mod lookup;
mod message;
mod occasional;
mod panes;
mod planning;
mod record;
mod remedies;
mod repair;
mod report;
mod routes;
mod sessions;
mod setup;
mod skills;
mod tools;
mod verdict;

pub use crate::text::Count;
pub use applying::Request;
pub use audit::{cell_label, same_for_all, short_cell_label};
pub use budget::{background, room_left, sentences_of, workspace_outcome};
pub use chat::{agent_note, owner_notice, phrase_reply, status_reply};
pub use chats::{about_chats, agent_names, standing_changes};
pub use commands::{at_revision, check_tally};
pub use config_change::{change_to_copy, comments_warning};
pub use cost::{cost_caveats, request_price, window_share, window_source};
pub use files::section_title;
pub use findings::{advice_on, cut_rows, gist_of};
pub use fit::{fit_command, limit_changes, move_reason, move_title, plan_verdict, undone};
pub use help::{mode_help, section_help, session_help, spawn_help};
pub use history::{changes_since, day_of, file_history, grew_most, total_history};
pub use inspector::{TabName, save_notice};
pub use journal::{entry_words, gone_verdict, restoration_words, restore_command};
pub use language::{Language, Say};
pub use last_turn::last_turn_note;
pub use lookup::{
    line_verdict, other_causes, phrase_fixes, phrase_reason, phrase_verdict, row_answer,
    where_else_to_look,
};
pub use message::{Label, Message, line_ranges, list, list_if_any, quoted};
pub(crate) use message::{by_variant, label, msg};
pub use panes::MarkText;
pub use planning::{plan_countdown, plan_question};
pub use record::changed_settings;
pub use repair::{Pages, fit_offer, keep_offer, restore_offer};
pub use report::{report_reason, report_title, size_and_room};
pub use routes::{after_hardening, command_warning, how_to_close};
pub use sessions::{session_verdict, sessions_found, tools_called};
pub use setup::{release_and_runtime, release_in_short};
pub use verdict::{Length, passage_verdict, verdict_line};
