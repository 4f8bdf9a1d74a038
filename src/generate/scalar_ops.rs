//! The lists of elementwise ops that programs are drawn from, as the table of ops describes them.

use crate::interp::{Cast, Domain, Form, Frequency, Sign, entries};
use crate::ir::Type;
use std::sync::LazyLock;

/// What the generators need of an op's entry.
#[derive(Clone, Copy, Debug)]
pub(super) struct ScalarOp {
    pub name: &'static str,
    pub domain: Domain,
    pub form: Form,
    is_common: bool,
    is_transcendental: bool,
}

/// Every op that may be drawn, in the order of the table.
pub(super) static ALL: LazyLock<Vec<ScalarOp>> = LazyLock::new(|| {
    let drawn = entries().filter_map(|entry| {
        let op = entry.elementwise().filter(|op| op.frequency != Frequency::Never)?;
        Some(ScalarOp {
            name: entry.name,
            domain: op.domain,
            form: op.form,
            is_common: op.frequency == Frequency::Common,
            is_transcendental: entry.is_transcendental(),
        })
    });
    drawn.collect()
});

pub(super) static INTEGER: LazyLock<Vec<ScalarOp>> =
    LazyLock::new(|| arithmetic(|op| matches!(op.domain, Domain::Integer | Domain::SizedInteger)));
pub(super) static INDEX: LazyLock<Vec<ScalarOp>> =
    LazyLock::new(|| arithmetic(|op| op.domain == Domain::Index));
pub(super) static FLOAT: LazyLock<Vec<ScalarOp>> =
    LazyLock::new(|| arithmetic(|op| op.domain == Domain::Float && !op.is_transcendental));
pub(super) static TRANSCENDENTAL: LazyLock<Vec<ScalarOp>> =
    LazyLock::new(|| arithmetic(|op| op.is_transcendental));

/// The chosen ops among those whose first result has the type of their first operand. The common ones are
/// listed twice.
fn arithmetic(is_chosen: fn(&ScalarOp) -> bool) -> Vec<ScalarOp> {
    let keeps_type =
        |op: &ScalarOp| !matches!(op.form, Form::Compare | Form::Test | Form::Select | Form::Cast(..));
    let chosen = || ALL.iter().copied().filter(|op| keeps_type(op) && is_chosen(op));
    chosen().filter(|op| op.is_common).chain(chosen()).collect()
}

impl ScalarOp {
    pub fn named(name: &str) -> Option<ScalarOp> {
        ALL.iter().find(|op| op.name == name).copied()
    }
}

/// The casts of `arith` that keep the number, where they can: for signed values, then for unsigned ones.
pub(super) fn numeric_casts(from: &Type, to: &Type) -> Option<[&'static str; 2]> {
    let wanted = Cast::between(from, to)?;
    let find = |sign: Sign| {
        let fits =
            |op: &&ScalarOp| [sign, Sign::Either].iter().any(|&sign| op.form == Form::Cast(wanted, sign));
        ALL.iter().find(fits).map(|op| op.name)
    };
    Some([find(Sign::Signed)?, find(Sign::Unsigned)?])
}
