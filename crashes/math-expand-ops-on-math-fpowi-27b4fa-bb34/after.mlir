func.func @f(%arg0: i32, %arg1: f8E8M0FNU) -> f8E8M0FNU {
  %0 = arith.sitofp %arg0 : i32 to f8E8M0FNU
  %1 = math.log %arg1 : f8E8M0FNU
  %2 = arith.mulf %0, %1 : f8E8M0FNU
  %3 = math.exp %2 : f8E8M0FNU
  return %3 : f8E8M0FNU
}
