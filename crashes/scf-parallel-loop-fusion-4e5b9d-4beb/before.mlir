func.func @f(%arg0: memref<6x6xi32>, %arg1: memref<5x5xi32>, %arg2: i32) -> i32 {
  %c2 = arith.constant 2 : index
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%arg3, %arg4) = (%c0, %c0) to (%c2, %c2) step (%c1, %c1) {
    func.call @callee0(%arg1, %arg3, %arg4, %arg0) : (memref<5x5xi32>, index, index, memref<6x6xi32>) -> ()
    scf.reduce 
  }
  %0 = scf.parallel (%arg3, %arg4) = (%c0, %c0) to (%c2, %c2) step (%c1, %c1) init (%arg2) -> i32 {
    %1 = memref.load %arg0[%arg3, %arg3] : memref<6x6xi32>
    scf.reduce(%1 : i32) {
    ^bb0(%arg5: i32, %arg6: i32):
      %2 = arith.addi %arg5, %arg6 : i32
      scf.reduce.return %2 : i32
    }
  }
  return %0 : i32
}
func.func private @callee0(%arg0: memref<5x5xi32>, %arg1: index, %arg2: index, %arg3: memref<6x6xi32>) {
  %c0_i32 = arith.constant 0 : i32
  memref.store %c0_i32, %arg3[%arg1, %arg2] : memref<6x6xi32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-parallel-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
