// report: llvm-project#129758
// pipeline: --canonicalize
// kind: wrong-value
// wrong-on: 19 20
// right-on:
// witness: %x = [1, 2]; right [-9, -8]; wrong [1, 2]
// why: Two negations cancel without a look at their zero points.
// same-cause: silent and before("tosa.negate.*tosa.negate")
func.func @f(%x: tensor<2xi8>) -> tensor<2xi8> {
  %a = tosa.negate %x {quantization_info = #tosa.unary_quant<input_zp = 0, output_zp = 10>} : (tensor<2xi8>) -> tensor<2xi8>
  %r = tosa.negate %a {quantization_info = #tosa.unary_quant<input_zp = 0, output_zp = 0>} : (tensor<2xi8>) -> tensor<2xi8>
  return %r : tensor<2xi8>
}
