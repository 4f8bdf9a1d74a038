"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32, i1) -> f32, sym_name = "f"}> ({
  ^bb0(%arg1: f32, %arg2: f32, %arg3: i1):
    "func.return"(%arg1) : (f32) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (f32) -> f32, sym_name = "caller"}> ({
  ^bb0(%arg0: f32):
    %0 = "func.call"(%arg0, %arg0, <<NULL VALUE>>) <{callee = @f}> : (f32, f32, <<NULL TYPE>>) -> f32
    "func.return"(%0) : (f32) -> ()
  }) : () -> ()
}) : () -> ()