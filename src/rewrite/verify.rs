//! A light structural verifier, which stands in for MLIR's when there is no MLIR.
//!
//! It accepts everything that MLIR accepts, and catches the usual slips of a rewrite: scoping, counts
//! and types. The built-in passes rely on it for the shape of the ops that they take apart.

use crate::ir::{AffineMap, Attr, Block, Container, DYNAMIC, Module, Op, Region, Type, Value};
use rustc_hash::FxHashSet;

/// What is wrong with one op.
type Checked = Result<(), &'static str>;

fn ensure(condition: bool, complaint: &'static str) -> Checked {
    if condition { Ok(()) } else { Err(complaint) }
}

/// The first error in the module, worded like a diagnostic of MLIR.
pub(crate) fn verify(module: &Module) -> Result<(), String> {
    Scope::default().block(&module.body)
}

/// The values that are visible, by key.
#[derive(Default)]
struct Scope(FxHashSet<usize>);

fn definitions(block: &Block) -> impl Iterator<Item = usize> {
    block.args.iter().chain(block.ops.iter().flat_map(|op| &op.results)).map(Value::key)
}

impl Scope {
    fn region(&mut self, region: &Region) -> Result<(), String> {
        // Dominance between blocks is not checked: each block sees the values of all the others.
        self.0.extend(region.iter().skip(1).flat_map(definitions));
        for (position, block) in region.iter().enumerate() {
            if position > 0 {
                self.forget(block);
            }
            self.block(block)?;
        }
        region.iter().for_each(|block| self.forget(block));
        Ok(())
    }

    fn forget(&mut self, block: &Block) {
        for key in definitions(block) {
            self.0.remove(&key);
        }
    }

    fn block(&mut self, block: &Block) -> Result<(), String> {
        self.0.extend(block.args.iter().map(Value::key));
        for op in &block.ops {
            let located = |complaint| format!("'{}' op {complaint}", op.name());
            let is_visible = op.operands.iter().all(|operand| self.0.contains(&operand.key()));
            ensure(is_visible, "uses a value before its definition or outside its scope").map_err(located)?;
            check(op).map_err(located)?;
            op.regions.iter().try_for_each(|region| self.region(region))?;
            let is_fresh = op.results.iter().all(|result| self.0.insert(result.key()));
            ensure(is_fresh, "defines a value that is already defined").map_err(located)?;
        }
        Ok(())
    }
}

fn types(values: &[Value]) -> impl Iterator<Item = &Type> {
    values.iter().map(Value::ty)
}

fn check(op: &Op) -> Checked {
    match op.name().split_once('.') {
        Some(("func", "func")) => check_function(op),
        Some(("arith", name)) => check_arith(op, name),
        Some(("index", name)) if !name.starts_with("cast") => {
            ensure(types(&op.operands).all(|ty| *ty == Type::Index), "takes only indices")
        }
        // Those that test a float's class give a boolean, and the exponent of `fpowi` is an integer.
        Some(("math", name)) if !name.starts_with("is") => {
            let mut alike = types(&op.operands).take(if name == "fpowi" { 1 } else { usize::MAX });
            ensure(
                alike.all(|ty| types(&op.results).all(|result| result == ty)),
                "requires one type throughout",
            )
        }
        Some(("linalg", _)) => op.body().map_or(Ok(()), |body| check_linalg(op, body)),
        Some(("tensor", "empty")) => {
            let dynamic = types(&op.results).flat_map(Type::shape).filter(|&&size| size == DYNAMIC).count();
            let is_known = types(&op.results).all(|ty| ty.as_shaped().is_some());
            ensure(!is_known || dynamic == op.operands.len(), "needs one operand for each dynamic size")
        }
        _ => Ok(()),
    }
}

fn check_function(op: &Op) -> Checked {
    let Some(Attr::Type(Type::Function(signature))) = op.attr("function_type") else {
        return Err("needs a function type");
    };
    let (arguments, results) = &**signature;
    ensure(
        op.body().is_none_or(|entry| types(&entry.args).eq(arguments)),
        "has arguments that differ from its type",
    )?;
    op.blocks().try_for_each(|block| match block.ops.last() {
        Some(exit) if exit.name() == "func.return" => {
            ensure(types(&exit.operands).eq(results), "returns values that differ from its type")
        }
        last => ensure(last.is_some(), "has an empty block"),
    })
}

fn check_arith(op: &Op, name: &str) -> Checked {
    let operands: Vec<&Type> = types(&op.operands).collect();
    let results: Vec<&Type> = types(&op.results).collect();
    match (name, &operands[..], &results[..]) {
        ("constant", [], [result]) => {
            let own = op.attr("value").and_then(type_of_literal);
            ensure(own.is_none_or(|own| own == **result), "has a value of another type than its result")
        }
        ("scaling_extf" | "scaling_truncf", ..) => Ok(()),
        ("select", [condition, a, b], [result]) => {
            ensure(
                *condition.element() == Type::I1 || matches!(condition, Type::Other(_)),
                "needs an i1 condition",
            )?;
            ensure(a == b && a == result, "requires the same type for both arms and the result")
        }
        (_, [a, b], [result, ..]) => {
            ensure(a == b, "requires the same type for both operands")?;
            let is_mask = *result.element() == Type::I1 || matches!(result, Type::Other(_));
            ensure(
                if name.starts_with("cmp") { is_mask } else { a == result },
                "has a result of the wrong type",
            )?;
            let is_known = a.element().width().is_some();
            ensure(
                !is_known || a.element().is_float() == name.ends_with('f'),
                "has operands of the wrong kind",
            )
        }
        (_, [from], [to]) => ensure(converts(name, from.element(), to.element()), "has incompatible types"),
        _ => Err("has the wrong number of operands or results"),
    }
}

fn type_of_literal(value: &Attr) -> Option<Type> {
    match value {
        Attr::Int(_, ty) => Some(ty.clone()),
        Attr::Float(_, format) => Some(Type::Float(*format)),
        _ => value.as_elements().map(|(ty, _)| ty.clone()),
    }
}

/// Whether the one-operand `arith` op goes from the one element type to the other.
fn converts(name: &str, from: &Type, to: &Type) -> bool {
    use Type::{Float, Index, Int, Other};
    match (name, from, to) {
        (_, Other(_), _) | (_, _, Other(_)) => true,
        ("extsi" | "extui", Int(_), Int(_)) | ("extf", Float(_), Float(_)) => from.width() < to.width(),
        ("trunci", Int(_), Int(_)) | ("truncf", Float(_), Float(_)) => from.width() > to.width(),
        ("bitcast", Int(_) | Float(_), Int(_) | Float(_)) => from.width() == to.width(),
        ("negf", Float(_), _) => from == to,
        ("sitofp" | "uitofp", Int(_), Float(_))
        | ("fptosi" | "fptoui", Float(_), Int(_))
        | ("index_cast" | "index_castui", Index, Int(_))
        | ("index_cast" | "index_castui", Int(_), Index) => true,
        _ => false,
    }
}

fn check_linalg(op: &Op, body: &Block) -> Checked {
    let output_count = match op.name() {
        "linalg.map" | "linalg.transpose" | "linalg.broadcast" => 1,
        "linalg.reduce" => op.operands.len() / 2,
        _ => match op.segments().as_deref() {
            Some([_, outputs]) => outputs.len(),
            _ => return Err("needs operandSegmentSizes for its inputs and outputs"),
        },
    };
    let input_count = op.operands.len().checked_sub(output_count).ok_or("needs an output")?;
    let outputs = &op.operands[input_count..];
    // Before release 22 the body of a map has no argument for the destination.
    let is_old_map = op.name() == "linalg.map" && body.args.len() == input_count;
    ensure(is_old_map || body.args.len() == op.operands.len(), "needs one block argument for each operand")?;
    let terminator =
        body.ops.last().filter(|last| last.name() == "linalg.yield").ok_or("must end in a yield")?;
    ensure(terminator.operands.len() == output_count, "must yield one value for each output")?;
    ensure(
        are_elements(&body.args, &op.operands),
        "has a block argument that is not of its operand's element type",
    )?;
    ensure(
        are_elements(&terminator.operands, outputs),
        "yields a value that is not of its output's element type",
    )?;
    let given = types(outputs).filter(|ty| ty.is(Container::Tensor));
    ensure(
        types(outputs).any(|ty| matches!(ty, Type::Other(_))) || given.eq(types(&op.results)),
        "needs one result of the same type for each tensor output",
    )?;
    match op.attr("indexing_maps").or(op.attr("linalg.memoized_indexing_maps")).and_then(Attr::as_maps) {
        Some(maps) => check_maps(op, &maps),
        None => ensure(op.name() != "linalg.generic", "needs indexing maps"),
    }
}

/// The type of an operand that linalg indexes into, as opposed to one that it passes whole.
fn indexed(operand: &Value) -> Option<&Type> {
    Some(operand.ty()).filter(|ty| ty.is(Container::Tensor) || ty.is(Container::MemRef))
}

fn are_elements(scalars: &[Value], operands: &[Value]) -> bool {
    scalars.iter().zip(operands).all(|(scalar, operand)| match indexed(operand) {
        Some(ty) => scalar.ty() == ty.element(),
        None => scalar.ty() == operand.ty() || operand.ty().width().is_none(),
    })
}

fn check_maps(op: &Op, maps: &[AffineMap]) -> Checked {
    ensure(maps.len() == op.operands.len(), "needs one indexing map for each operand")?;
    let iterators = op.attr("iterator_types").and_then(Attr::as_array).map(<[Attr]>::len);
    let loops = iterators.or(maps.first().map(|map| map.dims)).unwrap_or_default();
    maps.iter().zip(&op.operands).try_for_each(|(map, operand)| {
        let strays = map.results.iter().any(|result| result.any(&|part| part.as_dim() >= Some(loops)));
        ensure(map.dims == loops && !strays, "needs one dimension for each loop in every indexing map")?;
        let is_known = indexed(operand).is_some() || operand.ty().width().is_some();
        ensure(
            !is_known || map.results.len() == operand.ty().shape().len(),
            "has an indexing map whose results differ from its operand's rank",
        )
    })
}
