//! Collects the `RUN` lines of a file, and expands `DEFINE:` and `%if` in them as lit does.

use super::{Environment, condition};

/// Stands for a literal `%`, which is written `%%`, until all substitutions are done.
pub(super) const PERCENT: char = '\u{fdd0}';
/// lit finds these anywhere in a line. It takes the first, so `// XFAIL: RUN:` is no `RUN` line.
const KEYWORDS: [&str; 8] =
    ["RUN:", "DEFINE:", "REDEFINE:", "END.", "REQUIRES:", "UNSUPPORTED:", "XFAIL:", "ALLOW_RETRIES:"];
/// Definitions that refer to each other could otherwise grow without end.
const MAX_ROUNDS: usize = 10;
const MAX_BYTES: usize = 1 << 20;

/// A `RUN` line with its continuations.
pub(super) struct Line {
    pub number: usize,
    /// The shell command, or why there is none. `%s` and its like are still in it.
    pub command: Result<String, String>,
    /// Features in its conditions that only the project's lit configuration knows. They count as absent.
    pub unknown_features: Vec<String>,
}

pub(super) fn lines(text: &str, environment: &Environment<'_>) -> Vec<Line> {
    let (mut lines, mut definitions) = (Vec::new(), Vec::<(String, String)>::new());
    for (number, keyword, content) in directives(text) {
        let mut unknown_features = Vec::new();
        let mut has = |feature: &str| match feature {
            "true" => true,
            "asserts" => environment.has_assertions,
            "system-linux" => cfg!(target_os = "linux"),
            "system-darwin" => cfg!(target_os = "macos"),
            "false" | "system-windows" => false,
            _ => {
                unknown_features.push(feature.to_owned());
                false
            }
        };
        let command = match (keyword, content.split_once('=')) {
            _ if content.ends_with('\\') => Err("it ends with `\\`, and no line continues it".to_owned()),
            ("RUN:", _) => expand(content, &definitions, &mut has),
            (_, None) => Err(format!("there is no `=` after `{keyword}`")),
            (_, Some((name, value))) => {
                define(&mut definitions, name.trim(), value.trim());
                continue;
            }
        };
        lines.push(Line { number, command, unknown_features });
    }
    lines
}

/// The line number, keyword and content of each `RUN:`, `DEFINE:` and `REDEFINE:` before any `END.`.
fn directives(text: &str) -> Vec<(usize, &'static str, String)> {
    let mut found: Vec<(usize, &str, String)> = Vec::new();
    for (index, line) in text.lines().enumerate() {
        let first = KEYWORDS.iter().filter_map(|&keyword| Some((line.find(keyword)?, keyword))).min();
        let Some((at, keyword)) = first else { continue };
        let content = line[at + keyword.len()..].trim_end();
        match (keyword, found.last_mut()) {
            ("END.", _) if content.is_empty() => break,
            (_, Some((_, open, start))) if *open == keyword && start.ends_with('\\') => {
                start.pop();
                start.push_str(content);
            }
            ("RUN:" | "DEFINE:" | "REDEFINE:", _) => found.push((index + 1, keyword, content.to_owned())),
            _ => {}
        }
    }
    found
}

/// A new definition is expanded before the older ones, so that it can use them.
fn define(definitions: &mut Vec<(String, String)>, name: &str, value: &str) {
    match definitions.iter_mut().find(|(known, _)| known == name) {
        Some((_, old)) => *old = value.to_owned(),
        None => definitions.insert(0, (name.to_owned(), value.to_owned())),
    }
}

fn expand(
    mut command: String,
    definitions: &[(String, String)],
    has: &mut dyn FnMut(&str) -> bool,
) -> Result<String, String> {
    let endless = || Err("its definitions expand without end".to_owned());
    for _ in 0..MAX_ROUNDS {
        let escaped = command.replace("%%", &PERCENT.to_string());
        let mut expanded = choose_branches(&escaped, has).ok_or("an `%if` in it is malformed")?;
        for (name, value) in definitions {
            if expanded.len() + expanded.matches(name).count() * value.len() > MAX_BYTES {
                return endless();
            }
            expanded = expanded.replace(name, value);
        }
        if expanded == command {
            return Ok(command);
        }
        command = expanded;
    }
    endless()
}

/// Replaces each `%if CONDITION %{ A %} %else %{ B %}` by one branch.
fn choose_branches(text: &str, has: &mut dyn FnMut(&str) -> bool) -> Option<String> {
    let mut text = text.to_owned();
    // The last `%if` has none nested in it.
    while let Some(start) = text.rfind("%if ") {
        let (condition, rest) = text[start + "%if ".len()..].split_once("%{")?;
        let (then, rest) = rest.split_once("%}")?;
        let (otherwise, rest) = match rest.trim_start().strip_prefix("%else") {
            Some(branch) => branch.trim_start().strip_prefix("%{")?.split_once("%}")?,
            None => ("", rest),
        };
        let branch = if condition::evaluate(condition, has)? { then } else { otherwise };
        text = [&text[..start], branch, rest].concat();
    }
    Some(text)
}
