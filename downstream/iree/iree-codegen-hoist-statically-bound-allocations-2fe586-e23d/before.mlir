#map = affine_map<(d0) -> (d0)>
func.func @f(%arg0: index) {
  %c0 = arith.constant 0 : index
  scf.for %arg1 = %c0 to %c0 step %arg0 {
    %alloca = memref.alloca(%c0) : memref<?xf32>
    linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%alloca : memref<?xf32>) {
    ^bb0(%out: f32):
      linalg.yield %out : f32
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(iree-codegen-hoist-statically-bound-allocations))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
