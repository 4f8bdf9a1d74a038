//! The grammar of ops, regions and files, and the scopes of value names.

use super::{MAX_SOURCE_BYTES, Parsed, Parser, is_word_byte};
use crate::ir::{Block, Module, Op, Region, Type, Value};
use rustc_hash::FxHashMap;

/// `%name#position`
type Name<'a> = (&'a str, usize);

#[derive(Default)]
pub(super) struct Names<'a> {
    visible: FxHashMap<Name<'a>, Value>,
    /// Each definition in an open region, with the value that it hides.
    defined: Vec<(Name<'a>, Option<Value>)>,
    /// Values used ahead of their definition, with the place of the first use.
    awaited: FxHashMap<Name<'a>, (Value, usize)>,
}

/// The blocks of one region, numbered in the order in which they are first mentioned.
type Labels<'a> = FxHashMap<&'a str, usize>;

impl<'a> Parser<'a> {
    pub(super) fn module(mut self) -> Parsed<Module> {
        if self.text.len() > MAX_SOURCE_BYTES {
            return self.error(format!("a file is limited to {} MiB", MAX_SOURCE_BYTES >> 20));
        }
        self.names.visible.reserve(48);
        let mut ops = Vec::new();
        loop {
            match self.peek() {
                0 if self.rest().is_empty() => break,
                b'#' | b'!' => self.alias()?,
                // File metadata, such as a reproducer block.
                b'{' if self.rest().starts_with(b"{-#") => self.skip_group()?,
                _ => ops.push(self.op(&mut Labels::default())?),
            }
        }
        if let Some((name, &(_, at))) = self.names.awaited.iter().min_by_key(|(name, (_, at))| (*at, **name))
        {
            self.at = at;
            return self.error(format!("`%{}` is never defined", name.0));
        }
        if let [only] = &mut ops[..]
            && only.name == "builtin.module"
        {
            let body = only.body_mut().map(std::mem::take).unwrap_or_default();
            return Ok(Module { body, attrs: std::mem::take(&mut only.attrs) });
        }
        Ok(Module::new(ops))
    }

    fn alias(&mut self) -> Parsed<()> {
        let (start, expanded) = (self.at, self.expanded);
        self.at += 1;
        self.take_while(is_word_byte);
        let name = &self.text[start..self.at];
        self.expect("=")?;
        // Each alias may wrap the last one, so its brackets count as nesting where it is used.
        let attr = self.attr()?;
        if self.expanded > expanded {
            Parser::new(&attr.to_string()).attr().or_else(|error| self.error(error.message))?;
        }
        self.aliases.insert(name, (attr, self.at - start + self.expanded - expanded));
        Ok(())
    }

    fn suffix(&mut self, sigil: &str) -> Parsed<&'a str> {
        self.expect(sigil)?;
        Ok(self.take_while(|byte| is_word_byte(byte) || byte == b'-'))
    }

    /// `%name`, and the number after `separator` if there is one.
    fn numbered(&mut self, separator: u8, default: usize) -> Parsed<Name<'a>> {
        let name = self.suffix("%")?;
        if self.byte() != separator {
            return Ok((name, default));
        }
        self.at += 1;
        Ok((name, self.integer()? as usize))
    }

    fn label(&mut self, labels: &mut Labels<'a>) -> Parsed<usize> {
        let next = labels.len();
        Ok(*labels.entry(self.suffix("^")?).or_insert(next))
    }

    fn define(&mut self, name: Name<'a>, ty: Type) -> Parsed<Value> {
        let value = match self.names.awaited.remove(&name) {
            Some((value, _)) if *value.ty() == ty => value,
            Some((value, _)) => return self.error(format!("`%{}` was used as {}", name.0, value.ty())),
            None => Value::new(ty),
        };
        let hidden = self.names.visible.insert(name, value.clone());
        self.names.defined.push((name, hidden));
        Ok(value)
    }

    fn resolve(&mut self, name: Name<'a>, ty: Type, at: usize) -> Parsed<Value> {
        let value = match self.names.visible.get(&name) {
            Some(value) => value.clone(),
            None => self.names.awaited.entry(name).or_insert_with(|| (Value::new(ty.clone()), at)).0.clone(),
        };
        if *value.ty() != ty {
            self.at = at;
            return self.error(format!("`%{}` has type {}, not {ty}", name.0, value.ty()));
        }
        Ok(value)
    }

    fn skip_location(&mut self) -> Parsed<()> {
        if self.peek() == b'l' && self.eat_word("loc") { self.skip_group() } else { Ok(()) }
    }

    fn op(&mut self, labels: &mut Labels<'a>) -> Parsed<Op> {
        let groups = if self.peek() == b'%' { self.list("=", |p| p.numbered(b':', 1))? } else { Vec::new() };
        if self.peek() != b'"' {
            return self
                .error("expected an op in generic form, as `mlir-opt --mlir-print-op-generic` prints it");
        }
        let start = self.at;
        let mut op = match self.string()? {
            "" => return self.error("an op needs a name"),
            name => Op::new(name, [], []),
        };
        self.expect("(")?;
        let operands = self.list(")", |p| p.numbered(b'#', 0))?;
        if self.eat("[") {
            op.successors = self.list("]", |p| p.label(labels))?;
        }
        if self.eat("<") {
            self.expect("{")?;
            op.attrs = self.dictionary(true)?;
            self.expect(">")?;
        }
        if self.eat("(") {
            op.regions = self.list(")", |p| p.nested(Self::region))?;
        }
        if self.eat("{") {
            op.attrs.extend(self.dictionary(false)?);
        }
        self.expect(":")?;
        let (operand_types, result_types) = self.signature()?;
        let result_count = groups.iter().fold(0usize, |count, group| count.saturating_add(group.1));
        if operand_types.len() != operands.len() || (result_count != result_types.len() && result_count > 0) {
            return self.error("this type does not match the op's operands and results");
        }
        self.skip_location()?;
        let operands = operands.into_iter().zip(operand_types);
        op.operands = operands.map(|(name, ty)| self.resolve(name, ty, start)).collect::<Parsed<_>>()?;
        let mut names = groups.into_iter().flat_map(|(name, count)| (0..count).map(move |i| (name, i)));
        for ty in result_types {
            op.results.push(match names.next() {
                Some(name) => self.define(name, ty)?,
                None => Value::new(ty),
            });
        }
        Ok(op)
    }

    fn region(&mut self) -> Parsed<Region> {
        self.expect("{")?;
        let scope = self.names.defined.len();
        let (mut region, mut labels, mut positions) =
            (Region::new(), Labels::default(), FxHashMap::default());
        while !self.eat("}") {
            let mut block = Block::default();
            if self.peek() == b'^' {
                positions.insert(self.label(&mut labels)?, region.len());
                if self.eat("(") {
                    block.args = self.list(")", Self::block_argument)?;
                }
                self.expect(":")?;
            }
            while !matches!(self.peek(), b'^' | b'}') {
                block.ops.push(self.op(&mut labels)?);
            }
            region.push(block);
        }
        for successor in region.iter_mut().flat_map(|block| &mut block.ops).flat_map(|op| &mut op.successors)
        {
            match positions.get(successor) {
                Some(&position) => *successor = position,
                None => return self.error("this region branches to a block that it does not have"),
            }
        }
        for (name, hidden) in self.names.defined.drain(scope..).rev() {
            match hidden {
                Some(value) => self.names.visible.insert(name, value),
                None => self.names.visible.remove(&name),
            };
        }
        Ok(region)
    }

    fn block_argument(&mut self) -> Parsed<Value> {
        let name = self.suffix("%")?;
        self.expect(":")?;
        let ty = self.ty()?;
        self.skip_location()?;
        self.define((name, 0), ty)
    }
}
