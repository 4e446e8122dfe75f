//! Splitting a shell command into segments and words, noting the syntax that approvals treat specially.

use std::iter::Peekable;
use std::str::CharIndices;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Word {
    /// With quotes and escapes removed.
    pub text: String,
    /// It has an unquoted `*`, `?`, `[`, `{` or leading `~`.
    pub has_glob: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Segment {
    pub text: String,
    pub words: Vec<Word>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    /// A line feed between commands, `|&`, or a trailing `;`.
    LooseSeparator,
    Variable,
    /// No release can analyse it.
    Opaque(&'static str),
    /// The known tables do not say how it is treated.
    Unlisted(&'static str),
}

#[derive(Debug, Clone, Default)]
pub struct Script {
    pub segments: Vec<Segment>,
    pub syntax: Vec<Syntax>,
}

struct Splitter<'a> {
    command: &'a str,
    letters: Peekable<CharIndices<'a>>,
    script: Script,
    words: Vec<Word>,
    word: Option<Word>,
    start: usize,
    /// The operator that the current segment follows.
    after: &'a str,
}

pub fn split_command(command: &str) -> Script {
    let command = command.trim();
    let letters = command.char_indices().peekable();
    let mut splitter =
        Splitter { command, letters, script: Script::default(), words: Vec::new(), word: None, start: 0, after: "" };
    while let Some((at, letter)) = splitter.letters.next() {
        splitter.take(at, letter);
    }
    splitter.end_segment(command.len(), command.len());
    splitter.script
}

impl Splitter<'_> {
    fn note(&mut self, syntax: Syntax) {
        if !self.script.syntax.contains(&syntax) {
            self.script.syntax.push(syntax);
        }
    }

    fn eat(&mut self, wanted: char) -> bool {
        self.letters.next_if(|(_, letter)| *letter == wanted).is_some()
    }

    fn push(&mut self, letter: char) {
        self.word.get_or_insert_default().text.push(letter);
    }

    fn take(&mut self, at: usize, letter: char) {
        match letter {
            ' ' | '\t' | '\r' => self.words.extend(self.word.take()),
            '#' if self.word.is_none() => while self.letters.next_if(|(_, next)| *next != '\n').is_some() {},
            '\n' | ';' => self.end_segment(at, at + 1),
            '|' if self.eat('|') || self.eat('&') => self.end_segment(at, at + 2),
            '|' => self.end_segment(at, at + 1),
            '&' if self.eat('&') => self.end_segment(at, at + 2),
            '&' if self.eat('>') => self.redirect("a redirection"),
            '&' => {
                self.note(Syntax::Opaque("a background `&`"));
                self.end_segment(at, at + 1);
            }
            '<' if self.eat('<') => self.redirect("a heredoc or here-string"),
            '<' | '>' => self.redirect("a redirection"),
            '(' | ')' => self.redirect("a subshell"),
            '\'' | '"' => self.quoted(letter),
            '\\' => self.escaped(false),
            '$' | '`' => self.expansion(letter),
            _ => {
                let is_glob = "*?[{".contains(letter) || (letter == '~' && self.word.is_none());
                self.word.get_or_insert_default().has_glob |= is_glob;
                self.push(letter);
            }
        }
    }

    fn redirect(&mut self, what: &'static str) {
        self.eat('&');
        self.words.extend(self.word.take());
        self.note(Syntax::Opaque(what));
    }

    fn escaped(&mut self, is_quoted: bool) {
        match self.letters.next() {
            Some((_, '\n')) => self.note(Syntax::Opaque("a line continuation")),
            Some((_, letter)) if is_quoted && !"$`\"\\".contains(letter) => {
                ['\\', letter].into_iter().for_each(|letter| self.push(letter))
            }
            Some((_, letter)) => self.push(letter),
            None => self.note(Syntax::Unlisted("a backslash at the end")),
        }
    }

    fn expansion(&mut self, letter: char) {
        match (letter, self.letters.peek().map(|(_, next)| *next)) {
            ('`', _) | (_, Some('(')) => self.note(Syntax::Opaque("a command substitution")),
            (_, Some(next)) if next.is_ascii_alphanumeric() || "_{?@*#$!-".contains(next) => {
                self.note(Syntax::Variable)
            }
            (_, Some('\'')) => self.note(Syntax::Unlisted("a `$'…'` string")),
            _ => {}
        }
        self.push(letter);
    }

    fn quoted(&mut self, quote: char) {
        self.word.get_or_insert_default();
        while let Some((_, letter)) = self.letters.next() {
            match letter {
                _ if letter == quote => return,
                '\\' if quote == '"' => self.escaped(true),
                '$' | '`' if quote == '"' => self.expansion(letter),
                _ => self.push(letter),
            }
        }
        self.note(Syntax::Unlisted("an unclosed quote"));
    }

    /// The operator that ends it is `command[end..next]`, which is empty at the end of the command.
    fn end_segment(&mut self, end: usize, next: usize) {
        self.words.extend(self.word.take());
        let (words, operator) = (std::mem::take(&mut self.words), &self.command[end..next]);
        if ["\n", "|&"].contains(&operator) || (words.is_empty() && self.after == ";") {
            self.note(Syntax::LooseSeparator);
        }
        match words.first().map(|word| word.text.as_str()) {
            None if operator == "\n" => return self.start = next,
            None if operator.is_empty() && ["", "\n", ";", "&"].contains(&self.after) => {}
            None => self.note(Syntax::Unlisted("an operator with no command beside it")),
            Some("if" | "for") => self.note(Syntax::Opaque("an `if` or `for`")),
            Some("while" | "until" | "case" | "select" | "function" | "{" | "[[" | "!") => {
                self.note(Syntax::Unlisted("a compound command"))
            }
            Some(_) => {}
        }
        if !words.is_empty() {
            self.script.segments.push(Segment { text: self.command[self.start..end].trim().to_owned(), words });
        }
        (self.start, self.after) = (next, operator);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splits_at_operators_but_not_inside_quotes() {
        let script = split_command(r#"git commit -m 'a; b' && echo "x|\"y" | wc -l # done; rm"#);
        let words: Vec<Vec<&str>> =
            script.segments.iter().map(|one| one.words.iter().map(|word| word.text.as_str()).collect()).collect();
        assert_eq!(words, [vec!["git", "commit", "-m", "a; b"], vec!["echo", "x|\"y"], vec!["wc", "-l"]]);
        assert_eq!(script.syntax, []);
    }

    #[test]
    fn notes_the_syntax_that_matters() {
        let noted = |command| split_command(command).syntax;
        assert_eq!(noted("ls 2>&1"), [Syntax::Opaque("a redirection")]);
        assert_eq!(noted("ls;"), [Syntax::LooseSeparator]);
        assert_eq!(noted("echo \"$HOME\""), [Syntax::Variable]);
        assert_eq!(noted("echo '$(date) > x'"), []);
        assert_eq!(noted("echo 'open"), [Syntax::Unlisted("an unclosed quote")]);
    }
}
