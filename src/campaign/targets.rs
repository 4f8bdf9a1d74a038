//! The targets: each is a generator and the pipelines that its programs are meant for.

use crate::generate::{self, Family};
use crate::subject::Pipeline;

pub(crate) struct Target {
    pub name: &'static str,
    pub about: &'static str,
    pub family: Family,
    /// Textual pipelines. `<a|b>` stands for an option that is drawn for each program.
    pub pipelines: &'static [&'static str],
    /// The pipelines for the rewrites in Rust.
    pub builtin: &'static [&'static str],
}

const ROUND_TRIP: &str = "linalg-specialize-generic-ops,linalg-generalize-named-ops";

pub(crate) const TARGETS: &[Target] = &[
    Target {
        name: "generic_bodies",
        about: "linalg.generic, linalg.map and named ops, alone and chained",
        family: generate::generic_bodies,
        pipelines: &[
            "test-linalg-decompose-ops",
            "linalg-specialize-generic-ops",
            "linalg-morph-ops{generic-to-named}",
            "one-shot-bufferize<|{bufferize-function-boundaries}>",
            "canonicalize",
            "linalg-generalize-named-ops",
            "linalg-fuse-elementwise-ops",
            "linalg-fold-unit-extent-dims<|{use-rank-reducing-slices}>",
        ],
        builtin: &[
            "test-linalg-decompose-ops",
            "linalg-specialize-generic-ops",
            "linalg-generalize-named-ops",
            "linalg-map-drop-destination",
        ],
    },
    Target {
        name: "cast_chains",
        about: "every arith cast, alone, among arithmetic and inside contractions",
        family: generate::cast_chains,
        pipelines: &["linalg-specialize-generic-ops", "linalg-morph-ops{generic-to-named}", "canonicalize"],
        builtin: &["linalg-specialize-generic-ops", ROUND_TRIP],
    },
    Target {
        name: "dynamic_bases",
        about: "chains of affine.linearize_index and affine.delinearize_index",
        family: generate::dynamic_bases,
        pipelines: &["affine-expand-index-ops", "affine-expand-index-ops-as-affine", "canonicalize"],
        builtin: &["affine-expand-index-ops"],
    },
    Target {
        name: "arithmetic",
        about: "integer and float arithmetic with flags and constants",
        family: generate::arithmetic,
        pipelines: &[
            "canonicalize",
            "sccp",
            "cse",
            "int-range-optimizations",
            "arith-int-range-narrowing{int-bitwidths-supported=<8|16|8,16,32|1,8,16,24,32>}",
            "arith-unsigned-when-equivalent",
            "arith-expand<|{include-bf16}>",
            "math-expand-ops",
            "convert-<arith|index|math>-to-llvm",
            "convert-to-llvm",
        ],
        builtin: &["arith-reduce-strength"],
    },
    Target {
        name: "complex_arithmetic",
        about: "every op on complex numbers, with constants and flags, in tensors and memrefs too",
        family: generate::complex_arithmetic,
        pipelines: &[
            "canonicalize",
            "sccp",
            "cse",
            "convert-complex-to-standard<|{complex-range=basic}>",
            "convert-complex-to-<llvm|libm>",
        ],
        builtin: &[],
    },
    Target {
        name: "tensor_slices",
        about: "slices, reshapes, pads and packs of tensors that are reused, in and out of loops",
        family: generate::tensor_slices,
        pipelines: &[
            "canonicalize",
            "cse",
            "fold-tensor-subset-ops",
            "eliminate-empty-tensors",
            "loop-invariant-subset-hoisting",
            "linalg-fuse-elementwise-ops",
            "linalg-fold-unit-extent-dims<|{use-rank-reducing-slices}>",
            "convert-tensor-to-linalg",
            "resolve-shaped-type-result-dims",
            "scf-for-loop-canonicalization",
            "test-tensor-transform-patterns{test-<fold-consecutive-insert-extract-slice|reassociative-reshape-folding|expand-shape-bubbling|drop-redundant-insert-slice-rank-expansion|fold-constant-extract-slice>}",
            "test-linalg-data-layout-propagation",
            "func.func(test-linalg-elementwise-fusion-patterns{fuse-with-reshape-by-<expansion|collapsing>})",
            "func.func(test-linalg-transform-patterns{test-<swap-subtensor-padtensor|bubble-up-extract-slice-op-pattern|swap-extract-slice-with-fill-pattern|simplify-pack-unpack-patterns|fold-into-pack-and-unpack|decompose-pad-tensor>})",
            "one-shot-bufferize{allow-return-allocs-from-loops allow-unknown-ops<| bufferize-function-boundaries| bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map><|| analysis-heuristic=top-down| analysis-heuristic=bottom-up-from-terminators| copy-before-write>}",
            "one-shot-bufferize{allow-return-allocs-from-loops allow-unknown-ops bufferize-function-boundaries},<canonicalize|fold-memref-alias-ops|expand-strided-metadata|convert-linalg-to-loops,fold-memref-alias-ops|buffer-deallocation-pipeline|buffer-hoisting|buffer-loop-hoisting>",
        ],
        builtin: &[],
    },
    Target {
        name: "vectors",
        about: "vector shuffles, masks, transfers, contractions and reductions, on tensors and memrefs and in loops",
        family: generate::vectors,
        pipelines: &[
            "canonicalize",
            "cse",
            "int-range-optimizations",
            "loop-invariant-code-motion,loop-invariant-subset-hoisting",
            "fold-tensor-subset-ops",
            "func.func(affine-scalrep)",
            "one-shot-bufferize{allow-return-allocs-from-loops allow-unknown-ops<| bufferize-function-boundaries>}",
            "convert-vector-to-scf<|{full-unroll}|{lower-tensors}|{lower-tensors full-unroll}|{target-rank=2}|{target-rank=0 full-unroll}|{lower-scalable}>",
            "func.func(lower-vector-mask)",
            "func.func(lower-vector-multi-reduction{lowering-strategy=<inner-parallel|inner-reduction>})",
            "func.func(lower-vector-to-from-elements-to-shuffle-tree)",
            "func.func(test-emulate-narrow-int{arith-compute-bitwidth=1 memref-load-bitwidth=<8|8|32><|| disable-atomic-rmw>})",
            "func.func(test-vector-to-vector-lowering<|{unroll}>)",
            "func.func(test-vector-unrolling-patterns<|{unroll-based-on-type}>)",
            "func.func(test-vector-transfer-unrolling-patterns<|{reverse-unroll-order}>)",
            "func.func(test-vector-transferop-opt)",
            "func.func(test-vector-transfer-flatten-patterns<|{target-vector-bitwidth=128}>)",
            "func.func(test-vector-linearize)",
            "func.func(test-vector-sink-patterns)",
            "func.func(test-scalar-vector-transfer-lowering<|{allow-multiple-uses}>)",
            "func.func(test-vector-reduction-to-contract-patterns)",
            "func.func(test-fold-arith-extf-into-vector-contract-patterns)",
            "func.func(test-vector-contraction-prepare-for-mmt-lowering)",
            "func.func(test-vector-<chained-reduction-folding|break-down-reduction>-patterns)",
            "func.func(test-vector-<gather|scan|shuffle|extract-strided-slice>-lowering)",
            "func.func(test-vector-<emulate-masked-load-store|break-down-bitcast>)",
            "func.func(test-eliminate-vector-masks{vscale-min=1 vscale-max=16})",
        ],
        builtin: &[],
    },
    Target {
        name: "memref_views",
        about: "chains of subviews, reshapes, casts and layouts, under scalar, affine and vector accesses",
        family: generate::memref_views,
        pipelines: &[
            "canonicalize",
            "cse",
            "fold-memref-alias-ops",
            "affine-fold-memref-alias-ops",
            "expand-strided-metadata",
            "flatten-memref",
            "memref-expand,expand-realloc",
            "normalize-memrefs",
            "memref-emulate-wide-int{widest-int-supported=32}",
            "resolve-ranked-shaped-type-result-dims",
            "sroa,mem2reg",
            "func.func(affine-scalrep)",
            "func.func(affine-raise-from-memref)",
            "func.func(promote-buffers-to-stack)",
            "convert-vector-to-scf<|{full-unroll}>",
            "test-compose-subview",
            "func.func(test-vector-transferop-opt)",
            "func.func(test-vector-transfer-flatten-patterns)",
            "func.func(test-emulate-narrow-int{arith-compute-bitwidth=1 memref-load-bitwidth=<8|32>})",
            "func.func(test-memref-flatten-and-vector-narrow-type-emulation)",
        ],
        builtin: &[],
    },
    Target {
        name: "schedules",
        about: "transform-dialect schedules that tile, fuse, split, pad, pack and vectorize linalg ops, or apply patterns to vectors",
        family: generate::schedules,
        pipelines: &["transform-interpreter"],
        builtin: &[],
    },
    Target {
        name: "affine_maps",
        about: "affine expressions that share subterms, in apply, min, max and if",
        family: generate::affine_maps,
        pipelines: &[
            "canonicalize",
            "func.func(affine-simplify-structures)",
            "func.func(affine-simplify-min-max)",
            "lower-affine",
            "int-range-optimizations",
            "scf-for-loop-canonicalization",
        ],
        builtin: &[],
    },
    Target {
        name: "scf_loops",
        about: "scf loops and conditionals, calls and branches, over values and memory",
        family: generate::scf_loops,
        pipelines: &[
            "canonicalize<|{region-simplify=aggressive}>",
            "sccp",
            "cse",
            "loop-invariant-code-motion",
            "control-flow-sink",
            "scf-for-loop-peeling<||{peel-front}|{skip-partial=false}>",
            "scf-for-loop-range-folding",
            "scf-for-loop-specialization,scf-parallel-loop-specialization",
            "scf-for-loop-canonicalization",
            "func.func(affine-loop-coalescing)",
            "scf-for-to-while",
            "test-scf-uplift-while-to-for",
            "scf-parallel-loop-tiling{parallel-loop-tile-sizes=<2|3|2,3|1,4><| no-min-max-bounds>}",
            "scf-parallel-loop-fusion",
            "scf-parallel-for-to-nested-fors",
            "scf-forall-to-for",
            "scf-forall-to-parallel",
            "convert-scf-to-cf",
            "test-loop-unrolling{unroll-factor=<2|3|4><| loop-depth=1>}",
            "int-range-optimizations",
            "sroa,mem2reg",
            "inline",
            "remove-dead-values",
            "finalize-memref-to-llvm",
            "func.func(gpu-map-parallel-loops),convert-parallel-loops-to-gpu<|,gpu-kernel-outlining>",
        ],
        builtin: &[],
    },
    Target {
        name: "modules",
        about: "functions that call each other, with globals, graphs of blocks and switches",
        family: generate::modules,
        pipelines: &[
            "canonicalize<|{region-simplify=aggressive}>",
            "cse",
            "sccp",
            "inline<|{default-pipeline=}>",
            "remove-dead-values",
            "symbol-dce",
            "duplicate-function-elimination",
            "lift-cf-to-scf",
            "sroa,mem2reg",
            "int-range-optimizations",
            "convert-scf-to-cf",
            "func.func(<buffer-hoisting|buffer-loop-hoisting|promote-buffers-to-stack>)",
            "buffer-results-to-out-params",
            "buffer-deallocation-pipeline",
            "one-shot-bufferize{bufferize-function-boundaries}",
            "convert-func-to-llvm",
            "convert-cf-to-llvm",
            "finalize-memref-to-llvm",
            "convert-scf-to-cf,convert-to-llvm",
        ],
        builtin: &[],
    },
    Target {
        name: "affine_loops",
        about: "affine loop nests whose loads and stores depend on each other",
        family: generate::affine_loops,
        pipelines: &[
            "canonicalize",
            "func.func(affine-loop-invariant-code-motion)",
            "affine-loop-fusion<|{maximal}|{mode=producer}|{mode=sibling maximal}>",
            "func.func(affine-loop-tile{<tile-size=2|tile-size=3|tile-sizes=2,3|tile-sizes=4,1><| separate>})",
            "func.func(affine-loop-unroll{unroll-factor=<2|3|4|-1 unroll-full-threshold=8><| unroll-up-to-factor>})",
            "func.func(affine-loop-unroll-jam{unroll-jam-factor=<2|3>})",
            "func.func(affine-loop-coalescing)",
            "func.func(affine-loop-normalize<|{promote-single-iter}>)",
            "func.func(affine-scalrep)",
            "func.func(affine-parallelize<|{parallel-reductions}|{max-nested=1}>)",
            "func.func(affine-super-vectorize{virtual-vector-size=<2|4|2,2|2 vectorize-reductions>})",
            "func.func(affine-data-copy-generate{generate-dma=false fast-mem-space=0})",
            "func.func(affine-simplify-structures)",
            "func.func(convert-affine-for-to-gpu{gpu-block-dims=1 gpu-thread-dims=<0|1>})",
            "lower-affine",
        ],
        builtin: &[],
    },
    Target {
        name: "tosa_graphs",
        about: "TOSA graphs with constants, broadcasts, dynamic sizes, quantization and control flow",
        family: generate::tosa_graphs,
        pipelines: &[
            "canonicalize",
            "func.func(tosa-layerwise-constant-fold<|{aggressive-reduce-constant}>)",
            "func.func(tosa-infer-shapes)",
            "func.func(tosa-make-broadcastable)",
            "func.func(tosa-optional-decompositions)",
            "func.func(tosa-reduce-transposes)",
            "func.func(tosa-convert-integer-type-to-signless)",
            "func.func(tosa-arith-const-to-tosa-const)",
            "func.func(tosa-narrow-i64-to-i32)",
            "func.func(tosa-narrow-f64-to-f32)",
            "func.func(tosa-to-linalg-named<|{prefer-conv2d-kernel-layout-hwcf}>)",
            "func.func(tosa-to-linalg)",
            "tosa-to-arith{include-apply-rescale<| use-32-bit>}",
            "tosa-to-tensor",
            "tosa-to-scf",
            "tosa-to-mlprogram",
        ],
        builtin: &[],
    },
];

impl Target {
    pub fn named(name: &str) -> Option<&'static Target> {
        TARGETS.iter().find(|target| target.name == name)
    }

    /// Whether one of its own pipelines starts with this pass.
    pub fn lists(&self, pass: &str) -> bool {
        let mut variants = self.pipelines.iter().flat_map(|template| expand(template));
        variants.any(|text| Pipeline::new(&text).name() == pass)
    }
}

/// Every pipeline that a template stands for.
pub(super) fn expand(template: &str) -> Vec<String> {
    let Some((head, (options, tail))) =
        template.split_once('<').and_then(|(head, rest)| Some((head, rest.split_once('>')?)))
    else {
        return vec![template.into()];
    };
    let tails = expand(tail);
    options
        .split('|')
        .flat_map(|option| tails.iter().map(move |tail| format!("{head}{option}{tail}")))
        .collect()
}
