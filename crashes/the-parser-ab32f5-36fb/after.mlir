#set = affine_set<(d0) : (d0 mod 4 >= 0)>
func.func @f(%arg0: index, %arg1: index) -> index {
  %0 = affine.if #set(%arg0) -> index {
    affine.yield %arg0 : index
  } else {
    affine.yield %arg1 : index
  }
  return %0 : index
}
