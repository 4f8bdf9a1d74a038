//! Reads MLIR's generic form. This file has the cursor over the text; its siblings have the grammar.

mod affine;
mod attr;
mod op;
mod parts;
mod resources;
mod types;

use super::{Attr, Module, Type};
use rustc_hash::FxHashMap;
use std::str::FromStr;

/// The largest text that is read.
pub(crate) const MAX_SOURCE_BYTES: usize = 64 << 20;
/// How deeply regions, types, attributes and affine expressions may nest. Everything that walks the
/// IR recurses, so this bounds the stack of the whole program.
const MAX_DEPTH: usize = 256;

/// Why a text is not MLIR's generic form, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {message}")]
#[non_exhaustive]
pub struct ParseError {
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    /// What is wrong there.
    pub message: String,
}

type Parsed<T> = Result<T, Box<ParseError>>;

impl FromStr for Module {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Module, ParseError> {
        Parser::new(text).module().map_err(|error| *error)
    }
}

pub(crate) fn parse_type(text: &str) -> Result<Type, ParseError> {
    Parser::new(text).ty().map_err(|error| *error)
}

pub(super) fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$')
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    depth: usize,
    /// Each alias with the length of its expansion.
    aliases: FxHashMap<&'a str, (Attr, usize)>,
    /// How many bytes the aliases used so far stand for. Aliases of aliases grow exponentially.
    expanded: usize,
    names: op::Names<'a>,
    /// The blobs of the file's `dialect_resources`, once an attribute has asked for one.
    blobs: Option<FxHashMap<&'a str, &'a str>>,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Self {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        Parser {
            text,
            at: 0,
            depth: 0,
            aliases: FxHashMap::default(),
            expanded: 0,
            names: op::Names::default(),
            blobs: None,
        }
    }

    #[cold]
    fn error<T>(&self, message: impl Into<String>) -> Parsed<T> {
        let before = String::from_utf8_lossy(&self.text.as_bytes()[..self.at.min(self.text.len())]);
        let line = before.split('\n').count();
        let column = before.rsplit('\n').next().unwrap_or_default().chars().count() + 1;
        Err(Box::new(ParseError { line, column, message: message.into() }))
    }

    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    /// The next byte, white space included, or 0 at the end.
    fn byte(&self) -> u8 {
        self.text.as_bytes().get(self.at).copied().unwrap_or(0)
    }

    /// Skips white space and comments, and gives the next byte.
    fn peek(&mut self) -> u8 {
        loop {
            match self.byte() {
                b' ' | b'\n' | b'\t' | b'\r' => self.at += 1,
                b'/' if self.rest().starts_with(b"//") => drop(self.take_while(|byte| byte != b'\n')),
                byte => return byte,
            }
        }
    }

    /// `keep` must treat all bytes outside ASCII alike, so that no character is cut.
    fn take_while(&mut self, keep: impl Fn(u8) -> bool) -> &'a str {
        let start = self.at;
        self.at += self.rest().iter().take_while(|&&byte| keep(byte)).count();
        &self.text[start..self.at]
    }

    #[inline]
    fn eat(&mut self, token: &str) -> bool {
        self.peek();
        let found = self.rest().starts_with(token.as_bytes());
        if found {
            self.at += token.len();
        }
        found
    }

    #[inline]
    fn expect(&mut self, token: &str) -> Parsed<()> {
        if self.eat(token) { Ok(()) } else { self.error(format!("expected `{token}`")) }
    }

    fn word(&mut self) -> &'a str {
        self.peek();
        self.take_while(is_word_byte)
    }

    fn eat_word(&mut self, word: &str) -> bool {
        let start = self.at;
        let found = self.word() == word;
        if !found {
            self.at = start;
        }
        found
    }

    /// What stands between the quotes, with its escapes as written.
    fn string(&mut self) -> Parsed<&'a str> {
        self.expect("\"")?;
        let start = self.at;
        loop {
            self.take_while(|byte| !matches!(byte, b'"' | b'\\' | b'\n'));
            match self.rest() {
                [b'"', ..] => break,
                [b'\\', b'"' | b'\\', ..] => self.at += 2,
                [b'\\', ..] => self.at += 1,
                _ => return self.error("this string has no closing quote"),
            }
        }
        self.at += 1;
        Ok(&self.text[start..self.at - 1])
    }

    fn word_or_string(&mut self) -> Parsed<&'a str> {
        if self.peek() == b'"' {
            return self.string();
        }
        match self.word() {
            "" => self.error("expected a name"),
            word => Ok(word),
        }
    }

    fn integer(&mut self) -> Parsed<i64> {
        self.peek();
        let start = self.at;
        self.at += usize::from(self.byte() == b'-');
        self.take_while(|byte| byte.is_ascii_digit());
        self.text[start..self.at].parse().or_else(|_| self.error("expected an integer of at most 64 bits"))
    }

    /// Items with commas between them, up to and including `close`.
    fn list<T>(&mut self, close: &str, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            if !items.is_empty() && !self.eat(",") {
                return self.error(format!("expected `,` or `{close}`"));
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn deepen(&mut self) -> Parsed<()> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            self.error(format!("nesting is limited to {MAX_DEPTH} levels"))
        } else {
            Ok(())
        }
    }

    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let depth = self.depth;
        let parsed = self.deepen().and_then(|()| parse(self));
        self.depth = depth;
        parsed
    }

    /// Skips a bracketed group, if one starts at this very byte.
    fn skip_group(&mut self) -> Parsed<()> {
        let mut open = 0usize;
        loop {
            match self.rest() {
                [b'<' | b'(' | b'[' | b'{', ..] => open += 1,
                _ if open == 0 => return Ok(()),
                [] => return self.error("a bracket is never closed"),
                [b'-', b'>', ..] | [b'>', b'=', b' ', ..] => self.at += 1,
                [b'>' | b')' | b']' | b'}', ..] if open == 1 => {
                    self.at += 1;
                    return Ok(());
                }
                [b'>' | b')' | b']' | b'}', ..] => open -= 1,
                [b'"', ..] => {
                    self.string()?;
                    continue;
                }
                _ => {}
            }
            self.at += 1;
        }
    }

    /// `#name` or `!name`: what the alias stands for, or else the text with its `<...>`.
    fn alias_or_text(&mut self) -> Parsed<Attr> {
        let start = self.at;
        self.at += 1;
        self.take_while(is_word_byte);
        let name = &self.text[start..self.at];
        if self.byte() == b'<' {
            self.skip_group()?;
        } else if let Some((attr, length)) = self.aliases.get(name).cloned() {
            return self.count_expansion(length).map(|()| attr);
        } else if !name.contains('.') {
            return self.error(format!("the alias `{name}` is not defined"));
        }
        self.text_since(start)
    }

    fn text_since(&mut self, start: usize) -> Parsed<Attr> {
        self.expanded_since(start).map(Attr::other)
    }

    /// The text from `start` up to the cursor, with what each alias in it stands for. Our printer writes no
    /// aliases, and two files may give one name to different things.
    fn expanded_since(&mut self, start: usize) -> Parsed<String> {
        let (mut rest, mut text) = (self.text[start..self.at].trim(), String::new());
        while let Some(at) = rest.find(['#', '!']).filter(|_| !self.aliases.is_empty()) {
            let end = at + 1 + rest[at + 1..].bytes().take_while(|&byte| is_word_byte(byte)).count();
            match self.aliases.get(&rest[at..end]) {
                Some((attr, length)) => {
                    text.extend([&rest[..at], &attr.to_string()]);
                    self.count_expansion(*length)?;
                }
                None => text.push_str(&rest[..end]),
            }
            rest = &rest[end..];
        }
        Ok(text + rest)
    }

    fn count_expansion(&mut self, length: usize) -> Parsed<()> {
        self.expanded += length;
        if self.expanded > MAX_SOURCE_BYTES {
            return self.error(format!("aliases expand to more than {} MiB", MAX_SOURCE_BYTES >> 20));
        }
        Ok(())
    }
}
