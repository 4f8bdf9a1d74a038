//! Each elementwise op has its meaning twice: on bits, and as formulas. A solver checks that they are the same.

use super::kernel::Operation;
use crate::interp::scalar::{Fault, Kernel};
use crate::interp::{Cast, Domain, Flags, Form, Palette, Style, entries};
use crate::ir::{Attr, FloatType, Op, Type, Value};
use crate::smt::{Answer, Formulas, Operator, Query, Solve, Term};
use crate::solver::Solver;
use fastrand::Rng;
use std::time::Duration;

const POINTS_PER_KERNEL: usize = 10;

const INTEGERS: [Type; 3] = [Type::I1, Type::Int(8), Type::I64];
const FLOATS: [Type; 2] = [Type::Float(FloatType::F16), Type::F32];

/// Pairs of an operand type and a result type that suit an op.
fn typings(domain: Domain, form: Form) -> Vec<(Type, Type)> {
    let all = || INTEGERS.into_iter().chain(FLOATS).chain([Type::I32, Type::Index]);
    let types = match (domain, form) {
        (_, Form::Cast(cast, _)) => {
            let fits = |(from, to): &(Type, Type)| match cast {
                Cast::Bits => from.width() == to.width() && from.is_float() != to.is_float(),
                _ => Cast::between(from, to) == Some(cast),
            };
            return all().flat_map(|from| all().map(move |to| (from.clone(), to))).filter(fits).collect();
        }
        (Domain::Float, _) => FLOATS.to_vec(),
        (Domain::Index, _) => vec![Type::Index],
        _ => INTEGERS.to_vec(),
    };
    types.into_iter().map(|ty| (ty.clone(), ty)).collect()
}

/// The op without flags, and with each flag, predicate and rounding mode that it can have.
fn variants(op: Op, form: Form, flags: Flags) -> Vec<Op> {
    let numbered =
        |name, count| (0..count).map(|it| op.clone().with(name, Attr::Int(it, Type::I64))).collect();
    let flagged = |flag: Flags, text: &str| op.clone().with(flag.property(), Attr::other(text.to_owned()));
    let mut ops: Vec<Op> = match form {
        Form::Compare => numbered("predicate", if op.operands[0].ty().is_float() { 16 } else { 10 }),
        _ if flags.contains(Flags::ROUNDING) => numbered("roundingmode", 5),
        _ => vec![op.clone()],
    };
    if flags.contains(Flags::OVERFLOW) {
        ops.extend(["#arith.overflow<nsw>", "#arith.overflow<nuw>"].map(|it| flagged(Flags::OVERFLOW, it)));
    }
    if flags.contains(Flags::FAST_MATH) {
        ops.push(flagged(Flags::FAST_MATH, "#arith.fastmath<nnan,ninf>"));
    }
    ops.extend(flags.contains(Flags::EXACT).then(|| op.clone().with(Flags::EXACT.property(), Attr::Unit)));
    ops
}

/// The condition that the formulas give something else than the bits do, on any of a few drawn operands.
fn disagreement(f: &Formulas, op: &Op, k: &Kernel, rng: &mut Rng) -> Term {
    let types = [0, 1, 2].map(|at| op.operands[at.min(op.operands.len() - 1)].ty().clone());
    let palette = Palette::with_types(&types);
    // As one conjunction, these let the solver work out each formula and search for nothing.
    let mut pins = Vec::new();
    let at_point = |point: usize| {
        let mut bits = types.each_ref().map(|ty| palette.draw(rng, Style::Mixed, ty));
        // Unknowns that are then pinned, since constants would be folded before the solver saw the formula.
        let mut operands = [0, 1, 2].map(|at| f.variable((3 * point + at) as u32, k.inputs[at].width));
        for at in op.operands.len()..3 {
            (bits[at], operands[at]) = (bits[at - 1], operands[at - 1]);
        }
        let outcome = Operation { f, k, operands }.outcome();
        let is_uninterpreted =
            (op.name.starts_with("math.") && k.class.is_transcendental()) || op.name == "arith.remf";
        if is_uninterpreted || matches!(f.node(outcome.bits).operator, Operator::Unknown(_)) {
            return Term::FALSE;
        }
        let is_same = match k.eval(bits) {
            Err(Fault::Stop(_)) => outcome.undefined,
            Err(Fault::Poison) => f.and(outcome.poison, f.not(outcome.undefined)),
            Ok(result) => {
                let is_equal = match k.output.float.filter(|format| format.is_nan(result)) {
                    Some(format) => f.test("fp.isNaN", &[f.as_float(outcome.bits, format)]),
                    None => f.is(outcome.bits, result.into()),
                };
                f.all([is_equal, f.not(outcome.poison), f.not(outcome.undefined)])
            }
        };
        pins.extend(operands.into_iter().zip(bits).map(|(term, it)| f.is(term, it.into())));
        f.not(is_same)
    };
    let differs = f.any(Vec::from_iter((0..POINTS_PER_KERNEL).map(at_point)));
    f.and(f.all(pins), differs)
}

#[test]
fn the_formulas_of_every_op_give_what_its_bits_give() {
    let (mut solver, mut rng) = (Solver::for_tests(|why| panic!("{why}")), Rng::with_seed(1));
    let (mut checked, mut wrong) = (0, Vec::new());
    for (name, entry) in entries().filter_map(|entry| Some((entry.name, entry.elementwise()?))) {
        let typings = typings(entry.domain, entry.form).into_iter();
        for (from, to) in typings.filter(|_| !matches!(entry.form, Form::Select | Form::Power)) {
            let operands = (0..entry.form.operand_count()).map(|_| Value::new(from.clone()));
            for op in variants(Op::new(name, operands, entry.form.result_types(&to)), entry.form, entry.flags)
            {
                for k in (0..op.results.len()).filter_map(|position| Kernel::of(&op, position).ok()) {
                    let f = Formulas::default();
                    let condition = disagreement(&f, &op, &k, &mut rng);
                    if condition == Term::FALSE {
                        continue;
                    }
                    checked += 1;
                    let script = Query::new(&f, condition).scripts.pop().unwrap();
                    let (answer, _) = solver.solve(&script, Duration::from_secs(60));
                    wrong.extend((answer != Answer::Unsatisfiable).then(|| format!("{op}: {answer:x?}")));
                }
            }
        }
    }
    assert!(wrong.is_empty() && checked > 300, "{checked} checked: {wrong:#?}");
}
