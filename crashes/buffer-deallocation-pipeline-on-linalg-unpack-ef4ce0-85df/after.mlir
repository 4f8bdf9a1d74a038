func.func @f(%arg0: tensor<?xi32>, %arg1: tensor<?xi32>, %arg2: tensor<?x4xi32>) -> tensor<?xi32> {
  return %arg0 : tensor<?xi32>
}
