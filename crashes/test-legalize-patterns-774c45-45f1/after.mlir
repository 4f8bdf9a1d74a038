"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (f16, f16) -> (f16, f16), sym_name = "helper1"}> ({
  ^bb0(%arg0: f16, %arg1: f16):
    %0 = "test.cast"(%arg0, %arg1) : (f16, f16) -> f32
    "func.return"(%0) : (f32) -> ()
  }) : () -> ()
}) : () -> ()