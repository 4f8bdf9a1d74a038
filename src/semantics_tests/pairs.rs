//! `// judge: @before @after clauses -> verdict`, through the oracle.

use super::{assert_none, files, mlir_opt};
use crate::ir::{Attr, Module};
use crate::meanings::{self, Sources};
use crate::oracle::{Baseline, Clause, Effort, Question, functions};

/// A module with just that function, under a name that both sides share, and with all that is no function.
fn alone(module: &Module, name: &str) -> Module {
    let function = module.body.ops.iter().find(|op| op.symbol() == name.strip_prefix('@')).expect(name);
    let shared = module.body.ops.iter().filter(|op| op.body().is_none()).cloned();
    Module::new(shared.chain([function.clone().with("sym_name", Attr::Str("f".into()))]).collect())
}

#[test]
fn the_oracle_gives_each_pair_its_verdict() {
    meanings::install(&Sources::default(), &mut mlir_opt(), || Ok(Box::new(mlir_opt()))).unwrap();
    let mut problems = Vec::new();
    for file in files("pairs") {
        assert!(file.directives("judge").next().is_some(), "{} judges nothing", file.name);
        for line in file.directives("judge") {
            let (names, expected) = line.split_once(" -> ").expect(line);
            let [before, after, clauses @ ..] = &Vec::from_iter(names.split(' '))[..] else {
                panic!("{line}")
            };
            let clause = |name: &&str| serde_json::from_value::<Clause>((*name).into()).expect(line);
            let question = Question { wanted: None, contract: clauses.iter().map(clause).collect() };
            let (before, after) = (alone(&file.module, before), alone(&file.module, after));
            let effort = Effort { inputs: 400, attempts: 1600, ..Effort::THOROUGH };
            let judgement = Baseline::new(&functions(&before)[0], &[], &[], effort, 0)
                .map_or_else(|inconclusive| *inconclusive, |baseline| baseline.judge(&after, question));
            let detail = judgement.reading.map(|reading| reading.to_string()).or(judgement.reason);
            let actual = format!(
                "{}{}",
                judgement.verdict,
                detail.map_or(String::new(), |detail| format!(": {detail}"))
            );
            if actual.split(';').next() != Some(expected) {
                problems.push(format!("{}: {line}\n    gave {actual} {:?}", file.name, judgement.mismatch));
            }
        }
    }
    assert_none(&problems);
}
