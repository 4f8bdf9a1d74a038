//! The `llvm` dialect, as far as the conversions from the other dialects produce it. LLVM's language reference is
//! its specification.

mod arithmetic;
mod boundary;
mod data;
mod library;
mod memory;
mod pointers;
mod values;

pub(in crate::interp) use boundary::Lowering;
pub(super) use boundary::{cast, global_elements, start_global};
pub(super) use library::call as library_call;

use super::control;
use crate::interp::code::{Action, run};
use crate::interp::compile::{Compiled, Compiler, form, operand_type};
use crate::interp::machine::{Flow, Machine, Stop};
use crate::interp::table::{Kind, Table, entry};
use crate::interp::value::Scalar;
use crate::ir::Op;
use data::Data;

pub(super) const TABLES: [Table; 5] =
    [CONTROL, arithmetic::OPS, memory::OPS, values::OPS, values::REDUCTIONS];

const CONTROL: Table =
    &[
        entry("llvm.func").is(Kind::FUNCTION),
        entry("llvm.return").is(Kind::TERMINATOR).means(control::leave),
        entry("llvm.call")
            .with("CConv TailCallKind callee fastmathFlags no_inline op_bundle_sizes op_bundle_tags")
            .is(Kind::CALL)
            // An attribute of an argument, such as `byval`, changes what a call does.
            .means(|c, op| {
                if c.lookup(op, "callee")?.attr("arg_attrs").is_some() {
                    Err(form(op))
                } else {
                    control::call(c, op)
                }
            }),
        entry("llvm.br").is(Kind::TERMINATOR).means(control::br),
        entry("llvm.cond_br").with("branch_weights").is(Kind::TERMINATOR).means(control::cond_br),
        entry("llvm.switch")
            .with("branch_weights case_operand_segments case_values")
            .is(Kind::TERMINATOR)
            .means(control::switch),
        entry("llvm.unreachable")
            .is(Kind::TERMINATOR)
            .means(|_, _| run(|_| Err(Stop::Ub("llvm.unreachable is reached")))),
        // What its operand bundles claim is not checked.
        entry("llvm.intr.assume").with("op_bundle_sizes op_bundle_tags").means(|c, op| {
            let ([condition], _) = c.operands(op)?;
            run(move |m| {
                if m.control(condition)? == 1 { Ok(()) } else { Err(Stop::Ub("an assumption does not hold")) }
            })
        }),
    ];

fn operand_data(op: &Op, position: usize) -> Compiled<Data> {
    Data::of_value(operand_type(op, position)?)
}

/// An op with one result, whose leaves `compute` gives.
fn produce<'ir>(
    c: &mut Compiler<'ir>,
    op: &'ir Op,
    compute: impl Fn(&mut Machine<'_>) -> Flow<Vec<Scalar>> + 'ir,
) -> Compiled<Action<'ir>> {
    let (result, ty) = c.result(op)?;
    let data = Data::of_value(ty)?;
    let count = data.count();
    run(move |m| {
        let leaves = Some(compute(m)?).filter(|leaves| leaves.len() == count).ok_or(Stop::Malformed)?;
        m.spend(count / 4).and_then(|()| m.set(result, data.value(leaves)))
    })
}

/// An op that computes each lane of its result from the same lane of its first operand.
fn map_lanes<'ir>(
    c: &mut Compiler<'ir>,
    op: &'ir Op,
    compute: impl Fn(&mut Machine<'_>, Scalar) -> Flow<Scalar> + 'ir,
) -> Compiled<Action<'ir>> {
    let (([source], _), data) = (c.operands(op)?, operand_data(op, 0)?);
    produce(c, op, move |m| data.get(m, source)?.into_iter().map(|lane| compute(m, lane)).collect())
}
