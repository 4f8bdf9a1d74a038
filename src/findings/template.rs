//! Renders the embedded templates, in which every value is escaped unless a filter has made it safe.

use minijinja::syntax::SyntaxConfig;
use minijinja::value::{Serde, Value};
use minijinja::{AutoEscape, Environment, UndefinedBehavior};
use serde::Serialize;

/// The end of `name`, `.html` or `.md`, chooses the escaping.
pub(super) fn render(name: &str, source: &str, context: &impl Serialize) -> String {
    let mut environment = Environment::new();
    let syntax =
        SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).keep_trailing_newline(true).build();
    environment.set_syntax(syntax.expect("the delimiters are the default ones"));
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.add_filter("thousands", |count: u64| indicatif::HumanCount(count).to_string());
    if name.ends_with(".md") {
        environment.set_auto_escape_callback(|_| AutoEscape::None);
        environment.add_filter("fenced", fenced);
        environment.add_filter("code", code);
        environment.set_formatter(|output, _, value| {
            let text = value.to_string();
            Ok(output.write_str(&if value.is_safe() { text } else { escape_markdown(&text) })?)
        });
    }
    let rendered = environment.render_named_str(name, source, Serde(context));
    rendered.unwrap_or_else(|error| panic!("the embedded template is wrong: {error:#}"))
}

fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

fn escape_markdown(text: &str) -> String {
    let mut escaped = String::new();
    for c in one_line(text).chars() {
        if "\\`*_[]<>|&~#$".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

/// More backticks than `text` has in a row, and at least `least`.
fn backticks(text: &str, least: usize) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or_default();
    "`".repeat(least.max(longest + 1))
}

fn fenced(text: &str, language: &str) -> Value {
    let fence = backticks(text, 3);
    Value::from_safe_string(format!("{fence}{language}\n{}\n{fence}", text.trim_end()))
}

/// A code span, which may stand in a table.
fn code(text: &str) -> Value {
    let (ticks, space) = (backticks(text, 1), if text.contains('`') { " " } else { "" });
    Value::from_safe_string(format!("{ticks}{space}{}{space}{ticks}", one_line(text).replace('|', "\\|")))
}
