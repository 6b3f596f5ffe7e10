//! The words around the previews of `tictactoe backgrounds`.

use std::path::Path;

use crate::settings::Background;
use crate::text::{excerpt, printable};

pub fn title(background: &Background) -> String {
    format!("{}. {}", background.index, excerpt(&background.name))
}

pub fn how_to_add(table: &Path) -> String {
    format!(
        "To use one, or any picture: tictactoe --background NAME or FILE\n\
         To add one, write a line such as 7,beach.gif in the file below. \
         Put the picture beside it: a GIF, PNG, JPEG or text file.\n{}",
        printable(&table.to_string_lossy())
    )
}
