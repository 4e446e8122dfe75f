//! Finding text shaped like a credential.
//!
//! Keys are known by a prefix and a least length, since exact lengths change. This is a scan rather
//! than a set of regular expressions because compiling those would take longer than all the rest of
//! `check`.

use std::borrow::Cow;
use std::ops::Range;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Secret {
    pub kind: SecretKind,
    /// The part to hide: all but a well-known prefix.
    pub bytes: Range<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum SecretKind {
    AnthropicKey,
    OpenAiKey,
    OpenRouterKey,
    GitHubToken,
    GitLabToken,
    GoogleKey,
    GoogleClientSecret,
    SlackToken,
    StripeKey,
    HuggingFaceToken,
    NpmToken,
    GroqKey,
    AwsKey,
    OtherApiKey,
    JsonWebToken,
    TelegramToken,
    Webhook,
    UrlPassword,
    Labelled,
    PrivateKey,
}

impl SecretKind {
    fn at(self, bytes: Range<usize>) -> Secret {
        Secret { kind: self, bytes }
    }
}

/// The kind, its prefixes, and the least length of what follows.
const KEYS: &[(SecretKind, &[&str], usize)] = &[
    (SecretKind::AnthropicKey, &["sk-ant-"], 20),
    (
        SecretKind::OpenAiKey,
        &["sk-proj-", "sk-svcacct-", "sk-admin-"],
        20,
    ),
    (SecretKind::OpenRouterKey, &["sk-or-"], 24),
    (
        SecretKind::GitHubToken,
        &["ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_"],
        20,
    ),
    (SecretKind::GitLabToken, &["glpat-"], 20),
    (SecretKind::GoogleKey, &["AIza"], 30),
    (SecretKind::GoogleClientSecret, &["GOCSPX-"], 20),
    (
        SecretKind::SlackToken,
        &["xoxb-", "xoxp-", "xoxa-", "xoxr-", "xoxs-", "xapp-"],
        15,
    ),
    (
        SecretKind::StripeKey,
        &["sk_live_", "sk_test_", "rk_live_", "whsec_"],
        16,
    ),
    (SecretKind::HuggingFaceToken, &["hf_"], 34),
    (SecretKind::NpmToken, &["npm_"], 36),
    (SecretKind::GroqKey, &["gsk_"], 40),
];
const LABELS: &[&str] = &["key", "token", "secret", "password", "passwd", "bearer"];
const SHORTEST: usize = 20;

const fn is_key_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'-'
}

const fn is_value_byte(byte: u8) -> bool {
    is_key_byte(byte) || byte == b'/' || byte == b'+'
}

fn run_end(text: &str, from: usize, belongs: impl Fn(u8) -> bool) -> usize {
    from + text.as_bytes()[from..]
        .iter()
        .take_while(|byte| belongs(**byte))
        .count()
}

/// Whoever has the rest of such an address can post to the channel.
const WEBHOOKS: [&str; 5] = [
    "hooks.slack.com/services/",
    "hooks.slack.com/workflows/",
    "hooks.slack.com/triggers/",
    "discord.com/api/webhooks/",
    "discordapp.com/api/webhooks/",
];

pub fn secrets_in(text: &str) -> Vec<Secret> {
    // Markdown editors put a backslash before `_` and `-`, in a key too.
    let is_escape = |at: &usize| matches!(text.as_bytes().get(at + 1), Some(b'_' | b'-'));
    let escapes: Vec<usize> = memchr::memchr_iter(b'\\', text.as_bytes())
        .filter(is_escape)
        .collect();
    if escapes.is_empty() {
        return secrets_in_plain(text);
    }
    let plain = text.replace("\\_", "_").replace("\\-", "-");
    let in_plain: Vec<usize> = escapes
        .iter()
        .enumerate()
        .map(|(earlier, at)| at - earlier)
        .collect();
    let in_text = |at: usize| at + in_plain.partition_point(|escape| *escape < at);
    let mut found = secrets_in_plain(&plain);
    for secret in &mut found {
        secret.bytes = in_text(secret.bytes.start)..in_text(secret.bytes.end);
    }
    found
}

fn secrets_in_plain(text: &str) -> Vec<Secret> {
    let mut found = private_keys(text);
    for at in memchr::memmem::find_iter(text.as_bytes(), "://") {
        let address = at + "://".len();
        found.extend(url_password(text, address).or_else(|| webhook(text, address)));
    }
    for run in long_runs(text) {
        found.extend(in_run(text, run));
    }
    found.sort_by_key(|secret| secret.bytes.start);
    found.dedup_by(|inner, outer| inner.bytes.end <= outer.bytes.end);
    found
}

/// Each run of value bytes that is long enough to be a key.
fn long_runs(text: &str) -> Vec<Range<usize>> {
    // Every such run covers a whole block, which ordinary words seldom do.
    const BLOCK: usize = SHORTEST / 2;
    const IS_VALUE: [bool; 256] = {
        let mut table = [false; 256];
        let mut byte = 0;
        while byte < table.len() {
            table[byte] = is_value_byte(byte as u8);
            byte += 1;
        }
        table
    };
    let bytes = text.as_bytes();
    let mut runs = Vec::new();
    let mut done = 0;
    for (index, block) in bytes.as_chunks::<BLOCK>().0.iter().enumerate() {
        let at = index * BLOCK;
        let is_covered = block
            .iter()
            .fold(true, |all, byte| all & IS_VALUE[usize::from(*byte)]);
        if is_covered && at >= done {
            let before = bytes[done..at]
                .iter()
                .rev()
                .take_while(|byte| is_value_byte(**byte));
            let start = at - before.count();
            done = run_end(text, at, is_value_byte);
            if done - start >= SHORTEST {
                runs.push(start..done);
            }
        }
    }
    runs
}

/// A run may be one Base64 value, or a path with keys among its parts.
fn in_run(text: &str, run: Range<usize>) -> Vec<Secret> {
    let parts = text[run.clone()]
        .split(['/', '+'])
        .scan(run.start, |at, part| {
            Some(std::mem::replace(at, *at + part.len() + 1)..*at - 1)
        });
    let known: Vec<Secret> = parts
        .filter(|part| part.len() >= SHORTEST)
        .filter_map(|part| classify(text, part))
        .collect();
    if known.is_empty() {
        labelled(text, run).into_iter().collect()
    } else {
        known
    }
}

/// `user:password@host`, from the start of an address.
fn url_password(text: &str, address: usize) -> Option<Secret> {
    let end = run_end(text, address, |byte| {
        byte.is_ascii_graphic() && !b"/@".contains(&byte)
    });
    let (_, password) = text[address..end].split_once(':')?;
    let is_real = text[end..].starts_with('@')
        && password.len() >= 8
        && !password.contains(['$', '<', '{', '*'])
        && !password.eq_ignore_ascii_case("password");
    is_real.then(|| SecretKind::UrlPassword.at(end - password.len()..end))
}

fn webhook(text: &str, address: usize) -> Option<Secret> {
    let known = WEBHOOKS
        .iter()
        .find(|start| text[address..].starts_with(*start))?;
    let start = address + known.len();
    let end = run_end(text, start, |byte| is_key_byte(byte) || byte == b'/');
    let (_, token) = text[start..end].trim_end_matches('/').rsplit_once('/')?;
    let is_real = token.len() >= SHORTEST && !is_placeholder(token);
    is_real.then_some(SecretKind::Webhook.at(start..end))
}

fn is_placeholder(value: &str) -> bool {
    value.bytes().all(|byte| b"xX_-".contains(&byte)) || value.contains("your")
}

fn classify(text: &str, run: Range<usize>) -> Option<Secret> {
    let word = &text[run.clone()];
    // A key may follow a label without a break, as in `KEY_ghp_…`, or Markdown's `_`.
    let after_break = word.match_indices(['_', '-']).map(|(at, _)| at + 1).take(7);
    // Or an escape, as in `\nsk-ant-…`. Only a random word tells that from `task-ant-…`.
    let is_random =
        |part: &str| part.len() >= 16 && part.contains(|letter: char| letter.is_ascii_digit());
    let in_word =
        (1..word.len().min(32)).filter(|at| word[*at..].split(['-', '_']).take(4).any(is_random));
    let mut starts = std::iter::once(0).chain(after_break).chain(in_word);
    if let Some((kind, hidden)) =
        starts.find_map(|at| prefixed(&word[at..]).map(|(kind, shown)| (kind, at + shown)))
    {
        return Some(kind.at(run.start + hidden..run.end));
    }
    let before = &text[..run.start];
    if word.starts_with("eyJ") && text[run.end..].starts_with(".eyJ") {
        let end = run_end(text, run.end, |byte| is_key_byte(byte) || byte == b'.');
        return Some(SecretKind::JsonWebToken.at(run.start + 3..end));
    }
    let bot_id = before.strip_suffix(':').map_or(0, |id| {
        id.bytes().rev().take_while(u8::is_ascii_digit).count()
    });
    (bot_id >= 8 && word.len() >= 34).then_some(SecretKind::TelegramToken.at(run))
}

/// The kind of key that `word` starts as, and the length of its prefix.
fn prefixed(word: &str) -> Option<(SecretKind, usize)> {
    let rest_of = |prefix: &str| {
        word.strip_prefix(prefix)
            .filter(|rest| !is_placeholder(rest))
    };
    for (kind, prefixes, least) in KEYS {
        for prefix in *prefixes {
            if rest_of(prefix).is_some_and(|rest| rest.len() >= *least) {
                return Some((*kind, prefix.len()));
            }
        }
    }
    let is_aws =
        |rest: &str| rest.len() == 16 && !rest.bytes().any(|byte| byte.is_ascii_lowercase());
    let is_unbroken = |rest: &str| rest.split(['-', '_']).any(|part| part.len() >= SHORTEST);
    if rest_of("AKIA").or(rest_of("ASIA")).is_some_and(is_aws) {
        Some((SecretKind::AwsKey, 4))
    } else if rest_of("sk-").is_some_and(is_unbroken) {
        Some((SecretKind::OtherApiKey, 3))
    } else {
        None
    }
}

/// A random-looking value straight after a word such as `token:`.
fn labelled(text: &str, run: Range<usize>) -> Option<Secret> {
    let before = text[..run.start].trim_end_matches([' ', '"', '\'', '`', '*']);
    let label = before.trim_end_matches([':', '=', '|', '\t', ' ', '"', '\'', '`', '*']);
    let ends_with = |word: &str| {
        label.len() >= word.len()
            && label.as_bytes()[label.len() - word.len()..].eq_ignore_ascii_case(word.as_bytes())
    };
    let is_assigned = label.len() < before.len() || ends_with("bearer");
    if !is_assigned || !LABELS.iter().any(|word| ends_with(word)) {
        return None;
    }
    let is_random = |part: &str| {
        let has = |class: fn(&u8) -> bool| part.as_bytes().iter().any(class);
        let is_path = part.starts_with('/') || (part.contains('/') && !has(u8::is_ascii_uppercase));
        part.len() >= 16 && has(u8::is_ascii_digit) && has(u8::is_ascii_alphabetic) && !is_path
    };
    let looks_random = text[run.clone()].split(['-', '_']).any(is_random);
    looks_random.then_some(SecretKind::Labelled.at(run))
}

fn private_keys(text: &str) -> Vec<Secret> {
    let mut found = Vec::new();
    let mut done = 0;
    for at in memchr::memmem::find_iter(text.as_bytes(), "-----BEGIN ") {
        let label = at + "-----BEGIN ".len();
        let label_end = run_end(text, label, |byte| {
            byte.is_ascii_uppercase() || byte == b' '
        });
        if at < done || !text[label..label_end].contains("PRIVATE KEY") {
            continue;
        }
        let start = run_end(text, label_end, |byte| byte == b'-');
        let block = &text[start..text.ceil_char_boundary(start + 16 * 1024)];
        let end = start
            + block
                .find("-----END")
                .or_else(|| block.find("\n\n"))
                .unwrap_or(block.len());
        done = end;
        if text[start..end]
            .split(|letter: char| !letter.is_ascii_alphanumeric())
            .any(|part| part.len() >= 12)
        {
            found.push(SecretKind::PrivateKey.at(start..end));
        }
    }
    found
}

/// Replaces ASCII with ASCII, so that lengths, offsets and lines stay as they are.
pub fn star_out(text: &str, secrets: &[Secret]) -> String {
    let mut masked = text.to_owned();
    for secret in secrets {
        let stars =
            text[secret.bytes.clone()].replace(|letter: char| letter.is_ascii_graphic(), "*");
        masked.replace_range(secret.bytes.clone(), &stars);
    }
    masked
}

/// `text` with every secret in it starred out.
pub fn mask(text: &str) -> Cow<'_, str> {
    match secrets_in(text).as_slice() {
        [] => text.into(),
        secrets => star_out(text, secrets).into(),
    }
}

/// The same for a value from a config, where a long random word is more likely a key than an id, even with no label.
pub fn mask_setting(text: &str) -> String {
    let is_random = |word: &str| {
        let has = |class: fn(&u8) -> bool| word.as_bytes().iter().any(class);
        word.len() >= 32
            && has(u8::is_ascii_digit)
            && has(u8::is_ascii_lowercase)
            && has(u8::is_ascii_uppercase)
    };
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
    words
        .filter(|word| is_random(word))
        .fold(mask(text).into(), |text: String, word| {
            text.replace(word, &"*".repeat(word.len()))
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn noise(length: usize) -> String {
        "Q7mZ2kV9xT4bN8cR1dL6"
            .chars()
            .cycle()
            .take(length)
            .collect()
    }

    #[test]
    fn finds_each_kind_wherever_it_starts() {
        use SecretKind::*;
        let keys = [
            (format!("sk-ant-api03-{}", noise(90)), AnthropicKey),
            (format!("a\\nsk-ant-api03-{}", noise(90)), AnthropicKey),
            (format!("k%3Dghp_{}", noise(36)), GitHubToken),
            (format!("sk-{}", noise(48)), OtherApiKey),
            (format!("ghp_{}", noise(36)), GitHubToken),
            (format!("a\\_b ghp\\_{}", noise(36)), GitHubToken),
            (format!("sk\\-ant\\-{0}\\_{0}", noise(30)), AnthropicKey),
            (format!("| API key | {} |", noise(32)), Labelled),
            (format!("token:\t{}", noise(32)), Labelled),
            (
                format!("https://{}T01/B02/{}", WEBHOOKS[0], noise(24)),
                Webhook,
            ),
            (
                format!("https://{}1234/{}", WEBHOOKS[3], noise(68)),
                Webhook,
            ),
            (format!("AKIA{}", noise(16).to_uppercase()), AwsKey),
            (format!("AIza{}", noise(35)), GoogleKey),
            (format!("xoxb-1234567-{}", noise(24)), SlackToken),
            (format!("123456789:AA{}", noise(33)), TelegramToken),
            (format!("eyJ{0}.eyJ{0}.{0}", noise(30)), JsonWebToken),
            (
                format!("aws_secret_access_key = {0}/{0}/{0}", noise(13)),
                Labelled,
            ),
            (
                format!("postgres://app:{}@db.example/x", noise(12)),
                UrlPassword,
            ),
            (
                format!("https://example.org/hook/ghp_{}/x", noise(36)),
                GitHubToken,
            ),
            (format!("**Token:** `ab/{}`", noise(32)), Labelled),
            (
                format!(
                    "-----BEGIN RSA {0}-----\n{1}\n-----END RSA {0}-----",
                    "PRIVATE KEY",
                    noise(64)
                ),
                PrivateKey,
            ),
        ];
        for ((key, kind), indent) in keys
            .iter()
            .flat_map(|key| (0..45).map(move |indent| (key, indent)))
        {
            let text = format!("{}한 {key} after", "a ".repeat(indent).split_off(indent));
            let kinds = Vec::from_iter(secrets_in(&text).iter().map(|secret| secret.kind));
            assert_eq!(kinds, [*kind], "{text}");
            let masked = mask(&text);
            assert!(masked.len() == text.len() && masked.ends_with(" after"));
            assert!(
                !masked.to_uppercase().contains(&noise(8).to_uppercase()),
                "{masked}"
            );
        }
    }

    #[test]
    fn leaves_ordinary_text_alone() {
        for text in [
            "task-list-for-the-coming-week-and-after",
            "task-admin-dashboard-redesign-plan-2026",
            "sk-learn-pipeline-for-text-classification",
            "sk-xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx",
            "commit 3fce3b5b0a1c4d2e9f8a7b6c5d4e3f2a1b0c9d8e",
            "key: /home/me/keys/2024/deploy and https://user:password@example.org:8080/a@b",
            "token: see-the-password-manager-entry",
            "Never paste a -----BEGIN PRIVATE KEY----- block in chat.",
        ] {
            assert_eq!(secrets_in(text), [], "{text}");
        }
    }

    proptest::proptest! {
        #![proptest_config(crate::text::seeded())]

            #[test]
    fn  masking_keeps_every_length(
                text in "(sk-ant-|\\\\|_|-----BEGIN PRIVATE KEY-----|token: |[a-zA-Z0-9]{1,30}|한|😀|\n| ){0,30}"
            ) {
                let masked = mask(&text);
                assert_eq!((masked.len(), masked.chars().count()), (text.len(), text.chars().count()));
            }
        }
}
