func.func @f(%arg0: memref<i32, strided<[], offset: ?>>, %arg1: index, %arg2: i32) -> i32 {
  cf.switch %arg2 : i32, [
    default: ^bb1]
^bb1:  // pred: ^bb0
  memref.store %arg2, %arg0[] : memref<i32, strided<[], offset: ?>>
  %0 = memref.load %arg0[] : memref<i32, strided<[], offset: ?>>
  %1 = scf.index_switch %arg1 -> memref<i32, strided<[], offset: ?>> 
  default {
    scf.yield %arg0 : memref<i32, strided<[], offset: ?>>
  }
  return %0 : i32
}
