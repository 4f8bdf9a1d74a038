func.func @f(%arg0: tensor<?xi32>, %arg1: tensor<?x4xi32>, %arg2: tensor<?xi32>) -> tensor<?xi32> {
  return %arg2 : tensor<?xi32>
}
