// TOSA as MLIR 19 has it.

// run: @arithmetic([7, -9], [2, 2]) -> [3, -4], [4, -4], [-63]
"func.func"() <{function_type = (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>, tensor<2xi32>, tensor<1xi32>), sym_name = "arithmetic"}> ({
^bb0(%arg8: tensor<2xi32>, %arg9: tensor<2xi32>):
  %14 = "tosa.int_div"(%arg8, %arg9) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  %15 = "tosa.mul"(%arg8, %arg9) <{shift = 2 : i8}> : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  %16 = "tosa.reduce_prod"(%arg8) <{axis = 0 : i32}> : (tensor<2xi32>) -> tensor<1xi32>
  "func.return"(%14, %15, %16) : (tensor<2xi32>, tensor<2xi32>, tensor<1xi32>) -> ()
}) : () -> ()

// run: @ranks([[10], [20]], [1, 2]) -> [[11, 12], [21, 22]]
"func.func"() <{function_type = (tensor<2x1xi32>, tensor<2xi32>) -> tensor<2x2xi32>, sym_name = "ranks"}> ({
^bb0(%arg6: tensor<2x1xi32>, %arg7: tensor<2xi32>):
  %13 = "tosa.add"(%arg6, %arg7) : (tensor<2x1xi32>, tensor<2xi32>) -> tensor<2x2xi32>
  "func.return"(%13) : (tensor<2x2xi32>) -> ()
}) : () -> ()

// run: @quantized([-100, 50]) -> [91, -59], [0, 50], [0, 228], [7, -100, 50]
"func.func"() <{function_type = (tensor<2xi8>) -> (tensor<2xi8>, tensor<2xi8>, tensor<2xui8>, tensor<3xi8>), sym_name = "quantized"}> ({
^bb0(%arg5: tensor<2xi8>):
  %8 = "tosa.negate"(%arg5) <{quantization_info = #tosa.unary_quant<input_zp = 1, output_zp = -10>}> : (tensor<2xi8>) -> tensor<2xi8>
  %9 = "tosa.clamp"(%arg5) <{max_fp = 0.000000e+00 : f32, max_int = 1000 : i64, min_fp = 0.000000e+00 : f32, min_int = 0 : i64}> : (tensor<2xi8>) -> tensor<2xi8>
  %10 = "tosa.rescale"(%arg5) <{double_round = false, input_zp = 0 : i32, multiplier = array<i32: 1073741824>, output_zp = 128 : i32, per_channel = false, scale32 = true, shift = array<i8: 29>}> : (tensor<2xi8>) -> tensor<2xui8>
  %11 = "tosa.const"() <{value = dense<[[1, 0]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
  %12 = "tosa.pad"(%arg5, %11) <{quantization_info = #tosa.pad_quant<input_zp = 7>}> : (tensor<2xi8>, tensor<1x2xi32>) -> tensor<3xi8>
  "func.return"(%8, %9, %10, %12) : (tensor<2xi8>, tensor<2xi8>, tensor<2xui8>, tensor<3xi8>) -> ()
}) : () -> ()

// run: @layout([1, 2]) -> [[2, 2], [1, 1]]
"func.func"() <{function_type = (tensor<2xi32>) -> tensor<2x2xi32>, sym_name = "layout"}> ({
^bb0(%arg4: tensor<2xi32>):
  %3 = "tosa.reshape"(%arg4) <{new_shape = array<i64: 1, -1>}> : (tensor<2xi32>) -> tensor<1x2xi32>
  %4 = "tosa.tile"(%3) <{multiples = array<i64: 2, 2>}> : (tensor<1x2xi32>) -> tensor<2x4xi32>
  %5 = "tosa.const"() <{value = dense<[1, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %6 = "tosa.transpose"(%4, %5) : (tensor<2x4xi32>, tensor<2xi32>) -> tensor<4x2xi32>
  %7 = "tosa.slice"(%6) <{size = array<i64: 2, -1>, start = array<i64: 1, 0>}> : (tensor<4x2xi32>) -> tensor<2x2xi32>
  "func.return"(%7) : (tensor<2x2xi32>) -> ()
}) : () -> ()

// run: @fully_connected([[2, 3]], [[1, 2], [3, 4]], [100, 200]) -> [[108, 214]]
"func.func"() <{function_type = (tensor<1x2xi8>, tensor<2x2xi8>, tensor<2xi32>) -> tensor<1x2xi32>, sym_name = "fully_connected"}> ({
^bb0(%arg1: tensor<1x2xi8>, %arg2: tensor<2x2xi8>, %arg3: tensor<2xi32>):
  %2 = "tosa.fully_connected"(%arg1, %arg2, %arg3) <{quantization_info = #tosa.conv_quant<input_zp = 1, weight_zp = -1>}> : (tensor<1x2xi8>, tensor<2x2xi8>, tensor<2xi32>) -> tensor<1x2xi32>
  "func.return"(%2) : (tensor<1x2xi32>) -> ()
}) : () -> ()

"tosa.variable"() <{initial_value = dense<[1, 2]> : tensor<2xi32>, name = "state", type = tensor<2xi32>}> : () -> ()

// run: @variable([3, 4]) -> [1, 2], [3, 4]
"func.func"() <{function_type = (tensor<2xi32>) -> (tensor<2xi32>, tensor<2xi32>), sym_name = "variable"}> ({
^bb0(%arg0: tensor<2xi32>):
  %0 = "tosa.variable.read"() <{name = "state"}> : () -> tensor<2xi32>
  "tosa.variable.write"(%arg0) <{name = "state"}> : (tensor<2xi32>) -> ()
  %1 = "tosa.variable.read"() <{name = "state"}> : () -> tensor<2xi32>
  "func.return"(%0, %1) : (tensor<2xi32>, tensor<2xi32>) -> ()
}) : () -> ()
