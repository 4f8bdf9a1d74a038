// Calls a function in a child process with a time limit, then prints how that process ended.
llvm.func @fork() -> i32
llvm.func @wait(!llvm.ptr) -> i32
llvm.func @alarm(i32) -> i32
llvm.func @_exit(i32)
llvm.func @fflush(!llvm.ptr) -> i32
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.mlir.global private constant @ending("<%d>\00")

llvm.func @isolate(%program: !llvm.ptr) {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  %seconds = llvm.mlir.constant(5 : i32) : i32
  %every_stream = llvm.mlir.zero : !llvm.ptr
  %status = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %zero, %status : i32, !llvm.ptr
  %pid = llvm.call @fork() : () -> i32
  %is_child = llvm.icmp "eq" %pid, %zero : i32
  llvm.cond_br %is_child, ^child, ^parent
^child:
  %0 = llvm.call @alarm(%seconds) : (i32) -> i32
  llvm.call %program() : !llvm.ptr, () -> ()
  %1 = llvm.call @fflush(%every_stream) : (!llvm.ptr) -> i32
  llvm.call @_exit(%zero) : (i32) -> ()
  llvm.unreachable
^parent:
  %2 = llvm.call @wait(%status) : (!llvm.ptr) -> i32
  %ended = llvm.load %status : !llvm.ptr -> i32
  %format = llvm.mlir.addressof @ending : !llvm.ptr
  %3 = llvm.call @printf(%format, %ended) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  %4 = llvm.call @fflush(%every_stream) : (!llvm.ptr) -> i32
  llvm.return
}
