func.func @f(%arg0: vector<i32>, %arg1: vector<f32>, %arg2: vector<i8>) -> vector<f32> {
  %0 = math.fpowi %arg1, %arg2 : vector<f32>, vector<i8>
  %1 = math.fpowi %0, %arg0 : vector<f32>, vector<i32>
  return %1 : vector<f32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-rocdl)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
