//! The ops that a user can watch: prints and assertions.

use crate::interp::code::{Action, run};
use crate::interp::compile::{Compiled, Compiler, form};
use crate::interp::machine::{Flow, Machine, Stop};
use crate::interp::table::{Table, entry};
use crate::interp::trace::{Actor, CallSite, Timing, hash};
use crate::interp::value::{Scalar, sign_extend};
use crate::ir::{Attr, FloatType, Op, Type};
use std::sync::{Arc, LazyLock};

pub(super) const OPS: Table = &[
    entry("vector.print").with("punctuation stringLiteral").means(print),
    entry("cf.assert").with("msg").means(assert),
];

/// How the name of a failed assertion's event starts.
pub(crate) const FAILED_ASSERTION: &str = "a failed assertion";

fn site(name: String, types: Vec<Type>) -> Arc<CallSite> {
    Arc::new(CallSite {
        key: hash((&name, &types)),
        name,
        actor: Actor::BuiltIn,
        timing: Timing::Effect,
        types,
    })
}

pub(super) fn text(text: &str) -> Arc<CallSite> {
    site(format!("a print of \"{text}\""), Vec::new())
}

fn assert<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([condition], _), message) =
        (c.operands(op)?, op.attr("msg").and_then(Attr::as_str).unwrap_or_default());
    run(move |m| if m.control(condition)? == 1 { Ok(()) } else { fail_assertion(m, message) })
}

pub(super) fn fail_assertion(m: &mut Machine<'_>, message: &str) -> Flow {
    // Nothing says which of the other iterations have run by then.
    if m.is_before() && m.recorder.is_in_parallel() {
        return Err(Stop::Ub("an assertion fails"));
    }
    m.happen(&site(format!("{FAILED_ASSERTION} \"{message}\""), Vec::new()), Vec::new()).and(Err(Stop::Abort))
}

/// Lowering widens numbers before it prints them, so the trace has them at 64 bits.
pub(super) fn print_number(m: &mut Machine<'_>, mut number: Scalar, ty: &Type) -> Flow {
    static SITES: LazyLock<[Arc<CallSite>; 2]> = LazyLock::new(|| {
        [Type::I64, Type::Float(FloatType::F64)].map(|wide| site("a print".into(), vec![wide]))
    });
    number.bits = match *ty {
        Type::Float(format) => format.decode(number.bits).to_bits(),
        Type::Int(width @ 2..) | Type::Signed(width) => sign_extend(number.bits, width) as u64,
        _ => number.bits,
    };
    m.happen(&SITES[usize::from(ty.is_float())], vec![number.into()])
}

/// Prints a piece at a time, since lowering splits the print of a vector into those of its lanes and brackets.
struct Printer<'ir> {
    element: &'ir Type,
    brackets: [Arc<CallSite>; 2],
    comma: Arc<CallSite>,
}

impl Printer<'_> {
    fn lanes(&self, m: &mut Machine<'_>, lanes: &[Scalar], shape: &[usize]) -> Flow {
        let Some((&rows, inner)) = shape.split_first() else {
            return print_number(m, *lanes.first().ok_or(Stop::Malformed)?, self.element);
        };
        m.happen(&self.brackets[0], Vec::new())?;
        for (position, row) in lanes.chunks((lanes.len() / rows.max(1)).max(1)).enumerate() {
            if position > 0 {
                m.happen(&self.comma, Vec::new())?;
            }
            self.lanes(m, row, inner)?;
        }
        m.happen(&self.brackets[1], Vec::new())
    }
}

fn print<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    if op.operands.iter().any(|value| value.ty().has_parts()) {
        return Err(form(op));
    }
    let punctuation = op.attr("punctuation").and_then(|attr| attr.keywords().next()).unwrap_or("newline");
    let ending = match (op.attr("stringLiteral").and_then(Attr::as_str), punctuation) {
        (Some(literal), _) => Some(text(literal)),
        (_, "no_punctuation") => None,
        (_, "newline") => Some(text("\\0A")),
        (_, "comma") => Some(text(", ")),
        (_, "open") => Some(text("( ")),
        (_, "close") => Some(text(" )")),
        _ => return Err(form(op)),
    };
    let printed = op.operands.first().map(|value| {
        let element = value.ty().element();
        (c.slot(value), value.ty(), Printer { element, brackets: ["( ", " )"].map(text), comma: text(", ") })
    });
    run(move |m| {
        if let Some((slot, ty, printer)) = &printed {
            let value = m.registers[*slot].clone();
            // A vector of rank zero prints as if it had one lane.
            let shape = if ty.has_elements() && ty.shape().is_empty() { &[1] } else { value.shape() };
            printer.lanes(m, value.elements(), shape)?;
        }
        ending.iter().try_for_each(|ending| m.happen(ending, Vec::new()))
    })
}
