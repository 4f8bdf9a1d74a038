//! The named ops that reduce two inputs: contractions, convolutions and poolings.

use super::payload::{ADD, Expr, MAX, MIN, MUL, Variation};
use super::{Draft, unsigned_cast};
use crate::generate::builder::Gen;
use crate::generate::nest::{Access, Nest};
use crate::generate::size::Size;
use crate::ir::{AffineExpr, AffineOp, Attr, Type};

/// A named op, a letter for each of its loops, and the subscripts of its two inputs and its output.
/// `H` stands for the sliding window `h * stride + y * dilation`, and `W` for the same of `w` and `x`.
pub(super) type Einsum = (&'static str, &'static str, [&'static str; 3]);

pub(super) const CONTRACTIONS: &[Einsum] = &[
    ("matmul", "mnk", ["mk", "kn", "mn"]),
    ("matmul", "mnk", ["mk", "kn", "mn"]),
    ("batch_matmul", "bmnk", ["bmk", "bkn", "bmn"]),
    ("batch_matvec", "bmk", ["bmk", "bk", "bm"]),
    ("batch_reduce_matmul", "bmnk", ["bmk", "bkn", "mn"]),
    ("matvec", "mk", ["mk", "k", "m"]),
    ("vecmat", "nk", ["k", "kn", "n"]),
    ("dot", "k", ["k", "k", ""]),
    ("mmt4d", "mnkabc", ["mkac", "nkbc", "mnab"]),
];

pub(super) const CONVOLUTIONS: &[Einsum] = &[
    ("conv_1d", "wx", ["W", "x", "w"]),
    ("conv_2d", "hwyx", ["HW", "yx", "hw"]),
    ("conv_1d_nwc_wcf", "nwfxc", ["nWc", "xcf", "nwf"]),
    ("conv_1d_ncw_fcw", "nfwcx", ["ncW", "fcx", "nfw"]),
    ("depthwise_conv_1d_nwc_wc", "nwcx", ["nWc", "xc", "nwc"]),
    ("pooling_nwc_sum", "nwcx", ["nWc", "x", "nwc"]),
    ("pooling_nwc_max", "nwcx", ["nWc", "x", "nwc"]),
    ("pooling_nwc_min", "nwcx", ["nWc", "x", "nwc"]),
    ("pooling_ncw_sum", "ncwx", ["ncW", "x", "ncw"]),
    ("conv_2d_nhwc_hwcf", "nhwfyxc", ["nHWc", "yxcf", "nhwf"]),
    ("conv_2d_nhwc_fhwc", "nhwfyxc", ["nHWc", "fyxc", "nhwf"]),
    ("conv_2d_nchw_fchw", "nfhwcyx", ["ncHW", "fcyx", "nfhw"]),
    ("depthwise_conv_2d_nhwc_hwc", "nhwcyx", ["nHWc", "yxc", "nhwc"]),
    ("pooling_nhwc_sum", "nhwcyx", ["nHWc", "yx", "nhwc"]),
    ("pooling_nhwc_max", "nhwcyx", ["nHWc", "yx", "nhwc"]),
    ("pooling_nchw_max", "nchwyx", ["ncHW", "yx", "nchw"]),
];

/// How often a stride or a dilation is 2.
const WIDE_STEP_PERCENT: u32 = 25;
/// How often a contraction is a `linalg.contract`, whose inputs may be transposed in any way.
const CONTRACT_PERCENT: u32 = 25;
/// How often an op that has a `cast` attribute casts as unsigned.
const UNSIGNED_PERCENT: u32 = 40;

/// The stride and the dilation of each sliding window of an op.
struct Windows {
    strides: Vec<u64>,
    dilations: Vec<u64>,
}

/// One of the ops in `table` whose output has that shape, if any has its rank.
pub(super) fn draft(
    g: &mut Gen<'_, '_>,
    table: &[Einsum],
    variation: &mut Variation,
    shape: &[Size],
    element: &Type,
) -> Option<Draft> {
    let einsum = g.choose.any(table.iter().filter(|(_, _, [_, _, output])| output.len() == shape.len()))?;
    let &(mut name, _, [first_input, ..]) = einsum;
    let window_count = first_input.matches(['H', 'W']).count();
    let has_steps = window_count > 0 && !(variation.is_named && matches!(name, "conv_1d" | "conv_2d"));
    let mut steps = || {
        (0..window_count).map(|_| 1 + u64::from(has_steps && g.choose.chance(WIDE_STEP_PERCENT))).collect()
    };
    let windows = Windows { strides: steps(), dilations: steps() };
    let input_types = variation.input_types(g, 2, element);
    let mut nest = nest_of(g, einsum, &windows, shape, [&input_types[0], &input_types[1], element]);

    let mut attrs = Vec::new();
    if window_count == 0 && g.choose.chance(CONTRACT_PERCENT) && g.features.has("linalg.contract") {
        name = "contract";
        nest.inputs.iter_mut().for_each(|input| input.permute(g.choose));
    } else {
        attrs.push(("linalg.memoized_indexing_maps", nest.maps()));
    }
    if matches!(name, "matmul" | "contract") {
        // In generic form, release 20 has no default for the maps of a matmul. Release 19 ignores them.
        attrs.push(("indexing_maps", nest.maps()));
        if g.choose.chance(UNSIGNED_PERCENT) {
            variation.is_unsigned = true;
            attrs.push(unsigned_cast());
        }
    }
    if has_steps {
        let ty = Type::tensor([window_count as i64], Type::I64);
        attrs.push(("strides", Attr::Dense(ty.clone(), windows.strides)));
        attrs.push(("dilations", Attr::Dense(ty, windows.dilations)));
    }
    Some(Draft { nest, name, attrs, payload: Some(payload_of(name)) })
}

fn nest_of(
    g: &mut Gen<'_, '_>,
    &(_, loops, subscripts): &Einsum,
    windows: &Windows,
    shape: &[Size],
    elements: [&Type; 3],
) -> Nest {
    let output = subscripts[2];
    let size = |letter: char| match output.find(letter) {
        Some(dim) => shape[dim],
        // A window is short and not empty.
        None => Some(g.size())
            .filter(|size| windows.strides.is_empty() || (1..=4).contains(&size.at[0]))
            .unwrap_or(Size::fixed(2)),
    };
    let access = |operand: usize| Access {
        exprs: subscripts[operand].chars().map(|letter| subscript(letter, loops, windows)).collect(),
        element: elements[operand].clone(),
        is_scalar: false,
    };
    Nest {
        sizes: loops.chars().map(size).collect(),
        is_reduction: loops.chars().map(|letter| !output.contains(letter)).collect(),
        inputs: vec![access(0), access(1)],
        outputs: vec![access(2)],
    }
}

/// The affine expression for one letter of an operand.
fn subscript(letter: char, loops: &str, windows: &Windows) -> AffineExpr {
    let scaled = |letter: char, by: u64| match AffineExpr::Dim(loops.find(letter).unwrap_or(0)) {
        dim if by == 1 => dim,
        dim => dim.binary(AffineOp::Mul, AffineExpr::Const(by as i64)),
    };
    let window = |nth: usize, position, offset| {
        scaled(position, windows.strides[nth]).binary(AffineOp::Add, scaled(offset, windows.dilations[nth]))
    };
    match letter {
        'H' => window(0, 'h', 'y'),
        'W' => window(windows.strides.len() - 1, 'w', 'x'),
        _ => scaled(letter, 1),
    }
}

/// The output combined with the product of the inputs. A pooling takes only its shape from the second.
fn payload_of(name: &str) -> Expr {
    let [first, second, output] = [0, 1, 2].map(Expr::Argument);
    let term = if name.starts_with("pooling") { first } else { Expr::Op(MUL, vec![first, second]) };
    let combiner = match name.rsplit('_').next() {
        Some("max") => MAX,
        Some("min") => MIN,
        _ => ADD,
    };
    Expr::Op(combiner, vec![output, term])
}
