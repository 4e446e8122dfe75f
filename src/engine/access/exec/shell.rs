//! Splitting a shell command into segments and words, noting the syntax that approvals treat
//! specially.

use std::iter::Peekable;
use std::str::CharIndices;

use super::rule::Construct;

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
    /// It reads the output of the segment before it.
    pub is_piped: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    /// A line feed between commands or in double quotes, `|&`, or a trailing `;`.
    LooseSeparator,
    Variable,
    Heredoc,
    /// An `if`, a loop or a `{ }` group.
    Compound,
    /// `unset`, which the releases that parse the shell take for syntax.
    Unset,
    /// No release can analyse it.
    Opaque(Construct),
    /// The known tables do not say how it is treated.
    Unlisted(Construct),
}

#[derive(Debug, Clone, Default)]
pub struct Script {
    pub segments: Vec<Segment>,
    pub syntax: Vec<Syntax>,
    /// Where the first comment starts, in the trimmed command.
    pub first_comment: Option<usize>,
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
    /// The heredocs whose text starts on the next line: each one's end mark, and whether its text
    /// is expanded.
    heredocs: Vec<(String, bool)>,
}

pub fn split_command(command: &str) -> Script {
    let ends_in_line_break = command[command.trim_end().len()..].contains('\n');
    let command = command.trim();
    let mut splitter = Splitter {
        command,
        letters: command.char_indices().peekable(),
        script: Script::default(),
        words: Vec::new(),
        word: None,
        start: 0,
        after: "",
        heredocs: Vec::new(),
    };
    while let Some((at, letter)) = splitter.letters.next() {
        splitter.take(at, letter);
    }
    splitter.end_segment(command.len(), command.len());
    if ends_in_line_break && !splitter.script.syntax.contains(&Syntax::Heredoc) {
        splitter.note(Syntax::LooseSeparator);
    }
    splitter.script
}

impl Splitter<'_> {
    fn note(&mut self, syntax: Syntax) {
        if !self.script.syntax.contains(&syntax) {
            self.script.syntax.push(syntax);
        }
    }

    fn eat(&mut self, wanted: char) -> bool {
        self.letters
            .next_if(|(_, letter)| *letter == wanted)
            .is_some()
    }

    fn push(&mut self, letter: char) {
        self.word.get_or_insert_default().text.push(letter);
    }

    fn take(&mut self, at: usize, letter: char) {
        match letter {
            ' ' | '\t' | '\r' => self.words.extend(self.word.take()),
            '#' if self.word.is_none() => {
                self.script.first_comment.get_or_insert(at);
                self.read_while(|next| next != '\n');
            }
            '\n' if !self.heredocs.is_empty() => self.skip_heredocs(),
            '\n' | ';' => self.end_segment(at, at + 1),
            '|' if self.eat('|') || self.eat('&') => self.end_segment(at, at + 2),
            '|' => self.end_segment(at, at + 1),
            '&' if self.eat('&') => self.end_segment(at, at + 2),
            '&' if self.eat('>') => self.redirect(Construct::Redirection),
            '&' => {
                self.note(Syntax::Opaque(Construct::Background));
                self.end_segment(at, at + 1);
            }
            '<' if self.eat('<') => self.heredoc(),
            '<' | '>' => self.redirect(Construct::Redirection),
            '(' | ')' => self.redirect(Construct::Subshell),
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

    fn redirect(&mut self, what: Construct) {
        self.eat('&');
        self.words.extend(self.word.take());
        self.note(Syntax::Opaque(what));
    }

    fn read_while(&mut self, is_wanted: impl Fn(char) -> bool) -> String {
        std::iter::from_fn(|| Some(self.letters.next_if(|(_, next)| is_wanted(*next))?.1)).collect()
    }

    fn heredoc(&mut self) {
        if self.eat('<') {
            return self.redirect(Construct::HereString);
        }
        self.words.extend(self.word.take());
        self.eat('-');
        self.read_while(|next| next == ' ');
        let mark = self.read_while(|next| !" \t\n;|&<>()".contains(next));
        let bare = mark.replace(['\'', '"', '\\'], "");
        self.heredocs.push((bare.clone(), bare == mark));
        self.note(Syntax::Heredoc);
    }

    fn skip_heredocs(&mut self) {
        for (mark, is_expanded) in std::mem::take(&mut self.heredocs) {
            self.eat('\n');
            loop {
                let line = self.read_while(|next| next != '\n');
                if is_expanded && (line.contains("$(") || line.contains("${") || line.contains('`'))
                {
                    self.note(Syntax::Opaque(Construct::HeredocSubstitution));
                }
                if line.trim_start_matches('\t') == mark {
                    break;
                } else if !self.eat('\n') {
                    return self.note(Syntax::Opaque(Construct::UnclosedHeredoc));
                }
            }
        }
    }

    fn escaped(&mut self, is_quoted: bool) {
        match self.letters.next() {
            Some((_, '\n')) => self.note(Syntax::Opaque(Construct::LineContinuation)),
            Some((_, letter)) if is_quoted && !"$`\"\\".contains(letter) => {
                self.push('\\');
                self.push(letter);
            }
            Some((_, letter)) => self.push(letter),
            None => self.note(Syntax::Unlisted(Construct::TrailingBackslash)),
        }
    }

    fn expansion(&mut self, letter: char) {
        match (letter, self.letters.peek().map(|(_, next)| *next)) {
            ('`', _) | (_, Some('(')) => self.note(Syntax::Opaque(Construct::Substitution)),
            (_, Some(next)) if next.is_ascii_alphanumeric() || "_{?@*#$!-".contains(next) => {
                self.note(Syntax::Variable)
            }
            (_, Some('\'')) => self.note(Syntax::Unlisted(Construct::DollarString)),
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
                '\n' if quote == '"' => {
                    self.note(Syntax::LooseSeparator);
                    self.push(letter);
                }
                _ => self.push(letter),
            }
        }
        self.note(Syntax::Opaque(Construct::UnclosedQuote));
    }

    /// The operator that ends it is `command[end..next]`, which is empty at the end of the command.
    fn end_segment(&mut self, end: usize, next: usize) {
        self.words.extend(self.word.take());
        let words = std::mem::take(&mut self.words);
        let operator = &self.command[end..next];
        let continues_chain = words.is_empty() && ["&&", "||", ";"].contains(&self.after);
        let is_loose = match operator {
            "\n" => !continues_chain,
            "" => continues_chain,
            _ => operator == "|&",
        };
        if is_loose {
            self.note(Syntax::LooseSeparator);
        }
        match words.first().map(|word| word.text.as_str()) {
            None if operator == "\n" => {
                self.start = next;
                return;
            }
            None if operator.is_empty() && ["", "\n", ";", "&"].contains(&self.after) => {}
            None if operator.is_empty() || self.after.is_empty() => {
                self.note(Syntax::Opaque(Construct::DanglingOperator))
            }
            None => self.note(Syntax::Unlisted(Construct::DoubleOperator)),
            Some("if" | "for" | "while" | "until" | "{") => self.note(Syntax::Compound),
            Some("unset") => self.note(Syntax::Unset),
            Some("case" | "select" | "function" | "[[" | "!") => {
                self.note(Syntax::Unlisted(Construct::Keyword))
            }
            Some(name) if name.contains(['*', '?']) => {
                self.note(Syntax::Unlisted(Construct::WildcardProgram))
            }
            Some(_) => {}
        }
        if !words.is_empty() {
            let text = self.command[self.start..end].trim().to_owned();
            self.script.segments.push(Segment {
                text,
                words,
                is_piped: ["|", "|&"].contains(&self.after),
            });
        }
        self.start = next;
        self.after = operator;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splits_at_operators_but_not_inside_quotes() {
        let script = split_command(r#"git commit -m 'a; b' && echo "x|\"y" | wc -l # done; rm"#);
        let words: Vec<Vec<&str>> = script
            .segments
            .iter()
            .map(|one| one.words.iter().map(|word| word.text.as_str()).collect())
            .collect();
        assert_eq!(
            words,
            [
                vec!["git", "commit", "-m", "a; b"],
                vec!["echo", "x|\"y"],
                vec!["wc", "-l"]
            ]
        );
        assert_eq!(script.syntax, []);
    }

    #[test]
    fn notes_the_syntax_that_matters() {
        let noted = |command| split_command(command).syntax;
        assert_eq!(noted("ls 2>&1"), [Syntax::Opaque(Construct::Redirection)]);
        assert_eq!(noted("ls;"), [Syntax::LooseSeparator]);
        assert_eq!(noted("echo \"$HOME\""), [Syntax::Variable]);
        assert_eq!(noted("echo '$(date) > x'"), []);
        assert_eq!(
            noted("echo 'open"),
            [Syntax::Opaque(Construct::UnclosedQuote)]
        );
        assert_eq!(noted("cat <<'END'\nit's $(x) > y\nEND"), [Syntax::Heredoc]);
    }
}
