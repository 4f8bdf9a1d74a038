func.func @f(%arg0: vector<2x[8]xi32>) -> i32 {
  %0 = vector.shape_cast %arg0 : vector<2x[8]xi32> to vector<4x[4]xi32>
  %1 = vector.extract %0[1, 0] : i32 from vector<4x[4]xi32>
  return %1 : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
