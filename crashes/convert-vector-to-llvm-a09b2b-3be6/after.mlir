func.func @f(%arg0: vector<1x2xf32>, %arg1: vector<1x2x1xf32>, %arg2: vector<1x2x2xf32>) -> vector<1x2x2xf32> {
  %0 = builtin.unrealized_conversion_cast %arg1 : vector<1x2x1xf32> to !llvm.array<1 x array<2 x vector<1xf32>>>
  %1 = builtin.unrealized_conversion_cast %arg0 : vector<1x2xf32> to !llvm.array<1 x vector<2xf32>>
  %2 = builtin.unrealized_conversion_cast %arg2 : vector<1x2x2xf32> to !llvm.array<1 x array<2 x vector<2xf32>>>
  %cst = arith.constant dense<0.000000e+00> : vector<2x2xf32>
  %3 = builtin.unrealized_conversion_cast %cst : vector<2x2xf32> to !llvm.array<2 x vector<2xf32>>
  %4 = ub.poison : vector<2x1xf32>
  %5 = builtin.unrealized_conversion_cast %4 : vector<2x1xf32> to !llvm.array<2 x vector<1xf32>>
  %cst_0 = arith.constant dense<0.000000e+00> : vector<1x2x2xf32>
  %6 = builtin.unrealized_conversion_cast %cst_0 : vector<1x2x2xf32> to !llvm.array<1 x array<2 x vector<2xf32>>>
  %7 = llvm.extractvalue %2[0] : !llvm.array<1 x array<2 x vector<2xf32>>> 
  %8 = builtin.unrealized_conversion_cast %7 : !llvm.array<2 x vector<2xf32>> to vector<2x2xf32>
  %9 = llvm.extractvalue %1[0] : !llvm.array<1 x vector<2xf32>> 
  %10 = llvm.mlir.constant(0 : i64) : i64
  %11 = llvm.extractelement %9[%10 : i64] : vector<2xf32>
  %12 = llvm.extractvalue %5[0] : !llvm.array<2 x vector<1xf32>> 
  %13 = llvm.mlir.constant(0 : i64) : i64
  %14 = llvm.insertelement %11, %12[%13 : i64] : vector<1xf32>
  %15 = llvm.insertvalue %14, %5[0] : !llvm.array<2 x vector<1xf32>> 
  %16 = llvm.extractvalue %1[0] : !llvm.array<1 x vector<2xf32>> 
  %17 = llvm.mlir.constant(1 : i64) : i64
  %18 = llvm.extractelement %16[%17 : i64] : vector<2xf32>
  %19 = llvm.extractvalue %15[1] : !llvm.array<2 x vector<1xf32>> 
  %20 = llvm.mlir.constant(0 : i64) : i64
  %21 = llvm.insertelement %18, %19[%20 : i64] : vector<1xf32>
  %22 = llvm.insertvalue %21, %15[1] : !llvm.array<2 x vector<1xf32>> 
  %23 = llvm.extractvalue %0[0, 0] : !llvm.array<1 x array<2 x vector<1xf32>>> 
  %24 = llvm.extractvalue %22[0] : !llvm.array<2 x vector<1xf32>> 
  %25 = arith.mulf %23, %24 : vector<1xf32>
  %26 = llvm.mlir.constant(0.000000e+00 : f32) : f32
  %27 = "llvm.intr.vector.reduce.fadd"(%26, %25) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, vector<1xf32>) -> f32
  %28 = llvm.extractvalue %3[0] : !llvm.array<2 x vector<2xf32>> 
  %29 = llvm.mlir.constant(0 : i64) : i64
  %30 = llvm.insertelement %27, %28[%29 : i64] : vector<2xf32>
  %31 = llvm.insertvalue %30, %3[0] : !llvm.array<2 x vector<2xf32>> 
  %32 = llvm.extractvalue %22[1] : !llvm.array<2 x vector<1xf32>> 
  %33 = arith.mulf %23, %32 : vector<1xf32>
  %34 = llvm.mlir.constant(0.000000e+00 : f32) : f32
  %35 = "llvm.intr.vector.reduce.fadd"(%34, %33) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, vector<1xf32>) -> f32
  %36 = llvm.extractvalue %31[0] : !llvm.array<2 x vector<2xf32>> 
  %37 = llvm.mlir.constant(1 : i64) : i64
  %38 = llvm.insertelement %35, %36[%37 : i64] : vector<2xf32>
  %39 = llvm.insertvalue %38, %31[0] : !llvm.array<2 x vector<2xf32>> 
  %40 = llvm.extractvalue %0[0, 1] : !llvm.array<1 x array<2 x vector<1xf32>>> 
  %41 = arith.mulf %40, %24 : vector<1xf32>
  %42 = llvm.mlir.constant(0.000000e+00 : f32) : f32
  %43 = "llvm.intr.vector.reduce.fadd"(%42, %41) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, vector<1xf32>) -> f32
  %44 = llvm.extractvalue %39[1] : !llvm.array<2 x vector<2xf32>> 
  %45 = llvm.mlir.constant(0 : i64) : i64
  %46 = llvm.insertelement %43, %44[%45 : i64] : vector<2xf32>
  %47 = llvm.insertvalue %46, %39[1] : !llvm.array<2 x vector<2xf32>> 
  %48 = arith.mulf %40, %32 : vector<1xf32>
  %49 = llvm.mlir.constant(0.000000e+00 : f32) : f32
  %50 = "llvm.intr.vector.reduce.fadd"(%49, %48) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, vector<1xf32>) -> f32
  %51 = llvm.extractvalue %47[1] : !llvm.array<2 x vector<2xf32>> 
  %52 = llvm.mlir.constant(1 : i64) : i64
  %53 = llvm.insertelement %50, %51[%52 : i64] : vector<2xf32>
  %54 = llvm.insertvalue %53, %47[1] : !llvm.array<2 x vector<2xf32>> 
  %55 = builtin.unrealized_conversion_cast %54 : !llvm.array<2 x vector<2xf32>> to vector<2x2xf32>
  %56 = arith.addf %55, %8 : vector<2x2xf32>
  %57 = builtin.unrealized_conversion_cast %56 : vector<2x2xf32> to !llvm.array<2 x vector<2xf32>>
  %58 = llvm.insertvalue %57, %6[0] : !llvm.array<1 x array<2 x vector<2xf32>>> 
  %59 = builtin.unrealized_conversion_cast %58 : !llvm.array<1 x array<2 x vector<2xf32>>> to vector<1x2x2xf32>
  return %59 : vector<1x2x2xf32>
}
