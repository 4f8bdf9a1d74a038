"builtin.module"() ({
  "func.func"() <{function_type = (vector<1x1xf32>) -> vector<1x1xf16>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<1x1xf32>):
    %0 = "llvm.mlir.poison"() : () -> f32
    %1 = "arith.constant"() <{value = dense<0.000000e+00> : vector<1x1xf16>}> : () -> vector<1x1xf16>
    %2 = "vector.extract"(%arg0) <{static_position = array<i64: 0, 0>}> : (vector<1x1xf32>) -> f32
    %3 = "rocdl.cvt.pkrtz"(%2, %0) : (f32, f32) -> vector<2xf16>
    %4 = "vector.extract_strided_slice"(%3) <{offsets = [0], sizes = [1], strides = [1]}> : (vector<2xf16>) -> vector<1xf16>
    %5 = "vector.insert_strided_slice"(%4, %1) <{offsets = [0], strides = [1]}> : (vector<1xf16>, vector<1x1xf16>) -> vector<1x1xf16>
    "func.return"(%5) : (vector<1x1xf16>) -> ()
  }) : () -> ()
}) : () -> ()