#map = affine_map<() -> ()>
func.func @f(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<f32>, %arg3: tensor<f32>) -> tensor<f32> {
  %mapped = linalg.map ins(%arg1, %arg1 : tensor<f32>, tensor<f32>) outs(%arg1 : tensor<f32>)
    (%in: f32, %in_0: f32, %init: f32) {
      linalg.yield %in_0 : f32
    }
  %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = []} ins(%arg2 : tensor<f32>) outs(%arg3 : tensor<f32>) {
  ^bb0(%in: f32, %out: f32):
    %2 = arith.fptosi %out : f32 to i8
    %3 = arith.uitofp %2 : i8 to f32
    %4 = arith.fptosi %in : f32 to i64
    %5 = math.fpowi %3, %4 : f32, i64
    linalg.yield %5 : f32
  } -> tensor<f32>
  %1 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = []} ins(%arg0, %mapped : tensor<f32>, tensor<f32>) outs(%0 : tensor<f32>) {
  ^bb0(%in: f32, %in_0: f32, %out: f32):
    %2 = arith.fptosi %in_0 : f32 to i8
    %3 = arith.uitofp %2 : i8 to f32
    linalg.yield %3 : f32
  } -> tensor<f32>
  return %1 : tensor<f32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-funcs{convert-ctlz=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
