"builtin.module"() ({
  "func.func"() <{function_type = (memref<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<f32>):
    %0 = "arith.constant"() <{value = false}> : () -> i1
    %1:2 = "memref.extract_strided_metadata"(%arg0) : (memref<f32>) -> (memref<f32>, index)
    %2 = "bufferization.dealloc"(%1#0, %0, %arg0) <{operandSegmentSizes = array<i32: 1, 1, 1>}> : (memref<f32>, i1, memref<f32>) -> i1
    "cf.br"(%arg0, %2)[^bb2] : (memref<f32>, i1) -> ()
  ^bb1:  // no predecessors
    "cf.br"(%arg0)[^bb2] : (memref<f32>) -> ()
  ^bb2(%3: memref<f32>, %4: i1):  // 2 preds: ^bb0, ^bb1
    %5:2 = "memref.extract_strided_metadata"(%3) : (memref<f32>) -> (memref<f32>, index)
    "bufferization.dealloc"(%5#0, %4) <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (memref<f32>, i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()