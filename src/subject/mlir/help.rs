//! Reads the passes and their options from what `--help` prints.

use crate::subject::{OptionKind, Pass, PassOption};

/// How far the lines for a pass and for its options are indented.
const PASS_INDENT: usize = 6;
const OPTION_INDENT: usize = 8;

/// The passes and the registered pipelines. No option has its default yet.
pub(super) fn passes(help: &str) -> Vec<Pass> {
    listed_from("Passes:", help)
}

/// The names of the registered pipelines.
pub(super) fn pipelines(help: &str) -> Vec<String> {
    listed_from("Pass Pipelines:", help).into_iter().map(|pipeline| pipeline.name).collect()
}

fn listed_from(heading: &str, help: &str) -> Vec<Pass> {
    let mut passes: Vec<Pass> = Vec::new();
    let is_listing = |line: &&str| line.starts_with("    ") || line.trim().is_empty();
    for line in help.lines().skip_while(|line| line.trim() != heading) {
        // A description may run over several lines, but the next option of the tool itself ends the list.
        if !is_listing(&line) && line.starts_with("  --") {
            break;
        }
        let Some(word) = line.split_whitespace().next() else { continue };
        let options = passes.last_mut().map(|pass| &mut pass.options);
        match (line.find(word), word.strip_prefix("--"), word.strip_prefix('=')) {
            (Some(PASS_INDENT), Some(name), _) => {
                passes.push(Pass { name: name.into(), options: Vec::new() })
            }
            (Some(OPTION_INDENT), Some(usage), _) => {
                options.into_iter().for_each(|all| all.push(option(usage)))
            }
            (_, _, Some(choice)) => {
                if let Some(PassOption { kind: OptionKind::Choice(choices), .. }) =
                    options.and_then(|all| all.last_mut())
                {
                    choices.push(choice.into());
                }
            }
            _ => {}
        }
    }
    passes
}

/// Takes `name` or `name=<type>`.
fn option(usage: &str) -> PassOption {
    let (name, placeholder) = usage.split_once('=').unwrap_or((usage, ""));
    let kind = match placeholder {
        "" => OptionKind::Switch,
        "<value>" => OptionKind::Choice(Vec::new()),
        "<int>" | "<uint>" | "<long>" | "<ulong>" => OptionKind::Integer,
        _ => OptionKind::Text,
    };
    PassOption { name: name.into(), kind, default: None }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn options_belong_to_the_pass_above_them_and_the_tools_own_flags_to_none() {
        let help = "  --color - Use colors\n  Compiler passes to run\n    Passes:\n      --a   -   First\n        \
                    --on   - A switch\n        --mode=<value>  - How\n    =fast   -   Quickly\n    =slow\n      \
                    --b   -   Second, with a description\nthat goes on\n        --size=<uint> - N\n    \
                    Pass Pipelines:\n      --both - All\n  --verify=<value> - Whether\n    =never\n      --c - No pass";
        let found = passes(help);
        assert_eq!(Vec::from_iter(found.iter().map(|pass| pass.name.as_str())), ["a", "b", "both"]);
        let kinds = |pass: &Pass| Vec::from_iter(pass.options.iter().map(|option| option.kind.clone()));
        let choice = OptionKind::Choice(vec!["fast".into(), "slow".into()]);
        assert_eq!(kinds(&found[0]), [OptionKind::Switch, choice]);
        assert_eq!(kinds(&found[1]), [OptionKind::Integer]);
    }
}
