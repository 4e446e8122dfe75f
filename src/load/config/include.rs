//! Reading a config file with everything that it includes.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::node::{MAX_DEPTH, Node, error_at_start, too_deep};
use super::{Value, parse_json5};
use crate::host::Files;
use crate::model::{ConfigFault, Error, Result, normalise};
use crate::text::is_utf16;

const MAX_FILE_BYTES: u64 = 2 << 20;
const MAX_NESTED_FILES: usize = 10;
/// These two bound a config whose files include each other many times over.
const MAX_INCLUDES: usize = 1000;
const MAX_TOTAL_BYTES: usize = 4 << 20;

/// Each config that a load has read. Which release applies depends on the config, and the other way
/// round, so the same one may be asked for again.
#[derive(Default)]
pub struct ConfigFiles(HashMap<(PathBuf, Vec<PathBuf>), Node>);

impl ConfigFiles {
    /// `roots` are folders that includes may come from, besides the config's own.
    pub fn read(&mut self, disk: &dyn Files, path: &Path, mut roots: Vec<PathBuf>) -> Result<Node> {
        roots.extend(path.parent().map(Path::to_owned));
        let key = (path.to_owned(), roots);
        if let Some(tree) = self.0.get(&key) {
            return Ok(tree.clone());
        }
        let bytes = disk
            .read(path, MAX_FILE_BYTES)
            .map_err(|cause| Error::ConfigUnread {
                path: path.to_owned(),
                cause,
            })?;
        let mut reader = Reader {
            disk,
            roots: &key.1,
            chain: Vec::new(),
            files: 1,
            bytes: bytes.len(),
        };
        let tree = reader.parse(path, &bytes, 0)?;
        self.0.insert(key, tree.clone());
        Ok(tree)
    }
}

struct Reader<'a> {
    disk: &'a dyn Files,
    roots: &'a [PathBuf],
    /// The files being read, outermost first.
    chain: Vec<PathBuf>,
    files: usize,
    bytes: usize,
}

impl Reader<'_> {
    fn parse(&mut self, path: &Path, bytes: &[u8], depth: usize) -> Result<Node> {
        if is_utf16(bytes) {
            return Err(error_at_start(path, ConfigFault::Utf16));
        }
        let mut node = parse_json5(&String::from_utf8_lossy(bytes), path)?;
        self.chain.push(self.disk.real(path));
        self.resolve(&mut node, depth)?;
        self.chain.pop();
        Ok(node)
    }

    fn resolve(&mut self, node: &mut Node, depth: usize) -> Result<()> {
        if depth > MAX_DEPTH {
            return Err(too_deep(&node.place));
        }
        let entries = match &mut node.value {
            Value::List(items) => {
                return items
                    .iter_mut()
                    .try_for_each(|item| self.resolve(item, depth + 1));
            }
            Value::Map(entries) => entries,
            _ => return Ok(()),
        };
        let directive = entries.shift_remove("$include");
        entries
            .values_mut()
            .try_for_each(|child| self.resolve(child, depth + 1))?;
        let Some(directive) = directive else {
            return Ok(());
        };
        let mut included = match &directive.value {
            Value::List(paths) => {
                let mut merged = Node::empty_map(&directive.place);
                for path in paths {
                    let part = self.include(path, depth)?;
                    // A key that is added to the last file holds over the others.
                    merged.place = part.place.clone();
                    merged.merge(part);
                }
                merged
            }
            _ => self.include(&directive, depth)?,
        };
        if !entries.is_empty() {
            if !matches!(included.value, Value::Map(_)) {
                return Err(Error::in_config(
                    &directive.place,
                    ConfigFault::IncludeNotAnObject,
                ));
            }
            included.merge(node.clone());
        }
        *node = included;
        Ok(())
    }

    fn include(&mut self, named: &Node, depth: usize) -> Result<Node> {
        let refusal = |fault| Error::in_config(&named.place, fault);
        let Value::Text { value, .. } = &named.value else {
            return Err(refusal(ConfigFault::IncludeNotAPath));
        };
        let path = normalise(&named.place.file.with_file_name("").join(value));
        self.check_include(&path).map_err(refusal)?;
        let bytes = self
            .disk
            .read(&path, MAX_FILE_BYTES)
            .map_err(|cause| refusal(ConfigFault::IncludeUnread(cause)))?;
        self.files += 1;
        self.bytes += bytes.len();
        if self.files > MAX_INCLUDES || self.bytes > MAX_TOTAL_BYTES {
            return Err(refusal(ConfigFault::IncludesTooLarge {
                most_files: MAX_INCLUDES,
                most_bytes: MAX_TOTAL_BYTES,
            }));
        }
        self.parse(&path, &bytes, depth)
    }

    fn check_include(&self, path: &Path) -> Result<(), ConfigFault> {
        let real_path = self.disk.real(path);
        let exists = self.disk.exists(path);
        let is_inside = |root: &PathBuf| {
            path.starts_with(root) && (!exists || real_path.starts_with(self.disk.real(root)))
        };
        if !self.roots.iter().any(is_inside) {
            Err(ConfigFault::IncludeOutside)
        } else if self.chain.contains(&real_path) {
            Err(ConfigFault::IncludeCycle)
        } else if self.chain.len() > MAX_NESTED_FILES {
            Err(ConfigFault::IncludesTooDeep {
                most: MAX_NESTED_FILES,
            })
        } else if self
            .disk
            .follow(path)
            .is_ok_and(|found| found.is_hard_linked)
        {
            Err(ConfigFault::IncludeHardLinked)
        } else {
            Ok(())
        }
    }
}
