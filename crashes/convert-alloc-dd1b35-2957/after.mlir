"builtin.module"() ({
  "emitc.include"() <{include = "stdlib.h", is_standard_include}> : () -> ()
  "func.func"() <{function_type = () -> memref<1xi4>, sym_name = "f"}> ({
    %0 = "emitc.call_opaque"() <{args = [i4], callee = "sizeof"}> : () -> !emitc.size_t
    %1 = "emitc.constant"() <{value = 1 : index}> : () -> index
    %2 = "emitc.mul"(%0, %1) : (!emitc.size_t, index) -> !emitc.size_t
    %3 = "emitc.call_opaque"(%2) <{callee = "malloc"}> : (!emitc.size_t) -> !emitc.ptr<!emitc.opaque<"void">>
    %4 = "emitc.cast"(%3) : (!emitc.ptr<!emitc.opaque<"void">>) -> !emitc.ptr<i4>
    %5 = "builtin.unrealized_conversion_cast"(%4) : (!emitc.ptr<i4>) -> memref<1xi4>
    "func.return"(%5) : (memref<1xi4>) -> ()
  }) : () -> ()
}) : () -> ()