//! The shapes that linalg's matchers know, either as named ops or as generics that are slightly off.
//!
//! A matcher fires only near its shape, and its faults lie in what it fails to check. So every map,
//! iterator, op and edge of an idiom has the same small chance of being disturbed.

use super::builder::Gen;
use super::scalar_ops::numeric_casts;
use super::size::Size;
use super::structured::{Access, Nest, Operands, Site, generic};
use crate::ir::{AffineExpr, AffineOp, Attr, FloatType, Op, Type, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Idiom {
    Contraction,
    Convolution,
    Copy,
    Fill,
    Transpose,
    Broadcast,
    Elementwise,
    Map,
    Reduce,
}

/// A named op that reduces: its loops in order, then how its two inputs and its output are indexed.
/// `H` is a window of `y` at `h`, and `W` one of `x` at `w`.
type Einsum = (&'static str, &'static str, [&'static str; 3]);

const CONTRACTIONS: &[Einsum] = &[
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

const CONVOLUTIONS: &[Einsum] = &[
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

/// A named elementwise op: its operand count, and its payload on floats and on integers.
const ELEMENTWISE: &[(&str, usize, [&str; 2])] = &[
    ("add", 2, ["arith.addf", "arith.addi"]),
    ("sub", 2, ["arith.subf", "arith.subi"]),
    ("mul", 2, ["arith.mulf", "arith.muli"]),
    ("div", 2, ["arith.divf", "arith.divsi"]),
    ("div_unsigned", 2, ["", "arith.divui"]),
    ("max", 2, ["arith.maximumf", "arith.maxsi"]),
    ("min", 2, ["arith.minimumf", "arith.minsi"]),
    ("powf", 2, ["math.powf", ""]),
    ("negf", 1, ["arith.negf", ""]),
    ("abs", 1, ["math.absf", ""]),
    ("ceil", 1, ["math.ceil", ""]),
    ("floor", 1, ["math.floor", ""]),
    ("round", 1, ["math.round", ""]),
    ("sqrt", 1, ["math.sqrt", ""]),
    ("exp", 1, ["math.exp", ""]),
    ("log", 1, ["math.log", ""]),
    ("tanh", 1, ["math.tanh", ""]),
];

impl Idiom {
    pub fn draw(g: &mut Gen<'_, '_>, rank: usize) -> Idiom {
        use Idiom::{Broadcast, Contraction, Convolution, Copy, Elementwise, Fill, Map, Reduce, Transpose};
        let (ranked, plain) =
            (usize::from(rank > 0), [(2, Copy), (2, Fill), (3, Elementwise), (5, Map), (2, Reduce)]);
        let shaped =
            [(6, Contraction), (3 * ranked, Convolution), (2 * ranked, Transpose), (2 * ranked, Broadcast)];
        g.choose.weighted(&[&shaped[..], &plain].concat())
    }
}

/// Builds payloads, exactly for a named op and with noise for a generic.
#[derive(Clone, Copy)]
struct Pen {
    is_named: bool,
    is_unsigned: bool,
    noise: u32,
    casts: u32,
}

impl Pen {
    /// `ty`, or now and then another type.
    fn some_type(self, g: &mut Gen<'_, '_>, ty: &Type) -> Type {
        let other = Some(g.cast_type(ty)).filter(|_| g.choose.chance(self.casts));
        let is_plain =
            |other: &Type| numeric_casts(other, ty).is_some() && !matches!(other, Type::Index | Type::Int(1));
        other.filter(|other| !self.is_named || is_plain(other)).unwrap_or(ty.clone())
    }

    /// Leads a value to where one of type `to` is needed.
    fn edge(self, g: &mut Gen<'_, '_>, value: &Value, to: &Type) -> Value {
        let (value, ty) = (value.clone(), value.ty().clone());
        if !g.choose.chance(self.noise) {
            return match numeric_casts(&ty, to).filter(|_| self.is_named || g.choose.chance(60)) {
                Some(casts) => g.push(Op::new(casts[usize::from(self.is_unsigned)], [value], [to.clone()])),
                None => g.convert(value, to),
            };
        }
        let disturbed = match g.choose.below(10) {
            0..=3 => {
                let detours = g.choose.count(1..=2, 20);
                return g.cast_chain(value, detours, to);
            }
            // An op with one operand looks most like a cast, which matchers step over.
            kind @ 4..=7 => {
                let row = if kind < 6 { g.unary_row(&ty) } else { g.row(&ty) };
                g.apply(row, &ty, Some(value))
            }
            _ => {
                let depth = g.depth();
                let other = g.existing(|known| known.depth == depth && known.value != value);
                other.filter(|_| g.choose.chance(70)).map_or_else(|| g.leaf(&ty), |other| other.value)
            }
        };
        g.convert(disturbed, to)
    }

    /// The first name on floats or the second on integers, applied to operands of type `ty`.
    fn op(self, g: &mut Gen<'_, '_>, names: [&'static str; 2], operands: &[&Value], ty: &Type) -> Value {
        let mut operands: Vec<Value> = operands.iter().map(|operand| self.edge(g, operand, ty)).collect();
        let mut name = names[usize::from(!ty.is_float())];
        if self.is_named {
            return g.push(Op::new(name, operands, [ty.clone()]));
        }
        if g.choose.chance(25) {
            operands.reverse();
        }
        let other = g.row(ty);
        if g.choose.chance(self.noise / 2) && other.form == crate::interp::Form::Same(operands.len()) {
            name = other.name;
        }
        if *ty == Type::I1 && g.choose.chance(50) {
            name = if name == "arith.muli" { "arith.andi" } else { "arith.ori" };
        }
        let op = Op::new(name, operands, [ty.clone()]);
        let op = if g.choose.chance(self.noise * 3) { g.flagged(op) } else { op };
        g.push(op)
    }
}

/// An idiom, ready to be emitted.
struct Draft {
    nest: Nest,
    /// The named op that it is.
    name: String,
    attrs: Vec<(&'static str, Attr)>,
    payload: Payload,
}

#[derive(Clone, Copy)]
enum Payload {
    /// The first input.
    Forward,
    Elementwise([&'static str; 2]),
    /// The output combined with the product of two inputs, or for a pooling op with the first.
    Accumulate {
        combiner: [&'static str; 2],
        multiplies: bool,
    },
    Reduce,
    Any,
}

impl Gen<'_, '_> {
    /// Emits an idiom whose output has that shape, and gives its result or buffer.
    pub(super) fn idiom(&mut self, idiom: Idiom, site: &Site, shape: &[Size], element: &Type) -> Value {
        let has_named_arithmetic = matches!(element, Type::Int(2..) | Type::Float(_));
        let is_named = idiom == Idiom::Map || (has_named_arithmetic && self.choose.chance(site.named));
        let noise = if is_named { 0 } else { site.noise };
        let mut pen =
            Pen { is_named, is_unsigned: !is_named && self.choose.chance(25), noise, casts: site.casts };
        let mut draft = self.draft(idiom, &mut pen, shape, element);
        if !is_named {
            self.disturb(&mut draft.nest, noise);
        }
        let Draft { nest, name, attrs, payload } = draft;
        let overwrites = matches!(payload, Payload::Forward | Payload::Elementwise(_))
            && !nest.is_reduction.contains(&true);
        let site = if is_named && is_plain(&name) { &Site { mixes: 0, ..*site } } else { site };
        let operands = self.operands(site, &nest, |_| !overwrites || noise > 0);
        let mut arg_types = nest.element_types();
        let body = match payload {
            Payload::Any => {
                arg_types.truncate(nest.inputs.len() + usize::from(self.features.has("map reads init")));
                self.any_payload(&nest, arg_types)
            }
            _ => self.block(arg_types, |g, args| Op::new("linalg.yield", [payload.build(g, pen, args)], [])),
        };
        let op = if is_named { named(&name, attrs, &operands) } else { generic(&nest, &operands) };
        self.finish(&nest, &operands, op.with_body(body))
    }

    fn draft(&mut self, idiom: Idiom, pen: &mut Pen, shape: &[Size], element: &Type) -> Draft {
        let (mut nest, rank, mut attrs) = (Nest::parallel(shape, element), shape.len(), Vec::new());
        let dims_attr = |dims: &[usize]| Attr::i64_array(dims.iter().map(|&dim| dim as i64));
        let (name, payload) = match idiom {
            Idiom::Contraction | Idiom::Convolution => {
                let table = if idiom == Idiom::Convolution && nest.is_inhabited() {
                    CONVOLUTIONS
                } else {
                    CONTRACTIONS
                };
                return match self.choose.any(table.iter().filter(|einsum| einsum.2[2].len() == rank)) {
                    Some(einsum) => self.einsum(einsum, pen, shape, element),
                    None => self.draft(Idiom::Reduce, pen, shape, element),
                };
            }
            Idiom::Copy => {
                nest.inputs.push(Access::new(0..rank, &pen.some_type(self, element)));
                pen.is_unsigned = self.choose.chance(30);
                attrs.extend(pen.is_unsigned.then(unsigned_cast));
                ("copy", Payload::Forward)
            }
            Idiom::Fill => {
                nest.inputs.push(Access { is_scalar: true, ..Access::new([], element) });
                ("fill", Payload::Forward)
            }
            Idiom::Transpose => {
                let permutation = self.choose.permutation(rank);
                let inverse = (0..rank).filter_map(|dim| permutation.iter().position(|&from| from == dim));
                nest.inputs.push(Access::new(inverse, element));
                attrs.push(("permutation", dims_attr(&permutation)));
                ("transpose", Payload::Forward)
            }
            Idiom::Broadcast => {
                let (added, kept): (Vec<usize>, _) = (0..rank).partition(|_| self.choose.chance(50));
                nest.inputs.push(Access::new(kept, element));
                attrs.push(("dimensions", dims_attr(&added)));
                ("broadcast", Payload::Forward)
            }
            Idiom::Elementwise => return self.named_elementwise(nest, element),
            Idiom::Map => {
                for _ in 0..self.choose.count(1..=3, 45) {
                    nest.inputs.push(Access::new(0..rank, &pen.some_type(self, element)));
                }
                ("map", Payload::Any)
            }
            Idiom::Reduce => {
                let mut order: Vec<usize> = (0..rank).collect();
                for _ in 0..self.choose.count(1..=2, 25) {
                    order.insert(self.choose.below(order.len() + 1), nest.add_reduction(self.size()));
                }
                nest.interchange(&order);
                nest.inputs.push(Access::new(0..order.len(), element));
                let reduced: Vec<usize> = (0..order.len()).filter(|&dim| nest.is_reduction[dim]).collect();
                attrs.push(("dimensions", dims_attr(&reduced)));
                ("reduce", Payload::Reduce)
            }
        };
        Draft { nest, name: name.into(), attrs, payload }
    }

    /// An op such as `linalg.add`, or the same as a `linalg.elementwise` with a map of its own.
    fn named_elementwise(&mut self, mut nest: Nest, element: &Type) -> Draft {
        let (rank, mut attrs) = (nest.sizes.len(), Vec::new());
        let fitting = ELEMENTWISE.iter().filter(|row| !row.2[usize::from(!element.is_float())].is_empty());
        let &(mut name, count, ops) = self.choose.any(fitting).unwrap_or(&ELEMENTWISE[0]);
        nest.inputs = vec![Access::new(0..rank, element); count];
        if self.choose.chance(35) && self.features.has("linalg.elementwise") {
            let order = self.choose.permutation(rank);
            nest.inputs[0] =
                Access::new(order.into_iter().skip(usize::from(self.choose.chance(30))), element);
            let kind = if matches!(name, "max" | "min") { format!("{name}_signed") } else { name.into() };
            attrs.push(("indexing_maps", nest.maps()));
            attrs.push(("kind", Attr::other(format!("#linalg.elementwise_kind<{kind}>"))));
            name = "elementwise";
        }
        Draft { nest, name: name.into(), attrs, payload: Payload::Elementwise(ops) }
    }

    /// Mixed precision, with narrow factors and a wide sum, is what the casts of an einsum are for.
    fn factor_types(&mut self, pen: Pen, element: &Type) -> [Type; 2] {
        let first = match self.choose.any(narrower_types(element)).filter(|_| self.choose.chance(pen.casts)) {
            Some(narrow) => narrow,
            None => pen.some_type(self, element),
        };
        let second = if self.choose.chance(35) { pen.some_type(self, element) } else { first.clone() };
        [first, second]
    }

    fn einsum(
        &mut self,
        &(mut name, loops, [first, second, output]): &Einsum,
        pen: &mut Pen,
        shape: &[Size],
        element: &Type,
    ) -> Draft {
        let slides = first.contains('W');
        let size = |g: &mut Self, letter| match output.find(letter) {
            Some(dim) => shape[dim],
            None => Some(g.size())
                .filter(|size| !slides || (1..=4).contains(&size.at[0]))
                .unwrap_or(Size::fixed(2)),
        };
        let sizes = loops.chars().map(|letter| size(self, letter)).collect();
        let has_steps = slides && !(pen.is_named && matches!(name, "conv_1d" | "conv_2d"));
        let windows = first.matches(['H', 'W']).count();
        let [strides, dilations] = [(); 2].map(|()| {
            (0..windows).map(|_| 1 + u64::from(has_steps && self.choose.chance(25))).collect::<Vec<u64>>()
        });
        let access = |letters: &str, element: Type| Access {
            exprs: letters.chars().map(|letter| subscript(letter, loops, &strides, &dilations)).collect(),
            element,
            is_scalar: false,
        };
        let [first_type, second_type] = self.factor_types(*pen, element);
        let mut nest = Nest {
            sizes,
            is_reduction: loops.chars().map(|letter| !output.contains(letter)).collect(),
            inputs: vec![access(first, first_type), access(second, second_type)],
            outputs: vec![access(output, element.clone())],
        };
        let mut attrs = Vec::new();
        if !slides && self.choose.chance(25) && self.features.has("linalg.contract") {
            name = "contract";
            for input in &mut nest.inputs {
                let order = self.choose.permutation(input.exprs.len());
                input.exprs = order.into_iter().map(|i| input.exprs[i].clone()).collect();
            }
            attrs.push(("indexing_maps", nest.maps()));
        } else {
            attrs.push(("linalg.memoized_indexing_maps", nest.maps()));
            // In generic form, release 20 has no default for these. Release 19 ignores them.
            attrs.extend((name == "matmul").then(|| ("indexing_maps", nest.maps())));
        }
        if matches!(name, "matmul" | "contract") && self.choose.chance(40) {
            pen.is_unsigned = true;
            attrs.push(unsigned_cast());
        }
        if has_steps {
            let ty = Type::tensor([windows as i64], Type::I64);
            attrs.extend([
                ("strides", Attr::Dense(ty.clone(), strides)),
                ("dilations", Attr::Dense(ty, dilations)),
            ]);
        }
        Draft { nest, name: name.into(), attrs, payload: Payload::of_einsum(name) }
    }

    fn disturb(&mut self, nest: &mut Nest, noise: u32) {
        for i in 0..nest.inputs.len() {
            if self.choose.chance(noise) {
                let mut disturbed = nest.clone();
                self.disturb_access(nest, &mut disturbed.inputs[i]);
                if disturbed.unbounded_loop().is_none() {
                    *nest = disturbed;
                }
            }
        }
        if self.choose.chance(noise) {
            nest.interchange(&self.choose.permutation(nest.sizes.len()));
        }
        if self.choose.chance(noise / 3) && !nest.sizes.is_empty() {
            nest.is_reduction[self.choose.below(nest.sizes.len())] = true;
        }
    }
}

/// The expression for one letter of an [`Einsum`]'s operand. Each window has a stride and a dilation.
fn subscript(letter: char, loops: &str, strides: &[u64], dilations: &[u64]) -> AffineExpr {
    let scaled = |letter: char, by: u64| match AffineExpr::Dim(loops.find(letter).unwrap_or(0)) {
        dim if by == 1 => dim,
        dim => dim.binary(AffineOp::Mul, AffineExpr::Const(by as i64)),
    };
    let window = |at: usize, place, offset| {
        scaled(place, strides[at]).binary(AffineOp::Add, scaled(offset, dilations[at]))
    };
    match letter {
        'H' => window(0, 'h', 'y'),
        'W' => window(strides.len() - 1, 'w', 'x'),
        _ => scaled(letter, 1),
    }
}

impl Payload {
    fn of_einsum(name: &str) -> Payload {
        let combiner = match name.rsplit('_').next() {
            Some("max") => ["arith.maximumf", "arith.maxsi"],
            Some("min") => ["arith.minimumf", "arith.minsi"],
            _ => ["arith.addf", "arith.addi"],
        };
        Payload::Accumulate { combiner, multiplies: !name.starts_with("pool") }
    }

    fn build(self, g: &mut Gen<'_, '_>, pen: Pen, args: &[Value]) -> Value {
        let (output, inputs) = (&args[args.len() - 1], &args[..args.len() - 1]);
        let ty = output.ty();
        // Only a generic can compute in a type other than its output's.
        let inner =
            |g: &mut Gen<'_, '_>, like: &Type| if pen.is_named { ty.clone() } else { pen.some_type(g, like) };
        let value = match self {
            Payload::Forward | Payload::Any => inputs[0].clone(),
            Payload::Elementwise(ops) => pen.op(g, ops, &inputs.iter().collect::<Vec<_>>(), ty),
            Payload::Reduce => {
                let term = pen.edge(g, &inputs[0], ty);
                g.accumulate(output.clone(), term)
            }
            Payload::Accumulate { combiner, multiplies } => {
                let sum_type = if g.choose.chance(35) { inner(g, ty) } else { ty.clone() };
                let mut term = inputs[0].clone();
                if multiplies {
                    let like = if g.choose.chance(pen.casts) { inputs[0].ty() } else { &sum_type };
                    let product_type =
                        if g.choose.chance(35) || pen.is_named { inner(g, like) } else { like.clone() };
                    term = pen.op(g, ["arith.mulf", "arith.muli"], &[&inputs[0], &inputs[1]], &product_type);
                }
                pen.op(g, combiner, &[output, &term], &sum_type)
            }
        };
        pen.edge(g, &value, ty)
    }
}

fn narrower_types(ty: &Type) -> impl Iterator<Item = Type> {
    let floats = [FloatType::F16, FloatType::BF16, FloatType::F32].map(Type::Float);
    let is_narrower = move |other: &Type| match (other, ty) {
        (Type::Int(_), Type::Int(_)) | (Type::Float(_), Type::Float(_)) => other.width() < ty.width(),
        _ => false,
    };
    [8, 16, 32].map(Type::Int).into_iter().chain(floats).filter(is_narrower)
}

fn unsigned_cast() -> (&'static str, Attr) {
    ("cast", Attr::other("#linalg.type_fn<cast_unsigned>"))
}

/// Whether a named op has no groups of operands. Such an op wants their shapes written alike.
fn is_plain(name: &str) -> bool {
    matches!(name, "map" | "reduce" | "transpose" | "broadcast")
}

fn named(name: &str, attrs: Vec<(&'static str, Attr)>, operands: &Operands) -> Op {
    let full = format!("linalg.{name}");
    let op = if is_plain(name) { operands.plain(&full) } else { operands.segmented(&full) };
    attrs.into_iter().fold(op, |op, (name, value)| op.with(name, value))
}
