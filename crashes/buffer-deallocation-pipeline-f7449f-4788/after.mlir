func.func @f(%arg0: f32, %arg1: i1, %arg2: i1, %arg3: memref<1xf32>, %arg4: index) {
  %true = arith.constant true
  %0 = scf.if %arg1 -> (memref<1xf32>) {
    %alloc = memref.alloc() : memref<1xf32>
    scf.yield %alloc : memref<1xf32>
  } else {
    scf.yield %arg3 : memref<1xf32>
  }
  %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %0 : memref<1xf32> -> memref<f32>, index, index, index
  %1 = arith.andi %arg1, %arg2 : i1
  scf.if %1 {
    memref.dealloc %base_buffer : memref<f32>
  }
  %2 = arith.xori %arg2, %true : i1
  %3 = arith.andi %arg1, %2 : i1
  scf.if %3 {
    memref.dealloc %base_buffer : memref<f32>
  }
  cf.cond_br %arg2, ^bb2, ^bb1
^bb1:  // pred: ^bb0
  memref.store %arg0, %0[%arg4] : memref<1xf32>
  cf.br ^bb2
^bb2:  // 2 preds: ^bb0, ^bb1
  return
}
