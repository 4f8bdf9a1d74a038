"builtin.module"() ({
  "func.func"() <{function_type = (i32, tensor<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg4: i32, %arg5: tensor<f32>):
    %1 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %2:2 = "builtin.unrealized_conversion_cast"(%1) : (f32) -> (f16, f16)
    %3:2 = "func.call"(%arg4, %arg5, %2#0, %2#1) <{callee = @helper1}> : (i32, tensor<f32>, f16, f16) -> (f16, f16)
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, tensor<f32>, f16, f16) -> (f16, f16), sym_name = "helper1", sym_visibility = "private"}> ({
  ^bb0(%arg0: i32, %arg1: tensor<f32>, %arg2: f16, %arg3: f16):
    %0 = "test.cast"(%arg2, %arg3) : (f16, f16) -> f32
    "func.return"(%0) : (f32) -> ()
  }) : () -> ()
}) : () -> ()