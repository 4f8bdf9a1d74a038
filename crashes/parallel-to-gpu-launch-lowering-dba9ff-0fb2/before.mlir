func.func @f(%arg0: index, %arg1: index, %arg2: memref<i32>) {
  %c1 = arith.constant 1 : index
  scf.parallel (%arg3) = (%c1) to (%arg1) step (%c1) {
    scf.parallel (%arg4) = (%c1) to (%arg0) step (%arg1) {
      scf.reduce 
    } {mapping = [#gpu.loop_dim_map<processor = thread_x, map = (d0) -> (d0), bound = (d0) -> (d0)>]}
    %0 = memref.load %arg2[] : memref<i32>
    %1 = arith.addi %0, %0 : i32
    memref.store %1, %arg2[] : memref<i32>
    scf.reduce 
  } {mapping = [#gpu.loop_dim_map<processor = block_x, map = (d0) -> (d0), bound = (d0) -> (d0)>]}
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-parallel-loops-to-gpu)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
