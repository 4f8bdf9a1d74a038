// Ops that release 19 has and release 22 lacks.

// run: @matmul_transpose_a([[8, 6], [9, 6], [6, -1]], [[5], [-2], [8]], [[3], [-1]]) -> [[73], [9]]
"func.func"() <{function_type = (tensor<3x2xi32>, tensor<3x1xi32>, tensor<2x1xi32>) -> tensor<2x1xi32>, sym_name = "matmul_transpose_a"}> ({
^bb0(%arg0: tensor<3x2xi32>, %arg1: tensor<3x1xi32>, %arg2: tensor<2x1xi32>):
  %0 = "linalg.matmul_transpose_a"(%arg0, %arg1, %arg2) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%arg3: i32, %arg4: i32, %arg5: i32):
    %1 = "arith.muli"(%arg3, %arg4) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.addi"(%arg5, %1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    "linalg.yield"(%2) : (i32) -> ()
  }) {linalg.memoized_indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>]} : (tensor<3x2xi32>, tensor<3x1xi32>, tensor<2x1xi32>) -> tensor<2x1xi32>
  "func.return"(%0) : (tensor<2x1xi32>) -> ()
}) : () -> ()

// run: @matmul_transpose_b([[4, 1, 2], [3, 2, 4]], [[9, 6, -3]], [[3], [9]]) -> [[39], [36]]
"func.func"() <{function_type = (tensor<2x3xi32>, tensor<1x3xi32>, tensor<2x1xi32>) -> tensor<2x1xi32>, sym_name = "matmul_transpose_b"}> ({
^bb0(%arg0: tensor<2x3xi32>, %arg1: tensor<1x3xi32>, %arg2: tensor<2x1xi32>):
  %0 = "linalg.matmul_transpose_b"(%arg0, %arg1, %arg2) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%arg3: i32, %arg4: i32, %arg5: i32):
    %1 = "arith.muli"(%arg3, %arg4) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.addi"(%arg5, %1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    "linalg.yield"(%2) : (i32) -> ()
  }) {linalg.memoized_indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>]} : (tensor<2x3xi32>, tensor<1x3xi32>, tensor<2x1xi32>) -> tensor<2x1xi32>
  "func.return"(%0) : (tensor<2x1xi32>) -> ()
}) : () -> ()

// run: @batch_matmul_transpose_a([[[-4, 9], [7, 2], [8, 1]], [[3, 7], [7, 0], [-1, -2]]], [[[1], [1], [-2]], [[0], [4], [7]]], [[[5], [6]], [[3], [8]]]) -> [[[-8], [15]], [[24], [-6]]]
"func.func"() <{function_type = (tensor<2x3x2xi32>, tensor<2x3x1xi32>, tensor<2x2x1xi32>) -> tensor<2x2x1xi32>, sym_name = "batch_matmul_transpose_a"}> ({
^bb0(%arg0: tensor<2x3x2xi32>, %arg1: tensor<2x3x1xi32>, %arg2: tensor<2x2x1xi32>):
  %0 = "linalg.batch_matmul_transpose_a"(%arg0, %arg1, %arg2) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%arg3: i32, %arg4: i32, %arg5: i32):
    %1 = "arith.muli"(%arg3, %arg4) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.addi"(%arg5, %1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    "linalg.yield"(%2) : (i32) -> ()
  }) {linalg.memoized_indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>, affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>]} : (tensor<2x3x2xi32>, tensor<2x3x1xi32>, tensor<2x2x1xi32>) -> tensor<2x2x1xi32>
  "func.return"(%0) : (tensor<2x2x1xi32>) -> ()
}) : () -> ()

// run: @batch_matmul_transpose_b([[[5, 8, -2], [3, 2, 7]], [[3, 1, 5], [4, 9, 8]]], [[[8, -4, 7]], [[8, 6, 2]]], [[[0], [5]], [[5], [7]]]) -> [[[-6], [70]], [[45], [109]]]
"func.func"() <{function_type = (tensor<2x2x3xi32>, tensor<2x1x3xi32>, tensor<2x2x1xi32>) -> tensor<2x2x1xi32>, sym_name = "batch_matmul_transpose_b"}> ({
^bb0(%arg0: tensor<2x2x3xi32>, %arg1: tensor<2x1x3xi32>, %arg2: tensor<2x2x1xi32>):
  %0 = "linalg.batch_matmul_transpose_b"(%arg0, %arg1, %arg2) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%arg3: i32, %arg4: i32, %arg5: i32):
    %1 = "arith.muli"(%arg3, %arg4) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.addi"(%arg5, %1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    "linalg.yield"(%2) : (i32) -> ()
  }) {linalg.memoized_indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>]} : (tensor<2x2x3xi32>, tensor<2x1x3xi32>, tensor<2x2x1xi32>) -> tensor<2x2x1xi32>
  "func.return"(%0) : (tensor<2x2x1xi32>) -> ()
}) : () -> ()

// run: @elemwise_unary([-1.0, 2.0]) -> [1.0, 2.0]
"func.func"() <{function_type = (tensor<2xf32>) -> tensor<2xf32>, sym_name = "elemwise_unary"}> ({
^bb0(%arg0: tensor<2xf32>):
  %0 = "linalg.elemwise_unary"(%arg0, %arg0) <{fun = #linalg.unary_fn<abs>, operandSegmentSizes = array<i32: 1, 1>}> ({
  ^bb0(%arg1: f32, %arg2: f32):
    %1 = "math.absf"(%arg1) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    "linalg.yield"(%1) : (f32) -> ()
  }) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  "func.return"(%0) : (tensor<2xf32>) -> ()
}) : () -> ()

// run: @elemwise_binary([1.0, 2.0], [3.0, 1.0]) -> [-2.0, 1.0]
"func.func"() <{function_type = (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>, sym_name = "elemwise_binary"}> ({
^bb0(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>):
  %0 = "linalg.elemwise_binary"(%arg0, %arg1, %arg0) <{fun = #linalg.binary_fn<sub>, operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%arg2: f32, %arg3: f32, %arg4: f32):
    %1 = "arith.subf"(%arg2, %arg3) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    "linalg.yield"(%1) : (f32) -> ()
  }) : (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  "func.return"(%0) : (tensor<2xf32>) -> ()
}) : () -> ()

// run: @elements(7, [1, 2], 1) -> [7, 7], 2, [1, 7]
// run: @elements(7, [1, 2], 2) -> ub
"func.func"() <{function_type = (i8, vector<2xi8>, i32) -> (vector<2xi8>, i8, vector<2xi8>), sym_name = "elements"}> ({
^bb0(%arg0: i8, %arg1: vector<2xi8>, %arg2: i32):
  %0 = "vector.splat"(%arg0) : (i8) -> vector<2xi8>
  %1 = "vector.extractelement"(%arg1, %arg2) : (vector<2xi8>, i32) -> i8
  %2 = "vector.insertelement"(%arg0, %arg1, %arg2) : (i8, vector<2xi8>, i32) -> vector<2xi8>
  "func.return"(%0, %1, %2) : (vector<2xi8>, i8, vector<2xi8>) -> ()
}) : () -> ()

// run: @pack([1, 2, 3], 9) -> [[1, 2], [3, 9]], [1, 2, 3], [1, 2, 3]
"func.func"() <{function_type = (tensor<3xi8>, i8) -> (tensor<2x2xi8>, tensor<3xi8>, memref<3xi8>), sym_name = "pack"}> ({
^bb0(%arg0: tensor<3xi8>, %arg1: i8):
  %0 = "tensor.empty"() : () -> tensor<2x2xi8>
  %1 = "tensor.pack"(%arg0, %0, %arg1) <{inner_dims_pos = array<i64: 0>, operandSegmentSizes = array<i32: 1, 1, 1, 0>, static_inner_tiles = array<i64: 2>}> : (tensor<3xi8>, tensor<2x2xi8>, i8) -> tensor<2x2xi8>
  %2 = "tensor.empty"() : () -> tensor<3xi8>
  %3 = "tensor.unpack"(%1, %2) <{inner_dims_pos = array<i64: 0>, static_inner_tiles = array<i64: 2>}> : (tensor<2x2xi8>, tensor<3xi8>) -> tensor<3xi8>
  %4 = "bufferization.to_memref"(%3) : (tensor<3xi8>) -> memref<3xi8>
  "func.return"(%1, %3, %4) : (tensor<2x2xi8>, tensor<3xi8>, memref<3xi8>) -> ()
}) : () -> ()

// run: @steps() -> [0, 1, 2]
"func.func"() <{sym_name = "steps", function_type = () -> vector<3xi32>}> ({
  %0 = "llvm.intr.experimental.stepvector"() : () -> vector<3xi32>
  "func.return"(%0) : (vector<3xi32>) -> ()
}) : () -> ()
