func.func @f(%arg0: vector<1x1xf32>) -> vector<1x1xf16> {
  %0 = arith.truncf %arg0 : vector<1x1xf32> to vector<1x1xf16>
  return %0 : vector<1x1xf16>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-amdgpu{allow-packed-f16-round-to-zero=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
