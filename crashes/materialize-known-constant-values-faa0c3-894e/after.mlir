func.func @f(%arg0: index, %arg1: i1, %arg2: i32, %arg3: index, %arg4: index) -> i32 {
  %c0_i32 = arith.constant 0 : i32
  return %c0_i32 : i32
}
