func.func @f(%arg0: index, %arg1: memref<?xindex>, %arg2: i1) -> memref<?xindex> {
  %alloc = memref.alloc(%arg0) : memref<?xindex>
  %0 = scf.if %arg2 -> (memref<?xindex>) {
    scf.yield %alloc : memref<?xindex>
  } else {
    scf.yield %arg1 : memref<?xindex>
  }
  return %0 : memref<?xindex>
}
