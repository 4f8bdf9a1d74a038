func.func @f(%arg0: index, %arg1: i32, %arg2: memref<1xi32>) -> i32 {
  %0:2 = scf.index_switch %arg0 -> i32, memref<1xi32> 
  case 0 {
    %alloc = memref.alloc() : memref<1xi32>
    scf.yield %arg1, %alloc : i32, memref<1xi32>
  }
  default {
    scf.yield %arg1, %arg2 : i32, memref<1xi32>
  }
  return %0#0 : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(buffer-hoisting))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
