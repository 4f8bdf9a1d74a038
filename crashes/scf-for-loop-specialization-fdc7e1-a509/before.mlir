#map = affine_map<() -> (0)>
func.func @f(%arg0: index, %arg1: tensor<i32>, %arg2: index, %arg3: i32) {
  %0 = affine.min #map()
  %c1 = arith.constant 1 : index
  %1 = scf.for %arg4 = %arg2 to %0 step %c1 iter_args(%arg5 = %arg3) -> (i32) {
    scf.yield %arg5 : i32
  }
  %2 = scf.for %arg4 = %arg2 to %arg0 step %c1 iter_args(%arg5 = %1) -> (i32) {
    scf.yield %1 : i32
  }
  %3 = scf.forall (%arg4) = (%arg2) to (%arg0) step (%c1) shared_outs(%arg5 = %arg1) -> (tensor<i32>) {
    %from_elements = tensor.from_elements %2 : tensor<i32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %from_elements into %arg5[] [] [] : tensor<i32> into tensor<i32>
    }
  }
  %4 = scf.for %arg4 = %c1 to %0 step %c1 iter_args(%arg5 = %c1) -> (index) {
    scf.yield %arg2 : index
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-specialization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
