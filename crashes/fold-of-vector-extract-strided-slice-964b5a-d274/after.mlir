"builtin.module"() ({
  "func.func"() <{function_type = (memref<1x1xi32, strided<[?, 1], offset: ?>>, vector<1x1xi32>, vector<2x2xi32>, vector<1x2xi1>, index, vector<1x2xindex>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<1x1xi32, strided<[?, 1], offset: ?>>, %arg1: vector<1x1xi32>, %arg2: vector<2x2xi32>, %arg3: vector<1x2xi1>, %arg4: index, %arg5: vector<1x2xindex>):
    %0 = "vector.extract_strided_slice"(%arg1) <{offsets = [0], sizes = [1], strides = [1]}> : (vector<1x1xi32>) -> vector<1x2xi32>
    "vector.scatter"(%arg0, %arg4, %arg4, %arg5, %arg3, %0) : (memref<1x1xi32, strided<[?, 1], offset: ?>>, index, index, vector<1x2xindex>, vector<1x2xi1>, vector<1x2xi32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()