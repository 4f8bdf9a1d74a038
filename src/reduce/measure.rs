//! The order in which the reducer prefers programs.

use crate::ir::{AffineExpr, AffineOp, Attr, DYNAMIC, FloatType, Layout, Module, Op, Type};

use crate::interp::{Entry, Kind, entries};

/// The ops that a reproducer is written with wherever any op of their form would do. The plainest is first.
pub(super) fn plain_ops() -> impl Iterator<Item = &'static Entry> {
    entries().filter(|entry| entry.elementwise().is_some_and(|op| op.is_plain))
}

/// For an op without an entry, this goes by MLIR's customs for naming terminators.
pub(super) fn is_terminator(op: &Op) -> bool {
    match op.entry() {
        Some(entry) => entry.kind.contains(Kind::TERMINATOR),
        None => op.name.ends_with("yield") || op.name.ends_with("return") || !op.successors.is_empty(),
    }
}

fn visible<'a>(ops: &'a [Op], visit: &mut impl FnMut(&'a Op)) {
    for op in ops {
        visit(op);
        op.blocks().filter(|_| !op.has_implied_payload()).for_each(|block| visible(&block.ops, visit));
    }
}

/// The ops besides constants, terminators, functions and modules.
pub(crate) fn op_count(module: &Module) -> usize {
    let mut count = 0;
    visible(&module.body.ops, &mut |op| {
        let is_frame = op.is(Kind::CONSTANT) || op.symbol().is_some() || op.name == "builtin.module";
        count += usize::from(!is_frame && !is_terminator(op));
    });
    count
}

/// Smaller is simpler.
pub(super) fn weight(module: &Module) -> u64 {
    let mut total = 0;
    visible(&module.body.ops, &mut |op| {
        let values = op.operands.iter().chain(&op.results).chain(op.blocks().flat_map(|block| &block.args));
        total += values.map(|value| 2 + type_weight(value.ty())).sum::<u64>();
        total += op.attrs.iter().map(|attr| attr_weight(&attr.value)).sum::<u64>();
        total += 30 * disorder(op);
        total += match op.name() {
            _ if op.is(Kind::CONSTANT) => 60,
            // Enough for the payload and the maps that a generic spells out.
            _ if op.has_implied_payload() && op.body().is_some() => 2000,
            "linalg.map" | "linalg.reduce" => 600,
            "linalg.generic" => 405,
            name if op.entry().and_then(Entry::elementwise).is_some_and(|op| op.is_plain) => {
                400 + plain_ops().take_while(|plain| plain.name != name).count() as u64
            }
            _ => 440,
        };
    });
    total
}

/// How many neighbours in a linalg op's maps are out of order. The order is the output's, with the
/// reduction loops before its last dimension, as in a matmul.
fn disorder(op: &Op) -> u64 {
    let maps = op.attr("indexing_maps").and_then(Attr::as_maps).unwrap_or_default();
    let Some((output, inputs)) = maps.split_last() else { return 0 };
    let rank = |expr: &AffineExpr| match output.results.iter().position(|own| own == expr) {
        Some(position) => (2 * position + 1, None),
        None => (2 * output.results.len().saturating_sub(1), expr.as_dim()),
    };
    let pairs = inputs.iter().flat_map(|map| map.results.windows(2));
    let in_output = output.results.windows(2).filter(|pair| pair[0].as_dim() > pair[1].as_dim()).count();
    (pairs.filter(|pair| rank(&pair[0]) > rank(&pair[1])).count() + in_output) as u64
}

fn number_weight(value: i64) -> u64 {
    let magnitude = value.unsigned_abs();
    if value == DYNAMIC {
        12
    } else {
        magnitude.min(4) + u64::from(64 - magnitude.leading_zeros()) + u64::from(value < 0)
    }
}

fn type_weight(ty: &Type) -> u64 {
    // An empty dimension is rarer, and so less plain, than any other.
    let shape =
        ty.shape().iter().map(|&size| 3 + if size == 0 { 20 } else { number_weight(size) }).sum::<u64>();
    let element = !matches!(ty.element(), Type::Int(32) | Type::Float(FloatType::F32) | Type::Index);
    shape
        + ty.as_shaped().map_or(0, |shaped| {
            1 + 2 * u64::from(shaped.scalable.count_ones()) + u64::from(shaped.layout != Layout::Identity)
        })
        + u64::from(element)
}

fn expr_weight(expr: &AffineExpr) -> u64 {
    match expr {
        AffineExpr::Const(value) => 2 + number_weight(*value),
        AffineExpr::Binary(op, sides) => {
            (if matches!(op, AffineOp::Add | AffineOp::Mul) { 30 } else { 40 })
                + expr_weight(&sides.0)
                + expr_weight(&sides.1)
        }
        _ => 3,
    }
}

fn attr_weight(attr: &Attr) -> u64 {
    match attr {
        Attr::Int(value, _) => number_weight(*value),
        Attr::Float(bits, format) => u64::from(*bits != 0) + u64::from(*bits != format.encode(1.0)) * 2,
        Attr::Array(elements) => elements.iter().map(attr_weight).sum(),
        Attr::DenseArray(_, values) => values.iter().map(|&value| 1 + number_weight(value)).sum(),
        Attr::Dense(_, bits) => bits.iter().map(|&bits| 1 + u64::from(bits > 1)).sum(),
        Attr::Map(map) | Attr::Set(crate::ir::IntegerSet { map, .. }) => {
            map.results.iter().map(expr_weight).sum()
        }
        Attr::Other(_) => {
            attr.keywords().filter(|&word| !matches!(word, "none" | "parallel")).count() as u64 * 4
        }
        Attr::Unit => 4,
        _ => 0,
    }
}
