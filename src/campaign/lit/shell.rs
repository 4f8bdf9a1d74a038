//! Parses a command line as lit's own shell does: words, quotes, pipes, redirections, `;`, `&&` and `||`.

use std::iter::Peekable;
use std::str::Chars;

/// One program with its arguments.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Command {
    pub words: Vec<String>,
    /// The files that its standard input and output are redirected to.
    pub stdin: Option<String>,
    pub stdout: Option<String>,
}

/// Commands that are joined by `|`.
pub(super) type Pipe = Vec<Command>;

enum Token {
    Word(String),
    /// Such as `|`, `&&`, `>` or `2>&`.
    Operator(String),
}

/// The pipes that run if all of them succeed, in order.
pub(super) fn parse(line: &str) -> Result<Vec<Pipe>, String> {
    let (mut pipes, mut pipe, mut command) = (Vec::new(), Pipe::new(), Command::default());
    let mut runs_on_success = true;
    let mut tokens = tokens(line)?.into_iter().chain([Token::Operator(";".into())]);
    while let Some(token) = tokens.next() {
        let operator = match token {
            Token::Word(word) => {
                command.words.push(word);
                continue;
            }
            Token::Operator(operator) => operator,
        };
        match operator.as_str() {
            "|" | "|&" => pipe.push(std::mem::take(&mut command)),
            ";" | "&" | "&&" | "||" => {
                pipe.push(std::mem::take(&mut command));
                pipes.extend(Some(std::mem::take(&mut pipe)).filter(|_| runs_on_success));
                runs_on_success = operator != "||";
            }
            redirection => match (redirection, tokens.next()) {
                ("<" | "0<", Some(Token::Word(file))) => command.stdin = Some(file),
                (">" | "1>" | ">>" | "&>", Some(Token::Word(file))) => command.stdout = Some(file),
                (_, Some(Token::Word(_))) => {}
                _ => return Err(format!("no file follows `{redirection}`")),
            },
        }
    }
    Ok(pipes)
}

fn tokens(line: &str) -> Result<Vec<Token>, String> {
    let (mut tokens, mut chars) = (Vec::new(), line.chars().peekable());
    while let Some(&next) = chars.peek() {
        if next.is_whitespace() {
            chars.next();
        } else if is_operator(next) {
            tokens.push(Token::Operator(operator(&mut chars)));
        } else {
            let word = word(&mut chars)?;
            let is_descriptor = word.parse::<u8>().is_ok() && matches!(chars.peek(), Some('<' | '>'));
            tokens.push(if is_descriptor {
                Token::Operator(word + &operator(&mut chars))
            } else {
                Token::Word(word)
            });
        }
    }
    Ok(tokens)
}

fn is_operator(c: char) -> bool {
    "|&;<>".contains(c)
}

fn operator(chars: &mut Peekable<Chars<'_>>) -> String {
    let mut text = String::from_iter(chars.next());
    let pairs = ["||", "|&", "&&", "&>", ">>", ">&", "<&", "<<"];
    let second = chars.next_if(|second| pairs.contains(&format!("{text}{second}").as_str()));
    text.extend(second);
    text
}

fn word(chars: &mut Peekable<Chars<'_>>) -> Result<String, String> {
    let (mut word, mut quote) = (String::new(), None);
    while let Some(c) = chars.next_if(|&c| quote.is_some() || !(c.is_whitespace() || is_operator(c))) {
        match (c, quote) {
            ('"' | '\'', None) => quote = Some(c),
            _ if Some(c) == quote => quote = None,
            ('\\', None) => word.extend(chars.next()),
            ('\\', Some('"')) => word.push(chars.next_if(|next| "\"\\$".contains(*next)).unwrap_or(c)),
            _ => word.push(c),
        }
    }
    quote.map_or(Ok(word), |quote| Err(format!("a {quote} is not closed")))
}
