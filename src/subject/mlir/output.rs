//! Finds the module in what a process printed. Passes, diagnostics and wrapper scripts print around it.

use std::borrow::Cow;

pub(super) const GENERIC: &str = "--mlir-print-op-generic";
/// Prints attributes in place, where otherwise the programs of a nest would share aliases.
pub(super) const LOCAL_SCOPE: &str = "--mlir-print-local-scope";
/// How a module starts in generic form.
pub(super) const MODULE_START: &str = "\"builtin.module\"(";

/// An attribute whose data is printed after the module.
pub(super) const BLOB_REFERENCE: &str = "dense_resource<";

/// The last top-level module in generic form. One that was printed with aliases or resources keeps them.
pub(super) fn generic_module(output: &str) -> Cow<'_, str> {
    // What came before it may not have ended its line.
    let is_top_level = |&at: &usize| !output[..at].rsplit('\n').next().unwrap_or_default().starts_with(' ');
    let start = output.rmatch_indices(MODULE_START).map(|(at, _)| at).find(is_top_level);
    let (before, rest) = output.split_at(start.unwrap_or(0));
    let closing = rest.find("\n})").map_or(rest.len(), |at| at + 1);
    let (module, after) = rest.split_at(rest[closing..].find('\n').map_or(rest.len(), |at| closing + at));
    with_surroundings(before, module, after)
}

/// The modules directly inside a module in generic form, each with its indentation taken off.
pub(super) fn inner_modules(outer: &str) -> Vec<String> {
    let (mut modules, mut is_inside) = (Vec::<String>::new(), false);
    for line in outer.split_inclusive('\n').filter_map(|line| line.strip_prefix("  ")) {
        if line.starts_with('"') {
            is_inside = line.starts_with(MODULE_START);
            modules.extend(is_inside.then(String::new));
        }
        modules.last_mut().filter(|_| is_inside).into_iter().for_each(|module| module.push_str(line));
    }
    modules
}

/// The first top-level module in MLIR's usual syntax, with its aliases and resources.
pub(super) fn usual_syntax(output: &str) -> String {
    let Some(closing) = output.find("\n}\n").or(output.strip_suffix("\n}").map(str::len)) else {
        return output.to_owned();
    };
    // Of the lines up to there, only the module's first is not indented.
    let indented = output[..closing].rsplit('\n').take_while(|line| line.is_empty() || line.starts_with(' '));
    let opening_end = closing.saturating_sub(indented.map(|line| line.len() + 1).sum());
    let line_start = output[..opening_end].rfind('\n').map_or(0, |at| at + 1);
    let start = line_start + output[line_start..opening_end].find("module ").unwrap_or(0);
    with_surroundings(&output[..start], &output[start..closing + 2], &output[closing + 2..]).into_owned()
}

/// A module with the aliases that were printed before it, and the resources after it.
fn with_surroundings<'a>(before: &str, module: &'a str, after: &str) -> Cow<'a, str> {
    let aliases: String = before.lines().filter_map(alias_definition).flat_map(|line| [line, "\n"]).collect();
    // The other kind of resource holds a reproducer's settings, which are no part of the program.
    let resources =
        after.split_once("{-#\n  dialect_resources: {\n").and_then(|(_, rest)| rest.split_once("\n  }"));
    match resources {
        Some((blobs, _)) => {
            format!("{aliases}{module}\n\n{{-#\n  dialect_resources: {{\n{blobs}\n  }}\n#-}}").into()
        }
        None if aliases.is_empty() => module.into(),
        None => (aliases + module).into(),
    }
}

/// `#name = ...` or `!name = ...`, if the line holds one.
fn alias_definition(line: &str) -> Option<&str> {
    let (left, _) = line.split_once(" = ")?;
    let start = left.rfind(['#', '!'])?;
    let name = &left[start + 1..];
    let is_name = !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "_$.-".contains(c));
    (is_name && !line.starts_with(' ')).then(|| &line[start..])
}
