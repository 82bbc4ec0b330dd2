//! Keeps files from one command to the next, in the user's cache folder.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use frogjump_terms::Error;

/// A folder in the cache. Its entries are named by a hash, and are deleted when they are old.
pub struct Shelf {
    folder: PathBuf,
    kept_for: Duration,
}

impl Shelf {
    /// The shelf with this path in the cache. There is none if the user has no cache folder.
    pub fn named(name: &str, kept_for: Duration) -> Option<Self> {
        Some(Self { folder: root()?.join(name), kept_for })
    }

    /// A shelf in any folder.
    pub(crate) fn at(folder: PathBuf, kept_for: Duration) -> Self {
        Self { folder, kept_for }
    }

    /// The path of the entry for `key`. Other entries are deleted if they are old.
    pub(crate) fn place(&self, key: impl Hash) -> PathBuf {
        let place = self.folder.join(digest(key));
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        for old in entries.map(|it| it.path()).filter(|it| *it != place && self.is_old(it)) {
            let _ = if old.is_dir() { fs::remove_dir_all(old) } else { fs::remove_file(old) };
        }
        place
    }

    /// Writes the entry for `key`, and returns its path.
    pub fn put(&self, key: impl Hash, text: &str) -> Result<PathBuf, Error> {
        let path = self.place(key);
        renew(&path, |draft| Ok(fs::write(draft, text)?)).map(|()| path)
    }

    /// The entry for `key`, unless it is old.
    pub(crate) fn get(&self, key: impl Hash) -> Option<String> {
        let path = Some(self.place(key)).filter(|path| !self.is_old(path))?;
        fs::read_to_string(path).ok()
    }

    fn is_old(&self, entry: &Path) -> bool {
        let age = || entry.metadata()?.modified()?.elapsed().map_err(io::Error::other);
        age().is_ok_and(|age| age > self.kept_for)
    }
}

fn root() -> Option<PathBuf> {
    let chosen = env::var_os("FROGJUMP_CACHE").and_then(|path| std::path::absolute(path).ok());
    chosen.or_else(dirs::cache_dir)
}

/// Holds what we build for all checks. A confined process can read it, so no solution belongs there.
pub(crate) fn shared_folder() -> Option<PathBuf> {
    Some(root()?.join("frogjump"))
}

/// A file name that changes with `value`.
pub(crate) fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// Makes a cached file unless it exists.
pub(crate) fn keep(
    path: &Path,
    make: impl FnOnce(&Path) -> Result<(), Error>,
) -> Result<(), Error> {
    if path.exists() { Ok(()) } else { renew(path, make) }
}

/// Makes a cached file afresh. It appears only when whole, since another judge may be running.
pub(crate) fn renew(
    path: &Path,
    make: impl FnOnce(&Path) -> Result<(), Error>,
) -> Result<(), Error> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let draft = tempfile::Builder::new().suffix(".exe").tempfile_in(folder)?.into_temp_path();
    make(&draft)?;
    match draft.persist(path) {
        // Windows does not replace a file that is in use, as it is if another judge was quicker.
        Err(failed) if !path.exists() => Err(failed.error.into()),
        _ => Ok(()),
    }
}
