func.func @f(%arg0: vector<i32>) -> i32 {
  %0 = vector.extract %arg0[] : i32 from vector<i32>
  return %0 : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-convert-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
