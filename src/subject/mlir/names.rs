//! Turns C++ names of patterns and functions into short ones that every compiler spells alike.

/// The name without whatever is in angle brackets.
fn without_templates(name: &str) -> String {
    let mut depth = 0u32;
    let outside = |&c: &char| {
        let before = depth;
        match c {
            '<' => depth += 1,
            '>' => depth = depth.saturating_sub(1),
            _ => {}
        }
        before == 0 && depth == 0
    };
    name.chars().filter(outside).collect()
}

fn without_anonymous(name: &str) -> String {
    name.replace("(anonymous namespace)::", "").replace("{anonymous}::", "")
}

/// A function's qualified name, without its result, template arguments and parameters.
pub(super) fn function(demangled: &str) -> String {
    let name = without_templates(&without_anonymous(demangled));
    let name = name.split('(').next().unwrap_or_default();
    name.split_whitespace().next_back().unwrap_or_default().to_owned()
}

/// The name of a cause as the worker sends it: an op's name, a tab, and `fold` or a debug name.
///
/// Template arguments stay, since they tell apart the patterns that are made from one class.
pub(super) fn pattern_instance(cause: &str) -> Option<String> {
    let (op, name) = cause.split_once('\t')?;
    if name == "fold" {
        return Some(format!("fold of {op}"));
    }
    let name = name.split_once("pattern: ").map_or(name, |(_, name)| name).trim_end_matches('`');
    // A pattern made from a function has the name of MLIR's wrapper, if any.
    if name.is_empty() || name.ends_with("FnPattern") {
        return Some(format!("pattern on {op}"));
    }
    let name = without_anonymous(name).replace("mlir::", "").replace(" >", ">");
    let class_end = name.find('<').unwrap_or(name.len());
    Some(name[name[..class_end].rfind("::").map_or(0, |at| at + 2)..].to_owned())
}

/// [`pattern_instance`] without template arguments: one fault in a class shows with many ops.
pub(super) fn pattern(cause: &str) -> Option<String> {
    pattern_instance(cause).map(|name| without_templates(&name))
}

#[cfg(test)]
mod tests {
    #[test]
    fn gcc_and_clang_spell_a_pattern_alike() {
        for namespace in ["{anonymous}", "(anonymous namespace)", "mlir::linalg"] {
            let cause = format!("a.b\t`apply-pattern pattern: {namespace}::Fold<mlir::arith::AddIOp, X<1> >");
            assert_eq!(super::pattern_instance(&cause).unwrap(), "Fold<arith::AddIOp, X<1>>");
            assert_eq!(super::pattern(&cause).unwrap(), "Fold");
        }
        assert_eq!(super::pattern("a.b\t`apply-pattern pattern: ").unwrap(), "pattern on a.b");
        assert_eq!(super::pattern("a.b\tfold").unwrap(), "fold of a.b");
        assert_eq!(super::pattern(""), None);
    }
}
