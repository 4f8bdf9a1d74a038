func.func @f(%arg0: i32) -> bf16 {
  %0 = arith.sitofp %arg0 : i32 to bf16
  return %0 : bf16
}
