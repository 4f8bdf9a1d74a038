//! The ops and attributes that only some releases have. The subject is asked, not its version.

use super::scalar_ops::{self, ScalarOp};
use crate::interp::{Domain, Flags, Form};
use crate::ir::{FloatType, Op, Type};

/// Each feature, with a function body that uses it.
const PROBES: &[(&str, &str)] = &[
    ("affine.linearize_index", "%r = affine.linearize_index [%n, %n] by (2) : index"),
    (
        "complex.powi",
        "%z = complex.create %x, %x : complex<f32>\n%r = complex.powi %z, %i : complex<f32>, i32",
    ),
    ("index dialect", "%r = index.add %n, %n"),
    ("exact", "%r = arith.divsi %i, %i exact : i32"),
    (
        "linalg.contract",
        "%r = linalg.contract indexing_maps = [affine_map<(m, k) -> (m, k)>, affine_map<(m, k) -> (k)>, affine_map<(m, k) -> (m)>] ins(%m, %t : tensor<2x2xf32>, tensor<2xf32>) outs(%t : tensor<2xf32>) -> tensor<2xf32>",
    ),
    (
        "linalg.elementwise",
        "%r = linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%t : tensor<2xf32>) outs(%t : tensor<2xf32>) -> tensor<2xf32>",
    ),
    (
        "map reads init",
        "%r = linalg.map ins(%t : tensor<2xf32>) outs(%t : tensor<2xf32>) (%a: f32, %b: f32) { linalg.yield %a : f32 }",
    ),
    (
        "linalg.pack",
        "%e = tensor.empty() : tensor<1x2xf32>\n%r = linalg.pack %t inner_dims_pos = [0] inner_tiles = [2] into %e : tensor<2xf32> -> tensor<1x2xf32>",
    ),
    ("mapped loops", "scf.forall (%k) in (2) {} {mapping = [#gpu.thread<x>]}"),
    ("unsigned loops", "scf.for unsigned %k = %i to %i step %i : i32 {}"),
    ("trunci flags", "%r = arith.trunci %i overflow<nsw> : i32 to i8"),
    ("extf flags", "%r = arith.extf %x fastmath<contract> : f32 to f64"),
];

/// Each form of `transform.structured.fuse`, with its arguments.
const FUSE_PROBES: &[(&str, &str)] = &[("fuse with keywords", "tile_sizes [2]"), ("fuse with a list", "[2]")];

/// Sets of `transform.apply_patterns`.
const PATTERN_PROBES: &[&str] = &[
    "linalg.decompose_pack_unpack",
    "linalg.decompose_pad",
    "linalg.fold_add_into_dest",
    "linalg.pad_vectorization",
    "tensor.bubble_up_extract_slice",
];

fn probes() -> impl Iterator<Item = (&'static str, String)> {
    let any = "!transform.any_op";
    let fuses = FUSE_PROBES.iter().map(move |&(feature, sizes)| {
        (feature, in_schedule(format!("transform.structured.fuse %h {sizes} : ({any}) -> ({any}, {any})")))
    });
    let bodies = PROBES.iter().chain(super::tosa::PROBES);
    bodies.map(|&(feature, body)| (feature, body.into())).chain(fuses)
}

fn in_schedule(step: String) -> String {
    format!("transform.sequence failures(propagate) {{\n^bb0(%h: !transform.any_op):\n{step}\n}}\n")
}

/// The probes that define no named value, and so can be tried together.
fn combinable_probes() -> Vec<(&'static str, String)> {
    let scalars = scalar_ops::ALL.iter().filter_map(|op| Some((op.name, sample(op)?)));
    let vectors = super::vectors::PROBES.iter().map(|&(feature, op)| (feature, format!("{op}\n")));
    let patterns = PATTERN_PROBES.iter().copied().chain(super::schedules::pattern_sets()).map(|set| {
        let step = format!(
            "transform.apply_patterns to %h {{ transform.apply_patterns.{set} }} : !transform.any_op"
        );
        (set, in_schedule(step))
    });
    let formats = FloatType::small()
        .map(|format| (format.name(), format!("arith.truncf %x : f32 to {}\n", format.name())));
    scalars.chain(formats).chain(vectors).chain(patterns).collect()
}

/// A use of a scalar op, in generic form. Every release has the casts, the comparisons and the select.
fn sample(op: &ScalarOp) -> Option<String> {
    let operand = match op.domain {
        Domain::Float => ("%x", Type::F32),
        Domain::Index => ("%n", Type::Index),
        _ => ("%i", Type::I32),
    };
    let results = op.form.result_types(&operand.1);
    let operands = match op.form {
        Form::Cast(..) | Form::Compare | Form::Select => return None,
        Form::Power => vec![operand, ("%i", Type::I32)],
        form => vec![operand; form.operand_count()],
    };
    let list = |types: &[Type]| types.iter().map(Type::to_string).collect::<Vec<_>>().join(", ");
    let (names, types): (Vec<&str>, Vec<Type>) = operands.into_iter().unzip();
    Some(format!("\"{}\"({}) : ({}) -> ({})\n", op.name, names.join(", "), list(&types), list(&results)))
}

/// What the subject lacks. The default is a subject that has everything.
#[derive(Clone, Debug, Default)]
pub(crate) struct Features {
    missing: Vec<&'static str>,
}

impl Features {
    /// `accepts` tells whether the subject reads a program.
    pub fn probe<E>(mut accepts: impl FnMut(&str) -> Result<bool, E>) -> Result<Features, E> {
        let mut accepts_body = |body: &str| {
            let arguments = "%n: index, %i: i32, %x: f32, %t: tensor<2xf32>, %m: tensor<2x2xf32>, \
                %row: vector<2xf32>, %v: vector<2x3xf32>, %mask: vector<2x3xi1>, %cell: memref<i32>, \
                %buffer: memref<1x2xf32>, %gapped: memref<1x2xf32, strided<[5, 1]>>";
            accepts(&format!("func.func @probe({arguments}) {{\n{body}\nreturn\n}}"))
        };
        let mut missing = Vec::new();
        for (feature, body) in probes() {
            if !accepts_body(&body)? {
                missing.push(feature);
            }
        }
        // Most subjects have nearly all of these, so they are tried together and then by halves.
        let samples = combinable_probes();
        let mut untried = vec![&samples[..]];
        while let Some(part) = untried.pop() {
            let body: String = part.iter().map(|(_, text)| text.as_str()).collect();
            match part {
                _ if accepts_body(&body)? => {}
                [] | [_] => missing.extend(part.first().map(|(name, _)| *name)),
                _ => untried.extend(part.chunks(part.len().div_ceil(2))),
            }
        }
        Ok(Features { missing })
    }

    /// The flags that the subject lets this op carry.
    pub(super) fn flags_of(&self, op: &Op) -> Flags {
        let lacking = match op.name() {
            "arith.trunci" if !self.has("trunci flags") => Flags::OVERFLOW,
            "arith.extf" | "arith.truncf" if !self.has("extf flags") => Flags::FAST_MATH,
            _ if !self.has("exact") => Flags::EXACT,
            _ => Flags::empty(),
        };
        op.entry().map_or(Flags::empty(), |entry| entry.flags() - lacking)
    }

    /// Takes the name of any op too.
    pub(super) fn has(&self, feature: &str) -> bool {
        !self.missing.contains(&feature)
    }
}
