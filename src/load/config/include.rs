//! Reading a config file with everything that it includes.

use std::path::{Path, PathBuf};

use super::node::{MAX_DEPTH, too_deep};
use super::{Node, Value, parse_json5};
use crate::load::disk::{Disk, is_hard_linked, real};
use crate::load::target::normalise;
use crate::model::error::{Error, Result, fail};

const MAX_FILE_BYTES: u64 = 2 << 20;
const MAX_NESTED_FILES: usize = 10;
/// These two bound a config whose files include each other many times over.
const MAX_INCLUDES: usize = 1000;
const MAX_TOTAL_BYTES: usize = 4 << 20;

/// `roots` are folders that includes may come from, besides the config's own.
pub fn read_config(disk: &Disk, path: &Path, mut roots: Vec<PathBuf>) -> Result<Node> {
    roots.extend(path.parent().map(Path::to_owned));
    Reader { disk, roots, chain: Vec::new(), files: 0, bytes: 0 }.read(path, 0, "")
}

struct Reader<'a> {
    disk: &'a Disk,
    roots: Vec<PathBuf>,
    /// The files being read, outermost first.
    chain: Vec<PathBuf>,
    files: usize,
    bytes: usize,
}

impl Reader<'_> {
    /// `asked_at` starts each error that is the including line's fault.
    fn read(&mut self, path: &Path, depth: usize, asked_at: &str) -> Result<Node> {
        let bytes = self.disk.read(path, MAX_FILE_BYTES).map_err(|cause| {
            let what = if asked_at.is_empty() { path.display().to_string() } else { "the included file".into() };
            Error::new(format!("{asked_at}cannot read {what}: {cause}; correct the path or the file"))
        })?;
        if crate::text::decode_utf16(&bytes).is_some() {
            fail!("{}:1:1: the file is UTF-16, which OpenClaw cannot read; save it as UTF-8", path.display());
        }
        self.files += 1;
        self.bytes += bytes.len();
        if self.files > MAX_INCLUDES || self.bytes > MAX_TOTAL_BYTES {
            fail!("{asked_at}the config passes {MAX_INCLUDES} includes or 4 MiB in all; include less");
        }
        let mut node = parse_json5(&String::from_utf8_lossy(&bytes), path)?;
        self.chain.push(real(path));
        self.resolve(&mut node, depth)?;
        self.chain.pop();
        Ok(node)
    }

    fn resolve(&mut self, node: &mut Node, depth: usize) -> Result<()> {
        if depth > MAX_DEPTH {
            return Err(too_deep(&node.place));
        }
        let entries = match &mut node.value {
            Value::List(items) => return items.iter_mut().try_for_each(|item| self.resolve(item, depth + 1)),
            Value::Map(entries) => entries,
            _ => return Ok(()),
        };
        let directive = entries.shift_remove("$include");
        entries.values_mut().try_for_each(|child| self.resolve(child, depth + 1))?;
        let Some(directive) = directive else { return Ok(()) };
        let mut included = match &directive.value {
            Value::List(paths) => {
                let mut merged = Node { value: Value::Map(Default::default()), place: directive.place.clone() };
                for path in paths {
                    merged.merge(self.include(path, depth)?);
                }
                merged
            }
            _ => self.include(&directive, depth)?,
        };
        if !entries.is_empty() {
            if !matches!(included.value, Value::Map(_)) {
                fail!("{}an $include beside other keys must hold an object; move it or them", prefix(&directive));
            }
            included.merge(node.clone());
        }
        *node = included;
        Ok(())
    }

    fn include(&mut self, named: &Node, depth: usize) -> Result<Node> {
        let at = prefix(named);
        let Value::Text { value, .. } = &named.value else { fail!("{at}$include takes a path or a list of paths") };
        let path = normalise(&named.place.file.with_file_name("").join(value));
        let real_path = real(&path);
        let is_inside =
            |root: &PathBuf| path.starts_with(root) && (!path.exists() || real_path.starts_with(real(root)));
        self.disk.note(&path);
        if !self.roots.iter().any(is_inside) {
            fail!("{at}the included file is outside the config's folder; move it inside");
        } else if self.chain.contains(&real_path) {
            fail!("{at}this $include makes a cycle; remove it");
        } else if self.chain.len() > MAX_NESTED_FILES {
            fail!("{at}includes nest more than {MAX_NESTED_FILES} files deep; flatten them");
        } else if path.metadata().is_ok_and(|found| is_hard_linked(&found)) {
            fail!("{at}the included file has several hard links, which OpenClaw refuses; copy it instead");
        }
        self.read(&path, depth, &at)
    }
}

fn prefix(node: &Node) -> String {
    format!("{}:{}: ", node.place.file.display(), node.place.line)
}
