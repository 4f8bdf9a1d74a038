"builtin.module"() ({
  "func.func"() <{function_type = (vector<1xf4E2M1FN>) -> vector<1xf4E2M1FN>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<1xf4E2M1FN>):
    %0 = "arith.constant"() <{value = 0 : i32}> : () -> i32
    %1 = "vcix.v.sv"(%arg0, %0) <{opcode = 0 : i64}> : (vector<1xf4E2M1FN>, i32) -> vector<1xf4E2M1FN>
    "func.return"(%1) : (vector<1xf4E2M1FN>) -> ()
  }) : () -> ()
}) : () -> ()