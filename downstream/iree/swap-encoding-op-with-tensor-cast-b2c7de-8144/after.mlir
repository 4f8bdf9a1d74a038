"builtin.module"() ({
  "util.func"() <{function_type = (tensor<?xf32>) -> tensor<?xf32, #iree_encoding.layout<[#iree_encoding.identity]>>, sym_name = "f", sym_visibility = "public", tied_operands = [0 : index]}> ({
  ^bb0(%arg0: tensor<?xf32>):
    %0 = "tensor.dim"(%arg0, %2) : (tensor<?xf32>, index) -> index
    %1 = "iree_encoding.set_encoding"(%arg0, %0) : (tensor<?xf32>, index) -> tensor<?xf32, #iree_encoding.layout<[#iree_encoding.identity]>>
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    "util.return"(%1) : (tensor<?xf32, #iree_encoding.layout<[#iree_encoding.identity]>>) -> ()
  }) : () -> ()
}) : () -> ()