//! The ops and forms of `vector` and `memref` that only some releases have.

/// Each feature, with an op that uses it. Its operands are the arguments of the function that `Features` probes with.
pub(in crate::generate) const PROBES: &[(&str, &str)] = &[
    ("vector.splat", "vector.splat %x : vector<2xf32>"),
    ("vector.extractelement", "vector.extractelement %row[%n : index] : vector<2xf32>"),
    ("vector.insertelement", "vector.insertelement %x, %row[%n : index] : vector<2xf32>"),
    ("vector.deinterleave", "vector.deinterleave %row : vector<2xf32> -> vector<1xf32>"),
    ("vector.from_elements", "vector.from_elements %x : vector<1xf32>"),
    ("vector.to_elements", "vector.to_elements %row : vector<2xf32>"),
    ("vector.step", "vector.step : vector<2xindex>"),
    (
        "dense lists in vector",
        r#""vector.constant_mask"() <{mask_dim_sizes = array<i64: 1>}> : () -> vector<2xi1>"#,
    ),
    ("poison index", "vector.extract %row[-1] : f32 from vector<2xf32>"),
    ("poison shuffle index", "vector.shuffle %row, %row [-1] : vector<2xf32>, vector<2xf32>"),
    ("shape_cast to any shape", "vector.shape_cast %v : vector<2x3xf32> to vector<3x2x1xf32>"),
    (
        "maskedload of any rank",
        "vector.maskedload %buffer[%n, %n], %mask, %v : memref<1x2xf32>, vector<2x3xi1>, vector<2x3xf32> into vector<2x3xf32>",
    ),
    (
        "scatter of any rank",
        "vector.scatter %buffer[%n, %n][%mask], %mask, %v : memref<1x2xf32>, vector<2x3xi1>, vector<2x3xi1>, vector<2x3xf32>",
    ),
    (
        "scatter on tensors",
        "vector.scatter %t[%n][%mask], %mask, %v : tensor<2xf32>, vector<2x3xi1>, vector<2x3xi1>, vector<2x3xf32> -> tensor<2xf32>",
    ),
    // An older release would take `alignment` for a discardable attribute, so we ask for an op of the same release.
    ("aligned accesses", "memref.distinct_objects %buffer : memref<1x2xf32>"),
    (
        "assume_alignment gives a view",
        r#""memref.assume_alignment"(%buffer) <{alignment = 4 : i32}> : (memref<1x2xf32>) -> memref<1x2xf32>"#,
    ),
    ("atomic xori", "memref.atomic_rmw xori %i, %cell[] : (i32, memref<i32>) -> i32"),
    (
        "collapse over unit dims",
        "memref.collapse_shape %gapped [[0, 1]] : memref<1x2xf32, strided<[5, 1]>> into memref<2xf32, strided<[1]>>",
    ),
];
