//! Judges two versions of a user's program, function by function.

use crate::interp::Program;
use crate::ir::{Attr, Module, Op};
use crate::oracle::{Baseline, Effort, Function, Judgement, Question, Verdict, Witness, functions};
use crate::reduce::Failure;

/// The verdict on one function.
pub(crate) struct Judged {
    /// Absent if the program has no function that the verdict is about.
    pub function: Option<String>,
    pub judgement: Judgement,
    pub witness: Option<Witness>,
    /// Present if a pass failed or is disputed.
    pub failure: Option<Failure>,
}

/// Whether it names no other function and no global.
fn is_self_contained(function: &Function<'_>) -> bool {
    let mut refers = false;
    function.op.walk(&mut |op| refers |= op.attrs.iter().any(|attr| matches!(attr.value, Attr::Symbol(_))));
    !refers
}

fn judge(
    function: &Function<'_>,
    after: &Module,
    rewritten: &[Function<'_>],
    question: Question,
) -> (Judgement, Option<Witness>) {
    let Some(twin) = rewritten.iter().find(|twin| twin.name == function.name) else {
        return (Judgement::inconclusive("the function is gone"), None);
    };
    if is_self_contained(function) && function.op.to_string() == twin.op.to_string() {
        return (Verdict::Unchanged.into(), None);
    }
    match Baseline::new(function, &[], &[], Effort::THOROUGH, 0) {
        Err(reason) => (Judgement::inconclusive(reason), None),
        Ok(baseline) => {
            let judgement = baseline.judge_function(twin, question);
            let witness = judgement.mismatch.as_ref().map(|mismatch| baseline.witness(mismatch, after));
            (judgement, witness)
        }
    }
}

/// Judges each function of `before` that is not private to its callers against its namesake in `after`.
pub(crate) fn compare(before: &Module, after: &Module, question: Question) -> Vec<Judged> {
    let rewritten = functions(after);
    let judged = |function: Function<'_>| {
        let (judgement, witness) = judge(&function, after, &rewritten, question);
        Judged { function: Some(function.name), judgement, witness, failure: None }
    };
    functions(before).into_iter().filter(|function| !function.is_internal).map(judged).collect()
}

/// A module for each function that the interpreter knows, with only what that function may need.
pub(crate) fn seeds(module: &Module) -> Vec<Module> {
    let is_runnable = |function: &Function<'_>| {
        !function.is_internal && Program::compile(function.scope, function.op).is_ok()
    };
    let seed = |function: Function<'_>| {
        let is_needed = |op: &&Op| {
            !std::ptr::eq(*op, function.op) && (op.name != "func.func" || !is_self_contained(&function))
        };
        let mut seed = module.clone();
        seed.body.ops =
            [function.op].into_iter().chain(function.scope.ops.iter().filter(is_needed)).cloned().collect();
        seed
    };
    functions(module).into_iter().filter(is_runnable).map(seed).collect()
}
