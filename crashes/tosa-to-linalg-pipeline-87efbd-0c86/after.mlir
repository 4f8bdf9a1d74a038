"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xf32>) -> tensor<*xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xf32>):
    %0 = "tosa.concat"(%arg0, %arg0) <{axis = 0 : i32}> : (tensor<1xf32>, tensor<1xf32>) -> tensor<2xf32>
    %1 = "tensor.empty"() : () -> tensor<2xi32>
    %2 = "arith.constant"() <{value = 0 : i32}> : () -> i32
    %3 = "linalg.fill"(%2, %1) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg6: i32, %arg7: i32):
      "linalg.yield"(%arg6) : (i32) -> ()
    }) : (i32, tensor<2xi32>) -> tensor<2xi32>
    %4 = "tensor.empty"() : () -> tensor<2xf32>
    %5 = "arith.constant"() <{value = -3.40282347E+38 : f32}> : () -> f32
    %6 = "linalg.fill"(%5, %4) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg4: f32, %arg5: f32):
      "linalg.yield"(%arg4) : (f32) -> ()
    }) : (f32, tensor<2xf32>) -> tensor<2xf32>
    %7:2 = "linalg.generic"(%0, %3, %6) <{indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = [#linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 2>}> ({
    ^bb0(%arg1: f32, %arg2: i32, %arg3: f32):
      %9 = "linalg.index"() <{dim = 1 : i64}> : () -> index
      %10 = "arith.index_cast"(%9) : (index) -> i32
      %11 = "arith.cmpf"(%arg1, %arg3) <{fastmath = #arith.fastmath<none>, predicate = 9 : i64}> : (f32, f32) -> i1
      %12 = "arith.cmpf"(%arg3, %arg3) <{fastmath = #arith.fastmath<none>, predicate = 7 : i64}> : (f32, f32) -> i1
      %13 = "arith.andi"(%11, %12) : (i1, i1) -> i1
      %14 = "arith.select"(%13, %arg1, %arg3) : (i1, f32, f32) -> f32
      %15 = "arith.select"(%13, %10, %arg2) : (i1, i32, i32) -> i32
      "linalg.yield"(%15, %14) : (i32, f32) -> ()
    }) : (tensor<2xf32>, tensor<2xi32>, tensor<2xf32>) -> (tensor<2xi32>, tensor<2xf32>)
    %8 = "tensor.cast"(%7#0) : (tensor<2xi32>) -> tensor<*xi32>
    "func.return"(%8) : (tensor<*xi32>) -> ()
  }) : () -> ()
}) : () -> ()