"builtin.module"() ({
  "func.func"() <{function_type = (tensor<i8>) -> tensor<i8>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<i8>):
    %0 = "tosa.clamp"(%arg0) <{max_val = 0 : ui8, min_val = 0 : ui8, nan_mode = #tosa.nan_mode<PROPAGATE>}> : (tensor<i8>) -> tensor<i8>
    "func.return"(%0) : (tensor<i8>) -> ()
  }) : () -> ()
}) : () -> ()