//! Lists the basic blocks of a stock x86-64 MLIR, for the worker's breakpoints.

use super::binary::Binary;
use gimli::{BaseAddresses, CieOrFde, EhFrame, LittleEndian, UnwindSection};
use iced_x86::{Decoder, DecoderOptions, FlowControl, Mnemonic};
use object::{Object, ObjectSection, ObjectSegment, ObjectSymbol};
use std::error::Error;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

/// `mlir::verify`, by which both sides know the file that holds MLIR: a library or the executable.
const LANDMARK: &str = "_ZN4mlir6verifyEPNS_9OperationEb";

/// A file in `dir` with the offset of each block from the load address, as sorted 32-bit numbers.
pub(super) fn table(binary: &Binary, dir: &Path) -> Result<PathBuf, Box<dyn Error>> {
    if !cfg!(all(target_os = "linux", target_arch = "x86_64")) {
        return Err("it takes Linux on x86-64".into());
    }
    let path = dir.join("blocks");
    if path.exists() {
        return Ok(path);
    }
    for file in &binary.files {
        let bytes = fs::read(file)?;
        let file = object::File::parse(bytes.as_slice())?;
        if file.dynamic_symbols().any(|symbol| symbol.is_definition() && symbol.name() == Ok(LANDMARK)) {
            let mut table = tempfile::NamedTempFile::new_in(dir)?;
            table.write_all(&offsets(&file)?.into_iter().flat_map(u32::to_ne_bytes).collect::<Vec<u8>>())?;
            table.persist(&path)?;
            return Ok(path);
        }
    }
    Err("none of its files exports MLIR".into())
}

/// A stripped binary still has unwind tables, which tell where each function lies.
fn offsets(file: &object::File<'_>) -> Result<Vec<u32>, Box<dyn Error>> {
    let section = |name| file.section_by_name(name).ok_or_else(|| format!("it has no {name} section"));
    let (text, unwind) = (section(".text")?, section(".eh_frame")?);
    let load_address = file.segments().map(|segment| segment.address()).min().unwrap_or_default();
    let bases = BaseAddresses::default().set_eh_frame(unwind.address()).set_text(text.address());
    let frames = EhFrame::new(unwind.data()?, LittleEndian);
    let mut entries = frames.entries(&bases);
    let mut offsets = Vec::new();
    while let Some(entry) = entries.next()? {
        let CieOrFde::Fde(entry) = entry else { continue };
        let function = entry.parse(EhFrame::cie_from_offset)?;
        if let Some(code) = text.data_range(function.initial_address(), function.len())? {
            for block in blocks(code, function.initial_address() - load_address) {
                offsets.push(u32::try_from(block)?);
            }
        }
    }
    offsets.sort_unstable();
    offsets.dedup();
    Ok(offsets)
}

/// Where the blocks of one function start. None if it holds anything but instructions.
fn blocks(code: &[u8], address: u64) -> Vec<u64> {
    let (mut starts, mut boundaries) = (Vec::new(), Vec::new());
    let mut follows_branch = true;
    for instruction in Decoder::with_ip(64, code, address, DecoderOptions::NONE) {
        if instruction.is_invalid() {
            return Vec::new();
        }
        // Padding. A breakpoint on an `int3` could never be removed.
        if matches!(instruction.mnemonic(), Mnemonic::Nop | Mnemonic::Int3) {
            continue;
        }
        boundaries.push(instruction.ip());
        if follows_branch {
            starts.push(instruction.ip());
        }
        let flow = instruction.flow_control();
        let jumps = matches!(flow, FlowControl::ConditionalBranch | FlowControl::UnconditionalBranch);
        if jumps {
            starts.push(instruction.near_branch_target());
        }
        follows_branch = jumps || matches!(flow, FlowControl::IndirectBranch | FlowControl::Return);
    }
    starts.retain(|start| boundaries.binary_search(start).is_ok());
    starts
}

#[cfg(test)]
mod tests {
    #[test]
    fn blocks_start_at_targets_and_after_branches() {
        // 0: test edi, edi; 2: je 6; 4: xor eax, eax; 6: ret; 7: int3; 8: jmp far outside
        let code = [0x85, 0xff, 0x74, 0x02, 0x31, 0xc0, 0xc3, 0xcc, 0xeb, 0x70];
        let mut starts = super::blocks(&code, 100);
        starts.sort_unstable();
        assert_eq!(starts, [100, 104, 106, 108]);
    }
}
