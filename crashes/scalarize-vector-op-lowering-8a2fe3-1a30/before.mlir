llvm.func @__ocml_pown_f32(f32, i8) -> f32
func.func @f(%arg0: vector<i32>, %arg1: vector<f32>) -> vector<f32> {
  %0 = math.fpowi %arg1, %arg0 : vector<f32>, vector<i32>
  return %0 : vector<f32>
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
