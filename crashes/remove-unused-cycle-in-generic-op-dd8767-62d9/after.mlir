func.func private @g(f64) -> f64
func.func @f(%arg0: tensor<f64>) {
  return
}
