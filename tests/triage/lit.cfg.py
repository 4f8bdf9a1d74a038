# As much of MLIR's own lit configuration as an exported test relies on.
import os

import lit.formats

llvm: str = lit_config.params["llvm"]
config.name = "export"
config.suffixes = [".mlir"]
config.test_format = lit.formats.ShTest()
config.environment["PATH"] = os.pathsep.join([os.path.join(os.path.dirname(__file__), "bin"), llvm, os.environ["PATH"]])
config.substitutions.append(("%mlir_c_runner_utils", os.path.join(llvm, "../lib/libmlir_c_runner_utils.so")))
