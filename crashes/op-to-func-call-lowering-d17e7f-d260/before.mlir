llvm.func @__ocml_pown_f32(f32, i32) -> f32
func.func @f(%arg0: f32, %arg1: i8) -> f32 {
  %0 = math.fpowi %arg0, %arg1 : f32, i8
  return %0 : f32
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
