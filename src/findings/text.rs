//! A finding as plain text, for a test's failure message or a fuzzer's log.

use super::Finding;
use std::fmt;

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let record = &self.record;
        writeln!(
            f,
            "{}: {}\nsubject: {}\npass: {}",
            record.verdict,
            record.title,
            record.subject,
            record.pipeline.command_line()
        )?;
        writeln!(f, "\nbefore:\n{}", self.program().trim_end())?;
        self.after.iter().try_for_each(|after| writeln!(f, "\nafter:\n{}", after.trim_end()))?;
        writeln!(f)?;
        record.message.iter().chain(&record.frames).try_for_each(|line| writeln!(f, "{line}"))?;
        let Some(witness) = &record.witness else { return Ok(()) };
        witness.vscale.iter().try_for_each(|vscale| writeln!(f, "vscale: {vscale}"))?;
        for (position, argument) in witness.arguments.iter().enumerate() {
            writeln!(f, "argument {position}: {argument} : {}", argument.ty)?;
        }
        for output in &witness.outputs {
            let actual = output.actual.as_ref().map_or("UB".into(), ToString::to_string);
            writeln!(f, "{}: expected {}, got {actual}", output.name, output.expected)?;
        }
        writeln!(f, "{}", witness.difference)
    }
}
