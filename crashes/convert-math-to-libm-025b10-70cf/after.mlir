func.func private @fmaf(f32, f32, f32) -> f32 attributes {llvm.readnone}
func.func @f(%arg0: vector<[1]xf32>) -> vector<[1]xf32> {
  %cst = arith.constant dense<0.000000e+00> : vector<[1]xf32>
  %0 = vector.extract %arg0[0] : f32 from vector<[1]xf32>
  %1 = vector.extract %arg0[0] : f32 from vector<[1]xf32>
  %2 = vector.extract %arg0[0] : f32 from vector<[1]xf32>
  %3 = call @fmaf(%0, %1, %2) : (f32, f32, f32) -> f32
  %4 = vector.insert %3, %cst [0] : f32 into vector<[1]xf32>
  return %4 : vector<[1]xf32>
}
