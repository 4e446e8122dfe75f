//! The rules for exec approvals.

use serde::Deserialize;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExecRules {
    /// With no setting, security is `full` and ask is `off`, rather than `allowlist` and
    /// `on-miss`.
    pub runs_by_default: bool,
    /// The store's `ask: off` silences the config, where otherwise the stricter wins.
    pub stored_off_wins: bool,
    /// The store's `defaults` stand in for an unset config, so an agent's block cannot loosen
    /// them.
    pub stored_defaults_bind: bool,
    /// A malformed store denies every command, rather than counting as empty.
    pub strict_store: bool,
    /// Plain string entries survive when the store's `default` block is folded into `main`.
    pub keeps_folded_strings: bool,
    /// The config's `security: deny` holds inside the sandbox too.
    pub denies_in_sandbox: bool,
    /// A command that looks obfuscated always asks.
    pub sees_obfuscation: bool,
    /// `openclaw channels login` is refused.
    pub forbids_login: bool,
    /// `sqlite3` on a file in the state folder is refused.
    pub guards_state: bool,
    /// A pattern with no `/` matches a program's name.
    pub bare_names: bool,
    /// An entry's `argPattern` is read.
    pub argument_patterns: bool,
    /// A lone `*` with an `argPattern` does not admit everything.
    pub star_heeds_arguments: bool,
    /// Programs are compared by their real paths.
    pub resolves_symlinks: bool,
    /// Listing a shell admits neither its inline command nor a script.
    pub shell_by_script: bool,
    /// The command is read as a shell would: line breaks and built-ins pass, while variables,
    /// wildcards and programs that run others do not.
    pub parses_shell: bool,
    /// `cd`, `pwd`, `true` and the like need no entry.
    pub harmless_built_ins: bool,
    /// Safe bins may be given switches, and no unknown letters.
    pub safe_switches: bool,
    /// Inline code is found behind `sudo` and the like.
    pub inline_code_behind_wrappers: bool,
    /// Inline code is found in `-c1` and `-pe` too.
    pub joined_inline_code: bool,
    /// An allow-always entry for a whole command lets it run, rather than only stopping the
    /// question.
    pub command_grants_admit: bool,
    /// An allow-always entry for a program holds only for one folder and its arguments.
    pub grants_need_folder: bool,
    /// An approval is refused when it cannot be tied to fixed files.
    pub binds_approvals: bool,
    /// Which misses a model reviews under `mode: "auto"` is modelled.
    pub review_is_known: bool,
}
