//! The ops and types that TOSA graphs are drawn from, and the few of them that one program uses.

use super::syntax::Release;
use super::{Graph, Node, control, elementwise as each, layout, quantized, windows};
use crate::generate::Choices;
use crate::ir::FloatType::{BF16, F8E4M3Fn, F8E5M2, F16, F32, F64};
use crate::ir::Type;

/// Adds the op of this name, with the node as its first tensor.
type Build = fn(&mut Graph<'_, '_, '_>, &str, Node) -> Node;

/// One way to draw an op.
#[derive(Clone, Copy)]
pub(super) struct Row {
    /// In the newest release.
    pub name: &'static str,
    /// Whether its first tensor may have this element type.
    pub takes: fn(&Type) -> bool,
    /// The lowest and the highest rank of that tensor.
    ranks: [usize; 2],
    pub build: Build,
}

pub(super) const HIGHEST_RANK: usize = 5;

const fn row(name: &'static str, takes: fn(&Type) -> bool, build: Build) -> Row {
    Row { name, takes, ranks: [0, HIGHEST_RANK], build }
}

impl Row {
    const fn of_rank(self, rank: usize) -> Row {
        Row { ranks: [rank, rank], ..self }
    }

    const fn with_axes(self) -> Row {
        Row { ranks: [1, HIGHEST_RANK], ..self }
    }

    pub fn has_rank(self, rank: usize) -> bool {
        (self.ranks[0]..=self.ranks[1]).contains(&rank)
    }
}

fn any(_: &Type) -> bool {
    true
}

fn boolean(ty: &Type) -> bool {
    *ty == Type::I1
}

/// Formats of 8 bits are only moved and converted.
fn float(ty: &Type) -> bool {
    ty.is_float() && ty.width() > Some(8)
}

fn integer(ty: &Type) -> bool {
    matches!(ty, Type::Int(2..))
}

fn number(ty: &Type) -> bool {
    integer(ty) || float(ty)
}

/// Whatever has an order, also where the specification does not list the type.
fn ordered(ty: &Type) -> bool {
    !ty.is_float() || float(ty)
}

fn unquantized(ty: &Type) -> bool {
    ty.quantized_storage().is_none()
}

fn plain(ty: &Type) -> bool {
    ordered(ty) && unquantized(ty)
}

fn bits(ty: &Type) -> bool {
    !ty.is_float() && unquantized(ty)
}

fn narrow_integer(ty: &Type) -> bool {
    matches!(ty, Type::Int(8 | 16))
}

/// What has an `acc_type`.
fn accumulated(ty: &Type) -> bool {
    narrow_integer(ty) || matches!(ty, Type::Float(F16 | BF16 | F32))
}

fn rescaled(ty: &Type) -> bool {
    matches!(ty, Type::Int(8 | 16 | 32 | 48) | Type::Unsigned(8 | 16)) || !unquantized(ty)
}

const ADD: Row = row("tosa.add", number, each::binary);
const CAST: Row = row("tosa.cast", unquantized, each::cast);
const CLAMP: Row = row("tosa.clamp", ordered, each::clamp);
const MUL: Row = row("tosa.mul", number, each::multiply);
const PAD: Row = row("tosa.pad", any, layout::pad).with_axes();
const RESCALE: Row = row("tosa.rescale", rescaled, quantized::rescale);
const RESHAPE: Row = row("tosa.reshape", any, layout::reshape);
const TRANSPOSE: Row = row("tosa.transpose", any, layout::transpose).with_axes();

const ARITHMETIC: &[Row] = &[
    ADD,
    row("tosa.sub", number, each::binary),
    MUL,
    row("tosa.intdiv", |ty| *ty == Type::I32, each::divide),
    row("tosa.negate", number, quantized::negate),
    row("tosa.abs", number, each::unary),
];

const FUNCTIONS: &[Row] = &[
    row("tosa.exp", float, each::unary),
    row("tosa.log", float, each::unary),
    row("tosa.pow", float, each::binary),
    row("tosa.reciprocal", float, each::unary),
    row("tosa.rsqrt", float, each::unary),
    row("tosa.ceil", float, each::unary),
    row("tosa.floor", float, each::unary),
    row("tosa.sigmoid", float, each::unary),
    row("tosa.tanh", float, each::unary),
    row("tosa.erf", float, each::unary),
    row("tosa.sin", float, each::unary),
    row("tosa.cos", float, each::unary),
];

const BITS: &[Row] = &[
    row("tosa.bitwise_and", bits, each::binary),
    row("tosa.bitwise_or", bits, each::binary),
    row("tosa.bitwise_xor", bits, each::binary),
    row("tosa.bitwise_not", bits, each::unary),
    row("tosa.logical_left_shift", integer, each::shift),
    row("tosa.logical_right_shift", integer, each::shift),
    row("tosa.arithmetic_right_shift", integer, each::shift),
    row("tosa.clz", integer, each::unary),
];

const LOGIC: &[Row] = &[
    row("tosa.equal", plain, each::compare),
    row("tosa.greater", plain, each::compare),
    row("tosa.greater_equal", plain, each::compare),
    row("tosa.select", any, each::select),
    row("tosa.logical_not", boolean, each::unary),
    row("tosa.logical_and", boolean, each::binary),
    row("tosa.logical_or", boolean, each::binary),
    row("tosa.logical_xor", boolean, each::binary),
];

const BOUNDS: &[Row] =
    &[CLAMP, row("tosa.maximum", plain, each::extremum), row("tosa.minimum", plain, each::extremum)];

const CONVERSIONS: &[Row] = &[CAST];

const QUANTIZED: &[Row] = &[
    RESCALE,
    row("tosa.apply_scale", |ty| *ty == Type::I32, quantized::apply_scale),
    row("tosa.table", narrow_integer, quantized::table),
    row("tosa.negate", narrow_integer, quantized::negate),
];

const REDUCTIONS: &[Row] = &[
    row("tosa.reduce_sum", number, layout::reduce).with_axes(),
    row("tosa.reduce_product", number, layout::reduce).with_axes(),
    row("tosa.reduce_max", plain, layout::reduce).with_axes(),
    row("tosa.reduce_min", plain, layout::reduce).with_axes(),
    row("tosa.argmax", plain, layout::argmax).with_axes(),
    row("tosa.reduce_all", boolean, layout::reduce).with_axes(),
    row("tosa.reduce_any", boolean, layout::reduce).with_axes(),
];

const LAYOUT: &[Row] = &[
    row("tosa.concat", any, layout::concat).with_axes(),
    row("tosa.slice", any, layout::slice).with_axes(),
    PAD,
    row("tosa.tile", any, layout::tile).with_axes(),
    row("tosa.reverse", any, layout::reverse).with_axes(),
    TRANSPOSE,
    RESHAPE,
    row("tosa.identity", any, each::unary),
];

/// What passes move layout changes through.
const TRANSPOSED: &[Row] = &[RESHAPE, TRANSPOSE, ADD, TRANSPOSE, MUL, TRANSPOSE, CLAMP, TRANSPOSE, CAST];

const WINDOWS: &[Row] = &[
    row("tosa.conv2d", accumulated, windows::convolve).of_rank(4),
    PAD,
    row("tosa.depthwise_conv2d", accumulated, windows::convolve).of_rank(4),
    row("tosa.transpose_conv2d", accumulated, windows::convolve).of_rank(4),
    row("tosa.max_pool2d", plain, windows::pool).of_rank(4),
    PAD,
    row("tosa.avg_pool2d", accumulated, windows::pool).of_rank(4),
    row("tosa.resize", number, windows::resize).of_rank(4),
    row("tosa.conv3d", accumulated, windows::convolve).of_rank(5),
];

const BATCHES: &[Row] = &[
    row("tosa.matmul", number, windows::matmul).of_rank(3),
    row("tosa.gather", any, layout::gather).of_rank(3),
    row("tosa.scatter", any, layout::scatter).of_rank(3),
    row("tosa.fft2d", |ty| *ty == Type::F32, windows::fourier).of_rank(3),
    row("tosa.rfft2d", |ty| *ty == Type::F32, windows::fourier).of_rank(3),
    row("tosa.fully_connected", accumulated, windows::convolve).of_rank(2),
];

const CONTROL: &[Row] = &[
    row("tosa.cond_if", any, control::conditional),
    row("tosa.while_loop", any, control::repeat),
    row("tosa.variable", number, control::variable),
];

/// Ops that rewrites combine are in one family, and the closest are neighbours.
const FAMILIES: &[(usize, &[Row])] = &[
    (12, ARITHMETIC),
    (7, FUNCTIONS),
    (4, BITS),
    (8, LOGIC),
    (7, BOUNDS),
    (7, CONVERSIONS),
    (6, QUANTIZED),
    (8, REDUCTIONS),
    (15, LAYOUT),
    (5, TRANSPOSED),
    (16, WINDOWS),
    (5, BATCHES),
    (4, CONTROL),
];

#[derive(Clone, Copy)]
enum Kinship {
    Neighbour,
    SameFamily,
    Unrelated,
}

/// How a further op of a menu is related to the one before it.
const KINSHIPS: &[(usize, Kinship)] =
    &[(3, Kinship::Neighbour), (3, Kinship::SameFamily), (4, Kinship::Unrelated)];
const MOST_ROWS: usize = 5;
const FURTHER_ROW_PERCENT: u32 = 58;

const RANKS: &[(usize, usize)] = &[(6, 1), (6, 2), (4, 3), (2, 4), (1, 0)];

/// The element types, with their weights.
fn element_types() -> [(usize, Type); 16] {
    let quantized = |text: &str| Type::Other(format!("!quant.uniform<{text}>").into());
    [
        (20, Type::F32),
        (16, Type::I32),
        (16, Type::Int(8)),
        (8, Type::Int(16)),
        (8, Type::Float(F16)),
        (6, Type::Float(BF16)),
        (6, Type::I64),
        (5, Type::I1),
        (4, Type::Unsigned(8)),
        (2, Type::Float(F64)),
        (1, Type::Int(48)),
        (1, Type::Unsigned(16)),
        (1, Type::Unsigned(32)),
        (1, Type::Float(F8E5M2)),
        (1, Type::Float(F8E4M3Fn)),
        (1, quantized("i8:f32, 5.000000e-01:-3")),
    ]
}

/// An element type that passes `test`, if there is one.
fn element_where(choose: &mut Choices<'_>, test: impl Fn(&Type) -> bool) -> Option<Type> {
    let fitting: Vec<(usize, Type)> = element_types().into_iter().filter(|(_, ty)| test(ty)).collect();
    (!fitting.is_empty()).then(|| choose.weighted(&fitting))
}

/// The result type of a cast.
pub(super) fn cast_target(choose: &mut Choices<'_>) -> Type {
    element_where(choose, unquantized).unwrap_or(Type::F32)
}

/// The settings of one program. Each `u32` is how often, in a hundred, a choice is taken.
pub(super) struct Menu {
    pub release: Release,
    pub rows: Vec<Row>,
    /// The type and the rank that suit all its ops, where some do.
    pub element: Type,
    pub rank: usize,
    /// A new tensor is a constant.
    pub constants: u32,
    /// A size of a new tensor is dynamic.
    pub dynamic_sizes: u32,
    /// A result's type leaves out sizes that follow from the operands, or the rank.
    pub hidden_sizes: u32,
    pub unranked_results: u32,
    /// A parameter, such as a zero point or a shape, is no plain constant.
    pub computed_parameters: u32,
    /// Ops that agree on a zero point, or pad with it, may be merged. So a program has few.
    pub zero_points: [i64; 3],
}

const CONSTANTS: &[(usize, u32)] = &[(4, 0), (4, 30), (2, 60), (2, 100)];
const DYNAMIC_SIZES: &[(usize, u32)] = &[(7, 0), (2, 25), (1, 70)];
const HIDDEN_SIZES: &[(usize, u32)] = &[(8, 0), (1, 30), (1, 90)];
const UNRANKED_RESULTS: &[(usize, u32)] = &[(30, 0), (1, 50)];
const COMPUTED_PARAMETERS: &[(usize, u32)] = &[(12, 0), (1, 50)];
const ZERO_POINTS: &[i64] = &[1, -1, 3, 10, -7, 127, -128, 64, -100];

impl Menu {
    pub fn draw(choose: &mut Choices<'_>, release: Release) -> Menu {
        let (mut rows, mut family, mut at) = (Vec::new(), FAMILIES[0].1, 0);
        for position in 0..choose.count(1..=MOST_ROWS, FURTHER_ROW_PERCENT) {
            at = match if position == 0 { Kinship::Unrelated } else { choose.weighted(KINSHIPS) } {
                Kinship::Neighbour => (at + choose.pick(&[1, family.len() - 1])) % family.len(),
                Kinship::SameFamily => choose.below(family.len()),
                Kinship::Unrelated => {
                    family = choose.weighted(FAMILIES);
                    choose.below(family.len())
                }
            };
            rows.push(if release.has(family[at].name) { family[at] } else { family[0] });
        }
        let element = element_where(choose, |ty| rows.iter().all(|row| (row.takes)(ty)));
        let element = element.or_else(|| element_where(choose, rows[0].takes)).unwrap_or(Type::F32);
        Menu {
            release,
            element,
            rank: rows.iter().map(|row| row.ranks[0]).fold(choose.weighted(RANKS), usize::max),
            rows,
            constants: choose.weighted(CONSTANTS),
            dynamic_sizes: choose.weighted(DYNAMIC_SIZES),
            hidden_sizes: choose.weighted(HIDDEN_SIZES),
            unranked_results: choose.weighted(UNRANKED_RESULTS),
            computed_parameters: choose.weighted(COMPUTED_PARAMETERS),
            zero_points: [0, choose.pick(ZERO_POINTS), choose.pick(ZERO_POINTS)],
        }
    }

    pub fn element_for(&self, choose: &mut Choices<'_>, row: Row) -> Type {
        match (row.takes)(&self.element) {
            true => self.element.clone(),
            false => element_where(choose, row.takes).unwrap_or(Type::F32),
        }
    }

    pub fn rank_for(&self, row: Row) -> usize {
        self.rank.clamp(row.ranks[0], row.ranks[1])
    }
}
