"builtin.module"() ({
  "func.func"() <{function_type = (tensor<*xf32>) -> tensor<*xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<*xf32>):
    %0 = "tensor.empty"() : () -> tensor<i32>
    %1 = "arith.constant"() <{value = 0 : i32}> : () -> i32
    %2 = "linalg.fill"(%1, %0) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg6: i32, %arg7: i32):
      "linalg.yield"(%arg6) : (i32) -> ()
    }) : (i32, tensor<i32>) -> tensor<i32>
    %3 = "tensor.empty"() : () -> tensor<f32>
    %4 = "arith.constant"() <{value = -3.40282347E+38 : f32}> : () -> f32
    %5 = "linalg.fill"(%4, %3) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg4: f32, %arg5: f32):
      "linalg.yield"(%arg4) : (f32) -> ()
    }) : (f32, tensor<f32>) -> tensor<f32>
    %6:2 = "linalg.generic"(%arg0, %2, %5) <{indexing_maps = [affine_map<() -> ()>, affine_map<() -> ()>, affine_map<() -> ()>], iterator_types = [], operandSegmentSizes = array<i32: 1, 2>}> ({
    ^bb0(%arg1: tensor<*xf32>, %arg2: i32, %arg3: f32):
      %7 = "linalg.index"() <{dim = 0 : i64}> : () -> index
      %8 = "arith.index_cast"(%7) : (index) -> i32
      %9 = "arith.cmpf"(%arg1, %arg3) <{fastmath = #arith.fastmath<none>, predicate = 9 : i64}> : (tensor<*xf32>, f32) -> tensor<*xi1>
      %10 = "arith.cmpf"(%arg3, %arg3) <{fastmath = #arith.fastmath<none>, predicate = 7 : i64}> : (f32, f32) -> i1
      %11 = "arith.andi"(%9, %10) : (tensor<*xi1>, i1) -> i1
      %12 = "arith.select"(%11, %arg1, %arg3) : (i1, tensor<*xf32>, f32) -> f32
      %13 = "arith.select"(%11, %8, %arg2) : (i1, i32, i32) -> i32
      "linalg.yield"(%13, %12) : (i32, f32) -> ()
    }) : (tensor<*xf32>, tensor<i32>, tensor<f32>) -> (tensor<*xi32>, tensor<f32>)
    "func.return"(%6#0) : (tensor<*xi32>) -> ()
  }) : () -> ()
}) : () -> ()