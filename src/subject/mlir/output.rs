//! Finds the module in what a process printed. Passes, diagnostics and wrapper scripts print around it.

/// How a module starts in generic form.
pub(super) const MODULE_START: &str = "\"builtin.module\"(";

/// The last top-level module in generic form.
pub(super) fn last_module(output: &str) -> &str {
    // What came before it may not have ended its line.
    let is_top_level = |&at: &usize| !output[..at].rsplit('\n').next().unwrap_or_default().starts_with(' ');
    let start = output.rmatch_indices(MODULE_START).map(|(at, _)| at).find(is_top_level);
    let module = &output[start.unwrap_or(0)..];
    let closing = module.find("\n})").map_or(module.len(), |at| at + 1);
    &module[..module[closing..].find('\n').map_or(module.len(), |at| closing + at)]
}

/// The modules directly inside a module in generic form, each with its indentation taken off.
pub(super) fn inner_modules(outer: &str) -> Vec<String> {
    let mut modules: Vec<String> = Vec::new();
    for line in outer.split_inclusive('\n').filter_map(|line| line.strip_prefix("  ")) {
        match modules.last_mut() {
            Some(module) if !line.starts_with(MODULE_START) => module.push_str(line),
            _ => modules.push(line.to_owned()),
        }
    }
    modules
}

/// A module in MLIR's usual syntax, with its aliases and the resources of its dialects.
pub(super) fn usual_syntax(output: &str) -> String {
    let lines: Vec<&str> = output.lines().collect();
    let Some(end) = lines.iter().position(|&line| line == "}") else { return output.to_owned() };
    let start = lines[..end].iter().rposition(|line| !line.is_empty() && !line.starts_with(' ')).unwrap_or(0);
    let opening = &lines[start][lines[start].find("module ").unwrap_or(0)..];
    let aliases = lines[..start].iter().filter_map(|line| alias_definition(line));
    let module = [opening].into_iter().chain(lines[start + 1..=end].iter().copied());
    let mut text: String = aliases.chain(module).flat_map(|line| [line, "\n"]).collect();
    // The other kind of resource holds a reproducer's settings, which are no part of the program.
    if let Some((_, rest)) = output.split_once("\n{-#\n  dialect_resources: {\n")
        && let Some((resources, _)) = rest.split_once("\n  }")
    {
        text.push_str(&format!("\n{{-#\n  dialect_resources: {{\n{resources}\n  }}\n#-}}\n"));
    }
    text
}

/// `#name = ...` or `!name = ...`, if the line holds one.
fn alias_definition(line: &str) -> Option<&str> {
    let (left, _) = line.split_once(" = ")?;
    let start = left.rfind(['#', '!'])?;
    let name = &left[start + 1..];
    let is_name = !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "_$.-".contains(c));
    (is_name && !line.starts_with(' ')).then(|| &line[start..])
}
