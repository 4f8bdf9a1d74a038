//! Schedules for programs of vectors and memrefs: the sets of patterns, and the transforms of a whole function.

use super::writer::{ANY_OP, Writer};
use crate::generate::builder::Gen;

const TRANSFERS: &str = "vector.transfer_read vector.transfer_write";
const VIEWS: &str = "memref.subview memref.expand_shape memref.collapse_shape memref.cast";
const MASKS: &str = "vector.create_mask vector.constant_mask";
const LANE_MOVES: &str = "vector.broadcast vector.transpose vector.extract vector.splat";
const ANY: &str = "func.return";

/// A set of `transform.apply_patterns`.
struct PatternSet {
    name: &'static str,
    /// The names of ops, of which a program must have one for the set to be worth applying.
    matches: &'static str,
    /// One of these follows the name.
    options: &'static [&'static str],
}

const fn set(name: &'static str, matches: &'static str) -> PatternSet {
    PatternSet { name, matches, options: &[""] }
}

const SETS: &[PatternSet] = &[
    set("vector.cast_away_vector_leading_one_dim", ANY),
    set("vector.drop_inner_most_unit_dims_from_xfer_ops", TRANSFERS),
    set(
        "vector.drop_unit_dims_with_shape_cast",
        "vector.transpose scf.for arith.addi arith.addf arith.muli arith.mulf",
    ),
    set("vector.elementwise_to_vector", "arith.mulf arith.muli"),
    set("vector.fold_arith_extension", "vector.contract"),
    set("vector.interleave_to_shuffle", "vector.interleave"),
    set("vector.lower_bitcast", "vector.bitcast"),
    set("vector.lower_broadcast", "vector.broadcast"),
    PatternSet {
        options: &[
            "lowering_strategy = outerproduct",
            "lowering_strategy = dot",
            "lowering_strategy = parallelarith",
        ],
        ..set("vector.lower_contraction", "vector.contract")
    },
    set("vector.lower_create_mask", MASKS),
    set("vector.lower_gather", "vector.gather"),
    set("vector.lower_interleave", "vector.interleave vector.deinterleave"),
    set("vector.lower_masked_transfers", "vector.mask"),
    set("vector.lower_masks", MASKS),
    PatternSet {
        options: &["lowering_strategy = innerparallel", "lowering_strategy = innerreduction"],
        ..set("vector.lower_multi_reduction", "vector.multi_reduction")
    },
    set("vector.lower_outerproduct", "vector.outerproduct"),
    set("vector.lower_scan", "vector.scan"),
    set("vector.lower_shape_cast", "vector.shape_cast"),
    PatternSet {
        options: &["", "max_transfer_rank = 1", "max_transfer_rank = 2"],
        ..set("vector.lower_transfer", TRANSFERS)
    },
    PatternSet {
        options: &["", "lowering_strategy = shuffle_1d", "lowering_strategy = shuffle_16x16"],
        ..set("vector.lower_transpose", "vector.transpose")
    },
    set("vector.materialize_masks", "vector.create_mask vector.transfer_read vector.transfer_write"),
    set("vector.rank_reducing_subview_patterns", TRANSFERS),
    set("vector.reduction_to_contract", "vector.multi_reduction vector.contract"),
    set(
        "vector.rewrite_narrow_types",
        "vector.bitcast arith.extsi arith.extui arith.trunci arith.sitofp vector.transpose",
    ),
    set("vector.sink_mem_ops", "vector.load vector.store"),
    set("vector.sink_ops", LANE_MOVES),
    PatternSet {
        options: &[
            "split_transfer_strategy = \"vector-transfer\"",
            "split_transfer_strategy = \"linalg-copy\"",
        ],
        ..set("vector.split_transfer_full_partial", TRANSFERS)
    },
    set("vector.transfer_permutation_patterns", TRANSFERS),
    PatternSet {
        options: &["", "full_unroll = true", "max_transfer_rank = 2"],
        ..set("vector.transfer_to_scf", TRANSFERS)
    },
    set("vector.unroll_from_elements", "vector.from_elements"),
    set("vector.unroll_to_elements", "vector.to_elements"),
    set("tensor.fold_tensor_subset_ops_into_vector_transfers", "tensor.extract_slice tensor.insert_slice"),
    PatternSet { options: &["", "size_limit(64)"], ..set("memref.alloc_to_alloca", "memref.dealloc") },
    set("memref.expand_ops", "memref.reshape memref.atomic_rmw"),
    set("memref.expand_strided_metadata", VIEWS),
    set(
        "memref.extract_address_computations",
        "memref.load memref.store vector.transfer_read vector.transfer_write",
    ),
    set("memref.fold_memref_alias_ops", VIEWS),
    set("memref.resolve_ranked_shaped_type_result_dims", "memref.dim tensor.dim"),
];

/// A transform of a whole function.
struct Transform {
    /// Its line, in which `%f` is the function.
    syntax: &'static str,
    matches: &'static str,
}

const TRANSFORMS: &[Transform] = &[
    Transform {
        syntax: "memref.erase_dead_alloc_and_stores %f : (!h) -> ()",
        matches: "memref.alloc memref.alloca vector.transfer_write",
    },
    Transform { syntax: "structured.hoist_redundant_vector_broadcasts %f : (!h) -> !h", matches: "scf.for" },
    Transform {
        syntax: "structured.hoist_redundant_vector_transfers %f {verify_non_zero_trip} : (!h) -> !h",
        matches: "scf.for affine.for",
    },
];

const TRANSFORM_PERCENT: u32 = 12;

/// The names of the sets, for asking a subject which it has.
pub(in crate::generate) fn pattern_sets() -> impl Iterator<Item = &'static str> {
    SETS.iter().map(|set| set.name)
}

/// Adds a step for one of the `ops`, which are the names of those that the function may have.
pub(super) fn add_step(writer: &mut Writer<'_>, g: &mut Gen<'_, '_>, ops: &[&str]) -> Option<()> {
    let applies = |matches: &str| matches.split(' ').any(|name| ops.contains(&name));
    let transform = g.choose.any(TRANSFORMS.iter().filter(|transform| applies(transform.matches)));
    if let Some(transform) = transform.filter(|_| g.choose.chance(TRANSFORM_PERCENT)) {
        let function = writer.match_all("func.func", ANY_OP);
        writer.line(format!("transform.{}", transform.syntax.replace("%f", &function).replace("!h", ANY_OP)));
        return Some(());
    }
    let set = g.choose.any(SETS.iter().filter(|set| applies(set.matches) && g.features.has(set.name)))?;
    writer.apply_patterns(&format!("{} {}", set.name, g.choose.pick(set.options)));
    Some(())
}

/// The same for what the vectorizer has left.
pub(super) fn after_vectorizing(writer: &mut Writer<'_>, g: &mut Gen<'_, '_>) -> Option<()> {
    const LEFT: &[&str] = &[
        "func.return",
        "vector.contract",
        "vector.create_mask",
        "vector.mask",
        "vector.multi_reduction",
        "vector.transfer_read",
        "vector.transpose",
    ];
    if writer.has_vectors { add_step(writer, g, LEFT) } else { None }
}
