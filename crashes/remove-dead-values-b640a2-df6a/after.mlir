func.func @f(%arg0: tensor<?x?x?xindex>) -> tensor<?x?x?xindex> {
  %c0 = arith.constant 0 : index
  %0 = ub.poison : tensor<?x?x?xindex>
  return %0 : tensor<?x?x?xindex>
}
