func.func @f(%arg0: tensor<?xf32>, %arg1: f32, %arg2: index, %arg3: i1) -> tensor<1xf32> {
  %0 = tensor.empty() : tensor<1xf32>
  %generated = tensor.generate  {
  ^bb0(%arg4: index):
    %1 = arith.remsi %arg3, %arg3 : i1
    %2 = arith.select %1, %arg1, %arg1 : f32
    tensor.yield %2 : f32
  } : tensor<1xf32>
  %c0 = arith.constant 0 : index
  %dim = tensor.dim %arg0, %c0 : tensor<?xf32>
  %inserted_slice = tensor.insert_slice %arg0 into %generated[%arg2] [%dim] [1] : tensor<?xf32> into tensor<1xf32>
  return %inserted_slice : tensor<1xf32>
}
