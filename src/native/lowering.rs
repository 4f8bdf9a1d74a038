//! How a program gets to the LLVM dialect with upstream passes alone.

use crate::ir::{AffineMap, Attr, Container, Op, Type};
use std::collections::BTreeSet;

/// The passes that take what `main_for` builds to the LLVM dialect, for `builtin.module(...)`.
// `arith-expand` comes late so that it sees only the ops that have no direct lowering.
pub(crate) const LOWERING: &str = "transform-interpreter,symbol-dce,\
    convert-elementwise-to-linalg,\
    one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops \
    function-boundary-type-conversion=identity-layout-map},\
    convert-bufferization-to-memref,convert-linalg-to-loops,scf-forall-to-for,expand-realloc,\
    func.func(lower-vector-mask,lower-vector-multi-reduction,affine-expand-index-ops),lower-affine,convert-vector-to-scf,\
    memref-expand,expand-strided-metadata,lower-affine,convert-complex-to-standard,convert-math-to-funcs,\
    convert-math-to-llvm{approximate-log1p=false},convert-math-to-libm,\
    convert-vector-to-llvm{force-32bit-vector-indices=false},\
    convert-scf-to-cf,convert-arith-to-llvm,arith-expand,convert-to-llvm,reconcile-unrealized-casts";

/// Why native code would not compute what the op means, although it can be lowered.
pub(super) fn obstacle(op: &Op) -> Option<&'static str> {
    if op.has_flag("roundingmode") {
        return Some("LLVM takes a rounding mode as a promise, and does not set it");
    }
    let types = || op.operands.iter().chain(&op.results).map(|value| value.ty());
    if op.name() == "vector.vscale" || types().any(Type::is_scalable) {
        return Some("the runner cannot set vscale");
    }
    let is_packed = |ty: &Type| {
        let width = ty.element().width().unwrap_or(64);
        (width < 8 || !width.is_power_of_two()) && (ty.is(Container::MemRef) || ty.is(Container::Tensor))
    };
    let moves_vectors = op.name().contains("vector") && types().any(|ty| ty.is(Container::Vector));
    (moves_vectors && types().any(is_packed))
        .then_some("LLVM packs a vector of odd-sized integers in memory, and a memref does not")
}

/// Steers an op round what the passes refuse or get wrong, without changing what it computes.
pub(super) fn prepare(op: &mut Op) {
    replace_by_equivalent(op);
    prepare_bufferization(op);
}

/// Nothing upstream lowers these ops, but each has a twin that means the same.
fn replace_by_equivalent(op: &mut Op) {
    // The classes that `llvm.is.fpclass` tests for, each with both signs.
    const INFINITE: i64 = 0x204;
    const NORMAL: i64 = 0x108;
    match op.name() {
        "tensor.bitcast" => op.name = "arith.bitcast".into(),
        name @ ("math.isinf" | "math.isnormal")
            if op.results.iter().all(|result| *result.ty() == Type::I1) =>
        {
            let class = if name == "math.isinf" { INFINITE } else { NORMAL };
            (op.name, op.attrs) = ("llvm.intr.is.fpclass".into(), Vec::new());
            op.set_attr("bit", Attr::Int(class, Type::I32));
        }
        _ => {}
    }
}

fn prepare_bufferization(op: &mut Op) {
    // It leaves `to_tensor` at the edges of a function in a form that it refuses to read again.
    if op.name() == "bufferization.to_tensor" {
        op.set_attr("restrict", Attr::Unit);
    }
    // It assumes that a `linalg.map` never reads its destination.
    let operands = op.operands.clone();
    if op.name() == "linalg.map"
        && let Some((init, inputs)) = operands.split_last()
        && op.body().is_some_and(|body| body.args.get(inputs.len()).is_some_and(|old| body.uses(old)))
    {
        let rank = init.ty().shape().len();
        op.name = "linalg.generic".into();
        op.set_segments(&[inputs, std::slice::from_ref(init)]);
        op.set_attr("indexing_maps", Attr::maps(vec![AffineMap::identity(rank); operands.len()]));
        op.set_attr(
            "iterator_types",
            Attr::Array(vec![Attr::other("#linalg.iterator_type<parallel>"); rank]),
        );
    }
    // It drops an initial value that the payload does not use, even if no iteration overwrites it.
    let outputs = if op.name() == "linalg.generic" { op.results.len() } else { 0 };
    if let Some(payload) = op.body_mut() {
        let unused = payload.args.iter().rev().take(outputs).filter(|init| !payload.uses(init));
        let uses =
            Vec::from_iter(unused.map(|init| {
                Op::new("builtin.unrealized_conversion_cast", [init.clone()], [init.ty().clone()])
            }));
        payload.ops.splice(0..0, uses);
    }
}

const ANY: &str = "!transform.any_op";

/// The transforms that lower the ops which no pass of [`LOWERING`] does. `symbol-dce` then removes them.
pub(super) fn schedule(ops: &[Op]) -> String {
    let mut names = BTreeSet::new();
    ops.iter().for_each(|op| op.walk(&mut |op| names.extend([op.name()])));
    let mut steps =
        if names.iter().any(|name| name.starts_with("tosa.")) { tosa_passes() } else { String::new() };
    steps.extend(names.into_iter().filter_map(transforms_for));
    format!(
        "module @lowering attributes {{sym_visibility = \"private\", transform.with_named_sequence}} {{\n\
         transform.named_sequence @__transform_main(%root: {ANY} {{transform.readonly}}) {{\n\
         {steps}  transform.yield\n}}\n}}\n"
    )
}

/// The lines of a schedule that lower TOSA. As part of [`LOWERING`], these passes would fold other ops too.
fn tosa_passes() -> String {
    let passes = [
        r#""tosa-to-scf""#,
        r#""tosa-optional-decompositions""#,
        r#""tosa-to-linalg-named""#,
        r#""tosa-to-linalg""#,
        r#""tosa-to-tensor""#,
        r#""tosa-to-arith" with options = {"include-apply-rescale" = true}"#,
    ];
    let apply = |(nth, pass): (usize, &str)| {
        format!(
            "  %tosa{} = transform.apply_registered_pass {pass} to %tosa{nth} : ({ANY}) -> {ANY}\n",
            nth + 1
        )
    };
    let functions =
        format!("  %tosa0 = transform.structured.match ops{{[\"func.func\"]}} in %root : ({ANY}) -> {ANY}\n");
    [functions].into_iter().chain(passes.into_iter().enumerate().map(apply)).collect()
}

/// The lines of a schedule that lower every op called `name`.
fn transforms_for(name: &str) -> Option<String> {
    let handle = |name: &str| format!("!transform.op<\"{name}\">");
    let structured = |transform: &str, results: &[&str]| {
        let results: Vec<String> = results.iter().map(|name| handle(name)).collect();
        format!("structured.{transform} %{name} : ({}) -> ({})", handle(name), results.join(", "))
    };
    let functions = handle("func.func");
    let (payload, transform) = match name {
        "linalg.pack" | "tensor.pack" => {
            (name, structured("lower_pack", &["tensor.pad", "tensor.expand_shape", "linalg.transpose"]))
        }
        "linalg.unpack" | "tensor.unpack" => {
            let results =
                ["tensor.empty", "linalg.transpose", "tensor.collapse_shape", "tensor.extract_slice"];
            (name, structured("lower_unpack", &results))
        }
        "linalg.softmax" => {
            (name, format!("structured.decompose_interface %{name} : ({}) -> {ANY}", handle(name)))
        }
        "math.clampf" => {
            let pass = r#""math-expand-ops" with options = {ops = "clampf"}"#;
            ("func.func", format!("apply_registered_pass {pass} to %{name} : ({functions}) -> {ANY}"))
        }
        "vector.scan" => {
            let patterns = "transform.apply_patterns.vector.lower_scan";
            ("func.func", format!("apply_patterns to %{name} {{ {patterns} }} : {functions}"))
        }
        _ => return None,
    };
    Some(format!(
        "  %{name} = transform.structured.match ops{{[\"{payload}\"]}} in %root : ({ANY}) -> {}\n  \
         transform.{transform}\n",
        handle(payload)
    ))
}
