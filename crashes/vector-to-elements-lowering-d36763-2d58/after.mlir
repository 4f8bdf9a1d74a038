"builtin.module"() ({
  "func.func"() <{function_type = (memref<?xf32>, vector<2x2xf32>, tensor<?xf32>, index) -> tensor<?xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: memref<?xf32>, %arg1: vector<2x2xf32>, %arg2: tensor<?xf32>, %arg3: index):
    %0 = "builtin.unrealized_conversion_cast"(%arg3) : (index) -> i64
    %1 = "builtin.unrealized_conversion_cast"(%arg0) : (memref<?xf32>) -> !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %2 = "builtin.unrealized_conversion_cast"(%arg1) : (vector<2x2xf32>) -> !llvm.array<2 x vector<2xf32>>
    %3 = "llvm.mlir.constant"() <{value = 0 : i64}> : () -> i64
    %4 = "llvm.extractelement"(%2, %3) : (!llvm.array<2 x vector<2xf32>>, i64) -> f32
    %5 = "llvm.mlir.constant"() <{value = 1 : i64}> : () -> i64
    %6 = "llvm.extractelement"(%2, %5) : (!llvm.array<2 x vector<2xf32>>, i64) -> f32
    %7 = "llvm.mlir.constant"() <{value = 2 : i64}> : () -> i64
    %8 = "llvm.extractelement"(%2, %7) : (!llvm.array<2 x vector<2xf32>>, i64) -> f32
    %9 = "llvm.mlir.constant"() <{value = 3 : i64}> : () -> i64
    %10 = "llvm.extractelement"(%2, %9) : (!llvm.array<2 x vector<2xf32>>, i64) -> f32
    %11 = "llvm.mlir.poison"() : () -> vector<6xf32>
    %12 = "llvm.mlir.constant"() <{value = 0 : i64}> : () -> i64
    %13 = "llvm.insertelement"(%11, %4, %12) : (vector<6xf32>, f32, i64) -> vector<6xf32>
    %14 = "llvm.mlir.constant"() <{value = 1 : i64}> : () -> i64
    %15 = "llvm.insertelement"(%13, %6, %14) : (vector<6xf32>, f32, i64) -> vector<6xf32>
    %16 = "llvm.mlir.constant"() <{value = 2 : i64}> : () -> i64
    %17 = "llvm.insertelement"(%15, %8, %16) : (vector<6xf32>, f32, i64) -> vector<6xf32>
    %18 = "llvm.mlir.constant"() <{value = 3 : i64}> : () -> i64
    %19 = "llvm.insertelement"(%17, %10, %18) : (vector<6xf32>, f32, i64) -> vector<6xf32>
    %20 = "llvm.mlir.constant"() <{value = 4 : i64}> : () -> i64
    %21 = "llvm.insertelement"(%19, %8, %20) : (vector<6xf32>, f32, i64) -> vector<6xf32>
    %22 = "llvm.mlir.constant"() <{value = 5 : i64}> : () -> i64
    %23 = "llvm.insertelement"(%21, %10, %22) : (vector<6xf32>, f32, i64) -> vector<6xf32>
    %24 = "llvm.extractvalue"(%1) <{position = array<i64: 1>}> : (!llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>) -> !llvm.ptr
    %25 = "llvm.getelementptr"(%24, %0) <{elem_type = f32, noWrapFlags = 0 : i32, rawConstantIndices = array<i32: -2147483648>}> : (!llvm.ptr, i64) -> !llvm.ptr
    "llvm.store"(%23, %25) <{alignment = 4 : i64, ordering = 0 : i64}> : (vector<6xf32>, !llvm.ptr) -> ()
    "func.return"(%arg2) : (tensor<?xf32>) -> ()
  }) : () -> ()
}) : () -> ()