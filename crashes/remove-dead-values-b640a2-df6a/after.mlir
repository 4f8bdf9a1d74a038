func.func @f(%arg0: tensor<?xindex>) -> tensor<?xindex> {
  %c0 = arith.constant 0 : index
  %0 = ub.poison : tensor<?xindex>
  return %0 : tensor<?xindex>
}
