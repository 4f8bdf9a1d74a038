// A launch is a parallel loop over its blocks and threads.
// not-native: @launch there is no device
// not-native: @launch_func there is no device
module attributes {gpu.container_module} {

// run: @launch([[0, 0, 0], [0, 0, 0]], 3) -> [[0, 1, 2], [1, 2, 3]]
// run: @launch([[0, 0, 0], [0, 0, 0]], 4) -> ub
// run: @launch([[0, 0, 0], [0, 0, 0]], 0) -> ub
func.func @launch(%out: memref<2x3xindex>, %threads: index) {
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %two, %gy = %one, %gz = %one)
             threads(%tx, %ty, %tz) in (%sx = %one, %sy = %threads, %sz = %one) {
    %sum = arith.addi %bx, %ty : index
    memref.store %sum, %out[%bx, %ty] : memref<2x3xindex>
    gpu.terminator
  }
  return
}

gpu.module @kernels {
  gpu.func @fill(%out: memref<6xindex>) kernel {
    %at = gpu.global_id x
    %block = gpu.block_id x
    %thread = gpu.thread_id x
    %blocks = gpu.grid_dim x
    %threads = gpu.block_dim x
    %first = arith.muli %thread, %blocks : index
    %transposed = arith.addi %first, %block : index
    %scaled = arith.muli %transposed, %threads : index
    memref.store %scaled, %out[%at] : memref<6xindex>
    gpu.return
  }
}

// run: @launch_func([0, 0, 0, 0, 0, 0]) -> [0, 6, 12, 3, 9, 15]
func.func @launch_func(%out: memref<6xindex>) {
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %three = arith.constant 3 : index
  gpu.launch_func @kernels::@fill blocks in (%two, %one, %one) threads in (%three, %one, %one) args(%out : memref<6xindex>)
  return
}

}
