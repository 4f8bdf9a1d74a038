//! Judges two versions of a user's program, function by function.

use crate::interp::Program;
use crate::ir::{Attr, Module, Op};
use crate::oracle::{
    Baseline, Effort, Function, Inquiry, Judgement, Question, Verdict, Witness, agree_as_tokens, functions,
};
use crate::reduce::Failure;
use crate::solver::{Installation, Meter, Solver};

/// See [`Function::name`] and [`Function::path`].
#[derive(Clone)]
pub(crate) struct Name {
    pub short: String,
    pub path: String,
}

impl From<Function<'_>> for Name {
    fn from(function: Function<'_>) -> Name {
        Name { short: function.name, path: function.path }
    }
}

/// The verdict on one function.
pub(crate) struct Judged {
    /// Absent if the program has no function that the verdict is about.
    pub function: Option<Name>,
    pub judgement: Judgement,
    pub witness: Option<Witness>,
    /// Present if a pass failed or is disputed.
    pub failure: Option<Failure>,
}

impl Judged {
    /// What tells its function from the others of the program.
    pub fn path(&self) -> Option<&str> {
        self.function.as_ref().map(|name| name.path.as_str())
    }
}

/// Whether it and all that it may use read the same in both versions.
fn is_unchanged(old: &Function<'_>, new: &Function<'_>) -> bool {
    let texts = |function: &Function<'_>| {
        Module::new(function.with_dependencies().into_iter().cloned().collect()).to_string()
    };
    texts(old) == texts(new)
}

fn judge(
    function: &Function<'_>,
    after: &Module,
    rewritten: &[Function<'_>],
    question: Question,
) -> (Judgement, Option<Witness>) {
    let Some(successor) = function.successor(rewritten) else {
        return (Judgement::inconclusive("the function is gone"), None);
    };
    if is_unchanged(function, successor) {
        return (Verdict::Unchanged.into(), None);
    }
    let other_regions =
        |op: &Op| Op { regions: op.regions[1..].to_vec(), attrs: Vec::new(), ..op.clone() }.to_string();
    if function.op.regions.len() > 1 && other_regions(function.op) != other_regions(successor.op) {
        return (
            Judgement::inconclusive(format!(
                "a region of {} changed that is not its first",
                function.op.name()
            )),
            None,
        );
    }
    if let Some(agreement) = agree_as_tokens(function, successor, question) {
        return (agreement, None);
    }
    match Baseline::new(function, &[], &[], Effort::THOROUGH, 0) {
        Err(inconclusive) => (*inconclusive, None),
        Ok(baseline) => {
            let mut judgement = baseline.judge_function(successor, question);
            if let Some(installed) = (!judgement.verdict.is_failure()).then(Installation::get).flatten() {
                let solver = &mut Solver::new(installed, Meter::Clock);
                let mut inquiry = Inquiry::for_proof(solver, installed.settings.time);
                judgement = baseline.ask_solver(successor, question, judgement, &mut inquiry);
            }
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
        Judged { function: Some(function.into()), judgement, witness, failure: None }
    };
    functions(before).into_iter().filter(|function| !function.is_internal).map(judged).collect()
}

/// A module for each function that the interpreter can run. It starts with the function, and holds only those
/// other functions that this one may need.
pub(crate) fn runnable_functions(module: &Module) -> Vec<Module> {
    let is_runnable = |function: &Function<'_>| {
        function.op.is_function()
            && !function.is_internal
            && Program::compile(function.scope, function.op).is_ok()
    };
    let seed = |function: Function<'_>| {
        let mut names_symbols = false;
        function.op.walk(&mut |op| {
            names_symbols |= op.attrs.iter().any(|attr| matches!(attr.value, Attr::Symbol(_)))
        });
        let is_needed = |op: &&Op| !std::ptr::eq(*op, function.op) && (names_symbols || !op.is_function());
        let mut seed = module.clone();
        seed.body.ops =
            [function.op].into_iter().chain(function.scope.ops.iter().filter(is_needed)).cloned().collect();
        seed
    };
    functions(module).into_iter().filter(is_runnable).map(seed).collect()
}
