//! The commands of `docs/tutorial.md`.

use super::{Desk, ROOT, Run};

/// Each command runs in a shell of its own, and exits with 0 unless its comment says `fails`.
#[test]
fn the_tutorial_goes_from_a_bug_to_its_fix() {
    let desk = Desk::new();
    let page = desk.read(format!("{ROOT}/docs/tutorial.md"));
    let blocks = page.split("```sh\n").skip(1).map(|block| block.split("```").next().unwrap());
    let commands = Vec::from_iter(blocks.skip(1).flat_map(str::lines));
    assert!(commands.len() > 8);
    for command in commands {
        let run = Run::of(desk.shell(command).env("CHECKOUT", ROOT));
        assert_eq!(run.code, i32::from(command.contains("# fails")), "{command}\n{}{}", run.out, run.err);
    }
}
