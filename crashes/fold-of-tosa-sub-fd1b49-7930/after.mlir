func.func @f(%arg0: tensor<?xi32>) -> tensor<?xi32> {
  return %arg0 : tensor<?xi32>
}
