//! The interpreter gets whatever our parser accepts, verified or not, and must survive it.

use super::runs::run_lines;
use super::{assert_none, files};
use crate::interp::{Order, Program, Rules, Side, covered_ops};
use crate::ir::{AffineExpr, Attr, DYNAMIC, Module, Op, Type, Value};
use fastrand::Rng;

const MUTANTS_PER_LINE: u64 = 200;

fn number(rng: &mut Rng) -> i64 {
    [-1, 0, 1, 2, 3, 7, 1 << 40, i64::MAX, DYNAMIC][rng.usize(..9)]
}

fn resize<T: Clone>(rng: &mut Rng, list: &mut Vec<T>) {
    match rng.choice(0..list.len()) {
        Some(at) if rng.bool() => drop(list.remove(at)),
        Some(at) => list.push(list[at].clone()),
        None => {}
    }
}

fn damage_attr(rng: &mut Rng, attr: &mut Attr) {
    match attr {
        Attr::Int(value, _) => *value = number(rng),
        Attr::DenseArray(_, list) if list.is_empty() || rng.bool() => resize(rng, list),
        Attr::DenseArray(_, list) => *rng.choice(list).unwrap() = number(rng),
        Attr::Array(list) if list.is_empty() || rng.bool() => resize(rng, list),
        Attr::Array(list) => {
            let element = rng.choice(list).unwrap();
            damage_attr(rng, element);
        }
        Attr::Map(map) if map.dims > 0 && rng.bool() => {
            map.results.insert(0, AffineExpr::Dim(rng.usize(..map.dims)))
        }
        Attr::Map(map) if rng.bool() => map.dims += 1,
        Attr::Map(map) => resize(rng, &mut map.results),
        _ => *attr = Attr::Unit,
    }
}

fn damage_type(rng: &mut Rng, ty: &Type) -> Type {
    let mut shape = ty.shape().to_vec();
    match (rng.u8(..3), rng.choice(0..shape.len())) {
        (0, Some(dim)) => shape[dim] = Some(number(rng)).filter(|&size| size >= 0).unwrap_or(DYNAMIC),
        (1, Some(_)) => resize(rng, &mut shape),
        _ => {
            return ty.with_element([Type::I1, Type::Int(7), Type::Index, Type::F32][rng.usize(..4)].clone());
        }
    }
    ty.with_shape(shape)
}

fn damage(rng: &mut Rng, function: &mut Op, names: &[&str]) {
    let (mut values, mut count) = (Vec::new(), 0usize);
    function.walk(&mut |op| {
        count += 1;
        values.extend(op.operands.iter().chain(&op.results).cloned());
    });
    let Some(value) = rng.choice(values) else { return };
    let (retyped, chosen, kind) =
        (Value::new(damage_type(rng, value.ty())), rng.usize(..count), rng.u8(..10));
    function.walk_mut(&mut |op| {
        count = count.wrapping_sub(1);
        match kind {
            0 | 1 => {
                let uses = op.operands.iter_mut().chain(&mut op.results);
                let arguments = op.regions.iter_mut().flatten().flat_map(|block| &mut block.args);
                uses.chain(arguments).filter(|own| **own == value).for_each(|own| *own = retyped.clone());
            }
            _ if count != chosen => {}
            2 | 3 => rng.choice(&mut op.operands).into_iter().for_each(|operand| *operand = value.clone()),
            4 => resize(rng, &mut op.operands),
            5 => resize(rng, &mut op.results),
            6 => op.name = names[rng.usize(..names.len())].into(),
            7 => op.blocks_mut().for_each(|block| {
                if rng.bool() { resize(rng, &mut block.args) } else { resize(rng, &mut block.ops) }
            }),
            _ => rng.choice(&mut op.attrs).into_iter().for_each(|attr| damage_attr(rng, &mut attr.value)),
        }
    });
}

#[test]
fn damaged_functions_never_make_the_interpreter_panic() {
    let (names, mut problems) = (covered_ops(), Vec::new());
    for file in files("run") {
        for (number, line) in (0..).zip(run_lines(&file, "run")) {
            for seed in number * MUTANTS_PER_LINE..(number + 1) * MUTANTS_PER_LINE {
                let (mut rng, mut function) = (Rng::with_seed(seed), line.function.clone());
                (0..=seed % 2).for_each(|_| damage(&mut rng, &mut function, &names));
                let side = if rng.bool() { Side::Before } else { Side::After };
                let order = if rng.bool() { Order::Forward } else { Order::Reverse };
                let rules = Rules { free_choices: rng.bool(), parallel: order, ..Rules::new(side, 5_000) };
                let run = || {
                    Program::compile(&file.module.body, &function)
                        .map(|program| program.run(&line.input.arguments, rules))
                        .is_ok()
                };
                if std::panic::catch_unwind(run).is_err() {
                    problems.push(function.to_string());
                }
            }
        }
    }
    assert_none(&problems[..problems.len().min(3)]);
}

#[test]
fn endless_recursion_exhausts_the_budget_before_the_stack() {
    let text = r#""func.func"() <{function_type = () -> (), sym_name = "f"}> ({
        "func.call"() <{callee = @f}> : () -> ()
        "func.return"() : () -> ()
    }) : () -> ()"#;
    let module: Module = text.parse().unwrap();
    let run = Program::compile(&module.body, &module.body.ops[0])
        .unwrap()
        .run(&[], Rules::new(Side::Before, u64::MAX));
    assert_eq!(run.outputs, Err(crate::interp::Stop::Exhausted));
}
