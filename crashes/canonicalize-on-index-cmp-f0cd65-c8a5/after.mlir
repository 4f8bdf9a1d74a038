func.func @f(%arg0: index) -> i1 {
  %idx0 = index.constant 0
  %0 = index.cmp sgt(%idx0, %arg0)
  return %0 : i1
}
