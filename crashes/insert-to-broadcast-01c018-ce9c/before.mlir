func.func @f(%arg0: vector<[1]x1xi32>, %arg1: vector<1xi32>) -> vector<[1]x1xi32> {
  %0 = vector.insert %arg1, %arg0 [0] : vector<1xi32> into vector<[1]x1xi32>
  return %0 : vector<[1]x1xi32>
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
