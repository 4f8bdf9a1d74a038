// Scalar arithmetic with a constant becomes cheaper ops.
// PIPELINE: arith-reduce-strength

// -----

// CHECK: arith.mului_extended
// FAULTS: divui-skips-correction
func.func @f(%x: i32) -> i32 {
  %k = arith.constant 1000000007 : i32
  %r = arith.divui %x, %k : i32
  return %r : i32
}

// -----

// CHECK: arith.mului_extended
// FAULTS: divsi-short-shift
func.func @f(%x: i32) -> i32 {
  %k = arith.constant 10000000 : i32
  %r = arith.divsi %x, %k : i32
  return %r : i32
}

// -----

// CHECK: arith.mului_extended
// FAULTS: remui-double-multiplier
func.func @f(%x: i64) -> i64 {
  %k = arith.constant 1000000007 : i64
  %r = arith.remui %x, %k : i64
  return %r : i64
}

// -----

// CHECK: arith.mului_extended
// FAULTS: remsi-rounds-up-twice
func.func @f(%x: i32) -> i32 {
  %k = arith.constant 1000000007 : i32
  %r = arith.remsi %x, %k : i32
  return %r : i32
}

// -----

// CHECK: arith.mului_extended
// FAULTS: ceildivui-spare-bit
func.func @f(%x: i32) -> i32 {
  %k = arith.constant 1000000000 : i32
  %r = arith.ceildivui %x, %k : i32
  return %r : i32
}

// -----

// CHECK: arith.mului_extended
// FAULTS: floordivsi-spare-bit
func.func @f(%x: i32) -> i32 {
  %k = arith.constant 10000000 : i32
  %r = arith.floordivsi %x, %k : i32
  return %r : i32
}

// -----

// A wide constant is compared by halves.
// CHECK: arith.shrui
// CHECK: arith.select
// FAULTS: comparison-signed-low-half
func.func @f(%x: i64) -> i1 {
  %k = arith.constant 1000000000000 : i64
  %r = arith.cmpi slt, %x, %k : i64
  return %r : i1
}

// -----

// CHECK: arith.xori
// CHECK: arith.ori
// FAULTS: equality-adds-halves
func.func @f(%x: i64) -> i1 {
  %k = arith.constant 1000000000000 : i64
  %r = arith.cmpi eq, %x, %k : i64
  return %r : i1
}

// -----

// 3 * 1431655767 wraps to 5.
// CHECK: arith.constant 1431655767
// FAULTS: product-never-wraps
func.func @f(%x: i32) -> i1 {
  %k = arith.constant 3 : i32
  %five = arith.constant 5 : i32
  %p = arith.muli %x, %k : i32
  %r = arith.cmpi eq, %p, %five : i32
  return %r : i1
}

// -----

// A double holds 32 bits exactly.
// CHECK: i32 to f64
// CHECK: arith.truncf
func.func @f(%x: i32) -> f32 {
  %r = arith.sitofp %x : i32 to f32
  return %r : f32
}

// -----

// It does not hold 64.
// FAULTS: conversion-rounds-twice
// UNCHANGED
func.func @f(%x: i64) -> f32 {
  %r = arith.sitofp %x : i64 to f32
  return %r : f32
}
