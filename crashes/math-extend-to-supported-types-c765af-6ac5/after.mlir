func.func @f(%arg0: f16) -> i1 {
  %0 = arith.extf %arg0 fastmath<contract> : f16 to f32
  %1 = math.isnormal %0 : f32
  return %1 : i1
}
