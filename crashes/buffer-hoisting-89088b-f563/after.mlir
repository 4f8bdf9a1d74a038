func.func @f(%arg0: index, %arg1: i8, %arg2: memref<1xi8>) {
  %alloc = memref.alloc() : memref<1xi8>
  %0:2 = scf.index_switch %arg0 -> i8, memref<1xi8> 
  case 0 {
    scf.yield %arg1, %alloc : i8, memref<1xi8>
  }
  default {
    scf.yield %arg1, %arg2 : i8, memref<1xi8>
  }
  %1 = call @helper2(%0#0) : (i8) -> memref<1xi8>
  return
}
memref.global "private" @global1 : memref<1xi8> = dense<0>
func.func private @helper2(%arg0: i8) -> memref<1xi8> {
  %0 = memref.get_global @global1 : memref<1xi8>
  return %0 : memref<1xi8>
}
