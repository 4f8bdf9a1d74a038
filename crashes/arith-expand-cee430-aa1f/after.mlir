func.func @f(%arg0: f8E8M0FNU) -> f32 {
  %0 = arith.bitcast %arg0 : f8E8M0FNU to i8
  %c-1_i8 = arith.constant -1 : i8
  %c-1_i32 = arith.constant -1 : i32
  %c23_i32 = arith.constant 23 : i32
  %1 = arith.extui %0 : i8 to i32
  %2 = arith.shli %1, %c23_i32 : i32
  %3 = arith.cmpi eq, %0, %c-1_i8 : i8
  %4 = arith.select %3, %c-1_i32, %2 : i32
  %5 = arith.bitcast %4 : i32 to f32
  return %5 : f32
}
