"func.func"() <{sym_name = "f", function_type = (i32, vector<1x2xi32>) -> vector<1x2xi32>}> ({
^bb0(%0: i32, %1: vector<1x2xi32>):
  %2 = "vector.insert"(%0, %1) <{static_position = array<i64: -9223372036854775808, -9223372036854775808>}> : (i32, vector<1x2xi32>) -> vector<1x2xi32>
  "func.return"(%2) : (vector<1x2xi32>) -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
