//! A cheap first look at functions of real sizes.
//!
//! Many passes move, wrap or annotate large ops and leave what they compute alone. With every large value as a
//! token, the ops on it are opaque and cost nothing to run. If the two versions agree even so, they agree whatever
//! those ops compute. If not, nothing is known, and they must be run in full.

use super::{Baseline, Effort, Function, Judgement, Question, Verdict};
use crate::interp::Kind;
use crate::ir::{Attr, Module, Op, Type};

/// A function whose values all have at most this many elements is quick enough to run in full.
const SMALL_FUNCTION: i64 = 1 << 17;
/// A function with a larger value than this is refused as too large, like any other input past a limit.
const LARGEST_REAL_VALUE: i64 = 1 << 32;
/// In between, a value with more elements than this becomes a token.
const SMALL_VALUE: i64 = 1 << 10;

/// A dynamic size counts as 1.
fn element_count(ty: &Type) -> i64 {
    ty.shape().iter().fold(1, |count: i64, &size| count.saturating_mul(size.max(1)))
}

fn is_of_real_size(function: &Function<'_>) -> bool {
    let mut largest = 0;
    function.op.walk(&mut |op| {
        largest = op
            .operands
            .iter()
            .chain(&op.results)
            .map(|value| element_count(value.ty()))
            .fold(largest, i64::max);
    });
    (SMALL_FUNCTION + 1..=LARGEST_REAL_VALUE).contains(&largest)
}

/// The function and all that it uses, with tokens for large values. `None` if it uses a large global, since a token
/// would hide a change to that.
fn with_tokens(function: &Function<'_>) -> Option<Module> {
    let is_large_global = |op: &&Op| {
        op.is(Kind::GLOBAL)
            && matches!(op.attr("type"), Some(Attr::Type(ty)) if element_count(ty) > SMALL_VALUE)
    };
    if function.with_dependencies().iter().any(is_large_global) {
        return None;
    }
    let mut module = function.module.clone();
    // A token keeps the text of its type, so the subject can still be asked about the effects of its ops.
    let mut token = |ty: &Type| {
        if element_count(ty) > SMALL_VALUE { Type::Other(ty.to_string().into()) } else { ty.clone() }
    };
    module.body.ops.iter_mut().for_each(|op| op.retype(&mut token));
    Some(module)
}

/// The judgement, if the function is large and both versions agree with tokens for their large values.
pub(crate) fn agree_as_tokens(
    before: &Function<'_>,
    after: &Function<'_>,
    question: Question,
) -> Option<Judgement> {
    let (old, new) = is_of_real_size(before).then(|| with_tokens(before).zip(with_tokens(after)))??;
    let baseline = Baseline::new(&Function::named(&old, &before.name)?, &[], &[], Effort::QUICK, 0).ok()?;
    let judgement = baseline.judge_function(&Function::named(&new, &after.name)?, question);
    (judgement.verdict == Verdict::Agrees).then_some(judgement)
}
