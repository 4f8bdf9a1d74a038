//! `// judge: @before @after -> verdict`, through the oracle.

use super::{assert_none, files};
use crate::ir::{Attr, Module};
use crate::oracle::{Baseline, Effort, Judgement, Question, functions};

/// A module with just that function, under a name that both sides share.
fn alone(module: &Module, name: &str) -> Module {
    let function = module.body.ops.iter().find(|op| op.symbol() == name.strip_prefix('@')).expect(name);
    Module::new(vec![function.clone().with("sym_name", Attr::Str("f".into()))])
}

#[test]
fn the_oracle_gives_each_pair_its_verdict() {
    let mut problems = Vec::new();
    for file in files("pairs") {
        assert!(file.directives("judge").next().is_some(), "{} judges nothing", file.name);
        for line in file.directives("judge") {
            let (names, expected) = line.split_once(" -> ").expect(line);
            let (before, after) = names.split_once(' ').expect(line);
            let (before, after) = (alone(&file.module, before), alone(&file.module, after));
            let effort = Effort { inputs: 400, attempts: 1600, ..Effort::THOROUGH };
            let judgement = Baseline::new(&functions(&before)[0], &[], &[], effort, 0)
                .map_or_else(Judgement::inconclusive, |baseline| baseline.judge(&after, Question::default()));
            let detail = judgement.reading.map(|reading| reading.to_string()).or(judgement.reason);
            let actual = format!(
                "{}{}",
                judgement.verdict,
                detail.map_or(String::new(), |detail| format!(": {detail}"))
            );
            if actual != expected {
                problems.push(format!("{}: {line}\n    gave {actual} {:?}", file.name, judgement.mismatch));
            }
        }
    }
    assert_none(&problems);
}
