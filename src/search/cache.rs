//! Tables that took long to make, kept on disk between runs. One that is missing, damaged or cannot
//! be written is only made again, so nothing here is ever an error.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bytemuck::Pod;

use super::memory;

/// So many bytes are still in the processor's cache when they are summed.
const PIECE: usize = 256 << 10;

#[derive(Clone, Debug)]
pub(crate) struct Cache {
    /// `None` where there is nowhere to keep anything.
    folder: Option<Arc<Path>>,
}

impl Cache {
    pub fn in_folder(folder: Option<PathBuf>) -> Self {
        Self {
            folder: folder.map(Arc::from),
        }
    }

    fn path(&self, name: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(name))
    }

    /// Whether there is a file of this name, whatever its state.
    pub fn has(&self, name: &str) -> bool {
        self.path(name).is_some_and(|path| path.is_file())
    }

    /// The parts of the table of this name, if it is whole and they have these lengths.
    pub fn load<T: Pod>(
        &self,
        name: &str,
        lengths: impl IntoIterator<Item = usize>,
    ) -> Option<Vec<Vec<T>>> {
        // Opening a pipe would wait for ever.
        let mut file = File::open(self.path(name).filter(|path| path.is_file())?).ok()?;
        let mut checksum = Checksum::new(name);
        let mut parts = Vec::new();
        for length in lengths {
            let mut part = memory::zeroed(length)?;
            memory::prefer_huge_pages(&mut part);
            for piece in bytemuck::cast_slice_mut(&mut part).chunks_mut(PIECE) {
                file.read_exact(piece).ok()?;
                checksum.add(piece);
            }
            parts.push(part);
        }
        let mut stored = [0; 4];
        file.read_exact(&mut stored).ok()?;
        (stored == checksum.bytes()).then_some(parts)
    }

    pub fn keep<T: Pod>(&self, name: &str, parts: &[&[T]]) {
        let Some(path) = self.path(name) else {
            return;
        };
        let unfinished = path.with_extension("part");
        if write(&unfinished, name, parts)
            .and_then(|()| fs::rename(&unfinished, path))
            .is_err()
        {
            // On a full disk, it would take the room that the next save needs.
            let _ = fs::remove_file(unfinished);
        }
    }
}

fn write<T: Pod>(path: &Path, name: &str, parts: &[&[T]]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut file = File::create(path)?;
    let mut checksum = Checksum::new(name);
    for part in parts {
        for piece in bytemuck::cast_slice(part).chunks(PIECE) {
            checksum.add(piece);
            file.write_all(piece)?;
        }
    }
    file.write_all(&checksum.bytes())
}

/// It covers the name too, so that one table never passes for another.
struct Checksum(crc32fast::Hasher);

impl Checksum {
    fn new(name: &str) -> Self {
        let mut checksum = Self(crc32fast::Hasher::new());
        checksum.add(name.as_bytes());
        checksum
    }

    fn add(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    /// In the machine's own order, as the table is.
    fn bytes(self) -> [u8; 4] {
        self.0.finalize().to_ne_bytes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TABLE: [u16; 3] = [1, 500, 3];

    #[test]
    fn a_table_comes_back_only_if_it_is_whole_and_its_own() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::in_folder(Some(folder.path().join("new")));
        assert_eq!(cache.load::<u16>("table", [3, 1]), None);
        cache.keep("table", &[&TABLE, &[7]]);
        assert_eq!(
            cache.load("table", [3, 1]),
            Some(vec![TABLE.to_vec(), vec![7]])
        );
        assert_eq!(cache.load::<u16>("table", [3]), None);

        let path = cache.path("table").unwrap();
        let whole = fs::read(&path).unwrap();
        fs::write(cache.path("other").unwrap(), &whole).unwrap();
        assert_eq!(cache.load::<u16>("other", [3, 1]), None);
        for index in 0..whole.len() {
            let mut damaged = whole.clone();
            damaged[index] ^= 1;
            for bytes in [&damaged[..], &whole[..index]] {
                fs::write(&path, bytes).unwrap();
                assert_eq!(cache.load::<u16>("table", [3, 1]), None);
            }
        }
    }

    #[test]
    fn a_folder_that_cannot_be_made_keeps_nothing() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let cache = Cache::in_folder(Some(file.path().join("cache")));
        cache.keep("table", &[&TABLE, &[7]]);
        assert!(!cache.has("table"));
    }
}
