func.func @f(%arg0: vector<6xi1>, %arg1: vector<6xi32>) -> i32 {
  %0 = vector.mask %arg0 { vector.reduction <add>, %arg1 : vector<6xi32> into i32 } : vector<6xi1> -> i32
  return %0 : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-spirv-vector-unrolling)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
