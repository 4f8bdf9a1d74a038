"builtin.module"() ({
  "func.func"() <{function_type = (memref<!quant.uniform<i8:f32, 5.000000e-01:-3>>) -> memref<!quant.uniform<i8:f32, 5.000000e-01:-3>>, sym_name = "f"}> ({
  ^bb0(%arg0: memref<!quant.uniform<i8:f32, 5.000000e-01:-3>>):
    "func.return"(%arg0) : (memref<!quant.uniform<i8:f32, 5.000000e-01:-3>>) -> ()
  }) : () -> ()
}) : () -> ()