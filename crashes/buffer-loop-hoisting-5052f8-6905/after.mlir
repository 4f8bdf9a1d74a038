func.func @f() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %alloc = memref.alloc() : memref<i32>
  scf.for %arg0 = %c0 to %c2 step %c1 {
    memref.dealloc %alloc : memref<i32>
  }
  return
}
