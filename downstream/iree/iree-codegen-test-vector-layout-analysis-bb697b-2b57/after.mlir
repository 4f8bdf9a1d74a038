"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>) -> (vector<4xf32>, vector<4xf32>), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>):
    %0 = "vector.step"() : () -> vector<4xindex>
    %1 = "arith.cmpi"(%0, %4) <{predicate = 0 : i64}> : (vector<4xindex>, vector<4xindex>) -> vector<4xi1>
    %2 = "vector.step"() : () -> vector<4xindex>
    %3 = "arith.constant"() <{value = dense<0> : vector<4xindex>}> : () -> vector<4xindex>
    %4 = "arith.constant"() <{value = dense<0> : vector<4xindex>}> : () -> vector<4xindex>
    %5 = "arith.cmpi"(%2, %3) <{predicate = 0 : i64}> : (vector<4xindex>, vector<4xindex>) -> vector<4xi1>
    %6 = "iree_vector_ext.to_layout"(%arg0) <{layout = #iree_vector_ext.nested_layout<subgroup_tile = [1], batch_tile = [1], outer_tile = [1], thread_tile = [1], element_tile = [4], subgroup_strides = [0], thread_strides = [0]>}> : (vector<4xf32>) -> vector<4xf32>
    %7 = "iree_vector_ext.to_layout"(%6) <{layout = #iree_vector_ext.nested_layout<subgroup_tile = [1], batch_tile = [1], outer_tile = [1], thread_tile = [1], element_tile = [4], subgroup_strides = [0], thread_strides = [0]>}> : (vector<4xf32>) -> vector<4xf32>
    %8 = "iree_vector_ext.to_layout"(%arg0) <{layout = #iree_vector_ext.nested_layout<subgroup_tile = [1], batch_tile = [4], outer_tile = [1], thread_tile = [1], element_tile = [1], subgroup_strides = [0], thread_strides = [0]>}> : (vector<4xf32>) -> vector<4xf32>
    %9 = "iree_vector_ext.to_layout"(%arg0) <{layout = #iree_vector_ext.nested_layout<subgroup_tile = [1], batch_tile = [1], outer_tile = [1], thread_tile = [1], element_tile = [4], subgroup_strides = [0], thread_strides = [0]>}> : (vector<4xf32>) -> vector<4xf32>
    %10 = "arith.select"(%1, %7, %9) : (vector<4xi1>, vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    %11 = "arith.select"(%5, %8, %arg0) : (vector<4xi1>, vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    "func.return"(%10, %11) : (vector<4xf32>, vector<4xf32>) -> ()
  }) : () -> ()
}) : () -> ()