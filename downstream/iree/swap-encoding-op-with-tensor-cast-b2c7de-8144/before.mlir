#encoding = #iree_encoding.layout<[#iree_encoding.identity]>
util.func public @f(%arg0: tensor<?xf32>) -> %arg0 as tensor<?xf32, #encoding> {
  %cast = tensor.cast %arg0 : tensor<?xf32> to tensor<?xf32>
  %c0 = arith.constant 0 : index
  %dim = tensor.dim %cast, %c0 : tensor<?xf32>
  %0 = iree_encoding.set_encoding %cast encoding_dims{%dim} : tensor<?xf32> -> tensor<?xf32, #encoding>
  util.return %0 : tensor<?xf32, #encoding>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(util.func(iree-dispatch-creation-propagate-encodings))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
