//! Samples on disk: a file for each target.
//!
//! A file is little-endian `f32`s: the width of a row, and then the rows. A row is a sample's
//! features and its truth.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use qipai::riichi::learning::Sample;
use qipai::table::AnyError;

pub struct DatasetWriter(PathBuf);

impl DatasetWriter {
    pub fn new(folder: &Path) -> Result<Self, AnyError> {
        let named = |cause| format!("{}: {cause}", folder.display());
        fs::create_dir_all(folder).map_err(named)?;
        if fs::read_dir(folder).map_err(named)?.next().is_some() {
            return Err(format!("{} is not empty", folder.display()).into());
        }
        Ok(Self(folder.into()))
    }

    /// Adds to the files, so that a run that is stopped keeps its finished matches.
    pub fn put(&mut self, samples: &[Sample]) -> Result<(), AnyError> {
        let mut files = BTreeMap::<_, Vec<Vec<f32>>>::new();
        for Sample { question: target, features, truth } in samples {
            files.entry(target.word()).or_default().push([&features[..], &[*truth]].concat());
        }
        for (name, rows) in files {
            let path = self.0.join(name).with_extension("f32");
            let width = (!path.exists()).then_some(rows[0].len() as f32);
            let numbers = width.iter().chain(rows.iter().flatten());
            let bytes: Vec<_> = numbers.flat_map(|number| number.to_le_bytes()).collect();
            File::options().create(true).append(true).open(path)?.write_all(&bytes)?;
        }
        Ok(())
    }
}
