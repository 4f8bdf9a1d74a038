//! The library's functions that judge programs of the caller's own.

use crate::campaign::check;
use crate::findings::describe_unreduced;
use crate::ir::Module;
use crate::subject::{Builtin, Pipeline, Subject};
use crate::{Counterexample, Declined, Objection, Rewrite, Unjudged, Verdict};
use std::sync::Arc;

/// Runs a rewrite on one program, such as [`Counterexample::before`], and judges each of its functions.
///
/// Gives [`Verdict::Agrees`], or [`Verdict::Unchanged`] or [`Verdict::Declined`] if the rewrite left it alone.
///
/// # Errors
/// If any function is wrong, is disputed or cannot be judged, or if there is none.
pub fn judge(rewrite: impl Rewrite + 'static, program: &Module) -> Result<Verdict, Objection> {
    let pipeline = Pipeline::new(rewrite.name());
    let mut subject = Builtin::custom(Arc::new(rewrite));
    let verdicts =
        check(&mut subject, &program.to_string(), program, &pipeline).expect("it needs no process");
    if let Some(failure) = verdicts.iter().find_map(|judged| judged.failure.as_ref()) {
        let finding = describe_unreduced(subject.identity(), failure, "judge").finding;
        return Err(Objection::Refuted(Counterexample::new(finding)));
    }
    let unjudged = verdicts.iter().filter(|judged| judged.judgement.verdict == Verdict::Inconclusive);
    let mut unjudged = Vec::from_iter(unjudged.map(|judged| Unjudged {
        function: judged.function.as_ref().map(|name| name.short.clone()),
        reason: judged.judgement.reason.clone().unwrap_or_default(),
        ops: judged.judgement.blockers.to_vec(),
    }));
    if unjudged.is_empty() && verdicts.iter().all(|judged| judged.function.is_none()) {
        unjudged.push(Unjudged { function: None, reason: "there is no function".into(), ops: Vec::new() });
    }
    match verdicts.iter().map(|judged| judged.judgement.verdict).max() {
        Some(verdict) if unjudged.is_empty() => Ok(verdict),
        _ => Err(Objection::NotJudged(unjudged)),
    }
}

/// [`judge`] for a program and what something else has made of it.
///
/// # Errors
/// As for [`judge`].
pub fn compare(before: &Module, after: &Module) -> Result<Verdict, Objection> {
    judge(Replace(after.to_string()), before)
}

/// The rewrite that always gives this program.
struct Replace(String);

impl Rewrite for Replace {
    fn name(&self) -> &str {
        "compare"
    }

    fn rewrite(&self, module: &mut Module) -> Result<(), Declined> {
        *module = self.0.parse().expect("a module's own text can be read");
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn function(op: &str) -> Module {
        let text = format!(
            r#""func.func"() <{{sym_name = "f", function_type = (i8) -> i8}}> ({{
            ^bb0(%x: i8):
              %y = "{op}"(%x, %x) : (i8, i8) -> i8
              "func.return"(%y) : (i8) -> ()
            }}) : () -> ()"#
        );
        text.parse().unwrap()
    }

    #[test]
    fn a_pair_passes_only_if_it_was_judged_and_is_right() {
        let against = |op| compare(&function("arith.andi"), &function(op));
        assert_eq!(
            [against("arith.andi").unwrap(), against("arith.ori").unwrap()],
            [Verdict::Unchanged, Verdict::Agrees]
        );
        let Err(Objection::Refuted(wrong)) = against("arith.xori") else { panic!("it is wrong") };
        let witness = wrong.witness().unwrap();
        assert_eq!(witness.expected, witness.arguments);
        assert_eq!(witness.actual.unwrap()[0].elements, ["0"]);
        let Err(Objection::NotJudged(why)) = against("my.and") else { panic!("it has no meaning") };
        assert_eq!((why[0].function.as_deref(), &why[0].ops[..]), (Some("f"), &["my.and".to_owned()][..]));
        let empty = Module::new(Vec::new());
        assert!(matches!(compare(&empty, &empty), Err(Objection::NotJudged(_))));
    }
}
