#map = affine_map<(d0, d1, d2, d3, d4) -> (0)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4) -> (d4)>
func.func @f(%arg0: tensor<3x?x?x3x1xi32>, %arg1: tensor<1x1x2x1x1xi32>, %arg2: tensor<2x1x1x1x1xi32>, %arg3: tensor<2xi32>) -> (tensor<3x?x?x2x1xi32>, tensor<?x?x?x3x?xi32>) {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c1 = arith.constant 1 : index
  %dim = tensor.dim %arg0, %c1 : tensor<3x?x?x3x1xi32>
  %c1_0 = arith.constant 1 : index
  %dim_1 = tensor.dim %arg1, %c1_0 : tensor<1x1x2x1x1xi32>
  %c1_2 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %1 = arith.addi %dim, %c0 : index
  %c0_3 = arith.constant 0 : index
  %2 = arith.addi %1, %c0_3 : index
  %3 = arith.subi %dim_1, %c1_2 : index
  %c1_4 = arith.constant 1 : index
  %4 = arith.muli %c1_4, %3 : index
  %5 = arith.addi %4, %c1_2 : index
  %6 = arith.subi %2, %5 : index
  %c1_5 = arith.constant 1 : index
  %7 = arith.divui %6, %c1_5 : index
  %8 = arith.addi %7, %c1_2 : index
  %c2 = arith.constant 2 : index
  %dim_6 = tensor.dim %arg0, %c2 : tensor<3x?x?x3x1xi32>
  %c2_7 = arith.constant 2 : index
  %dim_8 = tensor.dim %arg1, %c2_7 : tensor<1x1x2x1x1xi32>
  %c1_9 = arith.constant 1 : index
  %c0_10 = arith.constant 0 : index
  %9 = arith.addi %dim_6, %c0_10 : index
  %c0_11 = arith.constant 0 : index
  %10 = arith.addi %9, %c0_11 : index
  %11 = arith.subi %dim_8, %c1_9 : index
  %c1_12 = arith.constant 1 : index
  %12 = arith.muli %c1_12, %11 : index
  %13 = arith.addi %12, %c1_9 : index
  %14 = arith.subi %10, %13 : index
  %c1_13 = arith.constant 1 : index
  %15 = arith.divui %14, %c1_13 : index
  %16 = arith.addi %15, %c1_9 : index
  %17 = tensor.empty() : tensor<1x2x1x1x1xi32>
  %transposed = linalg.transpose ins(%arg1 : tensor<1x1x2x1x1xi32>) outs(%17 : tensor<1x2x1x1x1xi32>) permutation = [1, 2, 3, 4, 0] 
  %18 = tensor.empty(%8, %16) : tensor<3x?x?x2x1xi32>
  %19 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%0 : tensor<1xi32>) outs(%18 : tensor<3x?x?x2x1xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<3x?x?x2x1xi32>
  %20 = linalg.conv_3d_ndhwc_dhwcf {dilations = dense<1> : tensor<3xi64>, strides = dense<[1, 1, 2]> : tensor<3xi64>} ins(%arg0, %transposed : tensor<3x?x?x3x1xi32>, tensor<1x2x1x1x1xi32>) outs(%19 : tensor<3x?x?x2x1xi32>) -> tensor<3x?x?x2x1xi32>
  %c1_14 = arith.constant 1 : index
  %dim_15 = tensor.dim %arg0, %c1_14 : tensor<3x?x?x3x1xi32>
  %c1_16 = arith.constant 1 : index
  %dim_17 = tensor.dim %arg2, %c1_16 : tensor<2x1x1x1x1xi32>
  %c1_18 = arith.constant 1 : index
  %c0_19 = arith.constant 0 : index
  %21 = arith.addi %dim_15, %c0_19 : index
  %c0_20 = arith.constant 0 : index
  %22 = arith.addi %21, %c0_20 : index
  %23 = arith.subi %dim_17, %c1_18 : index
  %c1_21 = arith.constant 1 : index
  %24 = arith.muli %c1_21, %23 : index
  %25 = arith.addi %24, %c1_18 : index
  %26 = arith.subi %22, %25 : index
  %c1_22 = arith.constant 1 : index
  %27 = arith.divui %26, %c1_22 : index
  %28 = arith.addi %27, %c1_18 : index
  %c2_23 = arith.constant 2 : index
  %dim_24 = tensor.dim %arg0, %c2_23 : tensor<3x?x?x3x1xi32>
  %c2_25 = arith.constant 2 : index
  %dim_26 = tensor.dim %arg2, %c2_25 : tensor<2x1x1x1x1xi32>
  %c1_27 = arith.constant 1 : index
  %c0_28 = arith.constant 0 : index
  %29 = arith.addi %dim_24, %c0_28 : index
  %c0_29 = arith.constant 0 : index
  %30 = arith.addi %29, %c0_29 : index
  %31 = arith.subi %dim_26, %c1_27 : index
  %c1_30 = arith.constant 1 : index
  %32 = arith.muli %c1_30, %31 : index
  %33 = arith.addi %32, %c1_27 : index
  %34 = arith.subi %30, %33 : index
  %c1_31 = arith.constant 1 : index
  %35 = arith.divui %34, %c1_31 : index
  %36 = arith.addi %35, %c1_27 : index
  %c0_32 = arith.constant 0 : index
  %dim_33 = tensor.dim %arg0, %c0_32 : tensor<3x?x?x3x1xi32>
  %c4 = arith.constant 4 : index
  %dim_34 = tensor.dim %arg0, %c4 : tensor<3x?x?x3x1xi32>
  %37 = tensor.empty() : tensor<1x1x1x1x2xi32>
  %transposed_35 = linalg.transpose ins(%arg2 : tensor<2x1x1x1x1xi32>) outs(%37 : tensor<1x1x1x1x2xi32>) permutation = [1, 2, 3, 4, 0] 
  %38 = tensor.empty(%dim_33, %28, %36, %dim_34) : tensor<?x?x?x3x?xi32>
  %39 = linalg.generic {indexing_maps = [#map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%arg3 : tensor<2xi32>) outs(%38 : tensor<?x?x?x3x?xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<?x?x?x3x?xi32>
  %40 = linalg.conv_3d_ndhwc_dhwcf {dilations = dense<1> : tensor<3xi64>, strides = dense<1> : tensor<3xi64>} ins(%arg0, %transposed_35 : tensor<3x?x?x3x1xi32>, tensor<1x1x1x1x2xi32>) outs(%39 : tensor<?x?x?x3x?xi32>) -> tensor<?x?x?x3x?xi32>
  return %20, %40 : tensor<3x?x?x2x1xi32>, tensor<?x?x?x3x?xi32>
}
