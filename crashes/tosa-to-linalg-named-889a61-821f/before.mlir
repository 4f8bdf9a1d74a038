func.func @f(%arg0: tensor<4x2x1x1xbf16>) -> tensor<?x?x?x?xbf16> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0, 3, 2>} : (tensor<4x2x1x1xbf16>) -> tensor<*xbf16>
  %1 = tosa.transpose %0 {perms = array<i32: 1, 0, 3, 2>} : (tensor<*xbf16>) -> tensor<?x?x?x?xbf16>
  return %1 : tensor<?x?x?x?xbf16>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg-named{prefer-conv2d-kernel-layout-hwcf=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
